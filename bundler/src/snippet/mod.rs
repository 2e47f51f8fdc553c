//! sente's crates and their items as text to paste.
//!
//! A name is a crate's, such as `game-dp`, or the path of an item, such as `nim::outcome`.

mod docs;
mod export;
mod insert;
mod library;
mod page;
mod paste;
mod reference;

pub use export::{Editor, export, export_only};
pub use insert::{insert, outdated, top_up};
pub use page::page;
pub use reference::{Listing, list};

use self::library::Library;
use crate::base::error::Result;
use crate::host::threads::with_stack;
use crate::stages::project::Project;

/// The crates and items called `names` and what they need, as modules for the root of a file.
///
/// # Errors
///
/// If there is nothing by one of the names.
pub fn snippet(names: &[String]) -> Result<String> {
    with_stack(|| Library::of(&Project::of_catalog(), names.iter())?.paste(names))
}

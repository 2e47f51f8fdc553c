//! Bundle, paste and test Rust solutions for programming contests.
//!
//! | To | Start at |
//! |---|---|
//! | Turn a [`Target`] into the one file that a judge takes | [`bundle()`] |
//! | Compile that file | [`build`] |
//! | Get sente's own crates as text to paste | [`snippet()`] |
//! | Run a solution on its cases | [`runner`] |
//! | Make the folders of a contest | [`contest`] |

// In layers, lowest first: a module imports only from those above it in this list.
// `docs/architecture.md` is the map, and `tests/layers.rs` holds the order.
mod base;

mod host;

pub mod catalog;
pub mod judge;

mod stages;

mod driver;

mod bundle;

pub mod runner;
pub mod snippet;

pub mod contest;

pub use base::edition::Edition;
pub use base::error::Error;
#[doc(hidden)]
pub use base::paths::shown;
pub use base::text::Location;
pub use bundle::{Bundle, Executable, Options, Profile, build, bundle};
#[doc(hidden)]
pub use host::{atomic, clipboard, process::abandon_work, threads::cores};
pub use snippet::snippet;
pub use stages::project::{Features, Target, Workspace};

//! Runs a solution's bundle on its cases, as a judge would.
//!
//! [`Problem::build`] finds the cases and compiles the programs, and [`Problem::run`] yields a
//! [`Report`] for each case.

mod cases;
mod checker;
mod compare;
mod dialogue;
mod difference;
mod interactor;
mod problem;
mod process;
mod program;
mod report;
mod settings;
mod text;
mod trial;

use std::fmt::Display;
use std::path::Path;

pub use problem::Problem;
pub use report::{Report, Verdict};
pub use settings::{MemoryLimit, Settings, TimeLimit, Tolerance};

use crate::Error;

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unreadable(path: &Path, cause: impl Display) -> Error {
    Error::new(format!("cannot read `{}`: {}", path.display(), cause.to_string().trim_end()))
}

//! Runs a solution's bundle on its cases, as a judge would.
//!
//! [`Problem::build`] finds the cases and compiles the programs, and [`Problem::run`] yields a
//! [`Report`] for each case. [`Stress`] runs the solution on generated inputs instead.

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
mod setup;
mod stress;
mod text;
mod trial;

use std::path::Path;

pub use problem::Problem;
pub use report::{Report, Verdict};
pub(crate) use settings::FILE_NAME as SETTINGS_FILE;
pub use settings::{MemoryLimit, Settings, TimeLimit, Tolerance};
pub use stress::{Counterexample, Finding, Stress};
pub(crate) use text::clip;

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

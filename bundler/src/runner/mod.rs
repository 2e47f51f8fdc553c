//! Runs a solution's bundle on its cases, as a judge would.
//!
//! [`Problem::build`] finds the cases and compiles the programs, and [`Problem::run`] yields a
//! [`Report`] for each case. [`Stress`] runs the solution on generated inputs instead, and
//! [`Launch`] on the terminal.

mod cases;
mod checker;
mod compare;
mod dialogue;
mod difference;
mod helper;
mod interactor;
mod launch;
mod log;
mod problem;
mod report;
mod runnable;
mod settings;
mod setup;
mod streams;
mod stress;
mod text;
mod trial;
mod watch;

pub use launch::{Exit, Launch};
pub use problem::{Overflow, Problem};
pub use report::{Report, Verdict};
pub(crate) use settings::FILE_NAME as SETTINGS_FILE;
pub use settings::{FileName, MemoryLimit, Settings, TimeLimit, Tolerance};
pub use stress::{Counterexample, Finding, Stress};
pub(crate) use text::clip;
pub use watch::Watch;

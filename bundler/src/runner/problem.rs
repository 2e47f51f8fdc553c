//! Joins a solution with its cases and settings.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::cases::{self, Case};
use super::report::Report;
use super::settings::Settings;
use super::setup::Setup;
use crate::base::error::Error;
use crate::bundle::Profile;
use crate::stages::project::Target;

/// A compiled solution with its cases, ready to run.
pub struct Problem {
    setup: Setup,
    cases: Vec<Case>,
}

impl Problem {
    /// Whether `target` is a solution with cases in a usual place, and not, say, a generator.
    pub fn exists(target: &Target) -> bool {
        let main = target.path.with_file_name("main.rs");
        (main == target.path || !main.exists()) && !cases::usual_places(&target.path).is_empty()
    }

    /// Finds the cases, in `place` if one is given, and compiles the solution, the checker and the
    /// interactor. `overrides` win over the problem's [own settings](Settings::of).
    ///
    /// # Errors
    ///
    /// Having no case is an error. Only the solution's own faults are
    /// [compile errors](Error::is_compile_error).
    pub fn build(
        target: &Target,
        place: Option<&Path>,
        overrides: &Settings,
        profile: Profile,
    ) -> Result<Self, Error> {
        let mut setup = Setup::build(target, overrides, profile)?;
        let found = cases::find(&target.path, place)?;
        if found.interactive {
            setup.require_interactor(target)?;
        }
        setup.notes.extend(found.notes);
        Ok(Self { setup, cases: found.list })
    }

    /// What the user should know about the bundle and the cases.
    pub fn notes(&self) -> &[String] {
        &self.setup.notes
    }

    /// The names of the cases, in the natural order in which they run.
    pub fn case_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.cases.iter().map(|case| case.name.as_str())
    }

    /// Runs one case for each item. Setting `stop` ends the running processes and the iterator.
    pub fn run(&self, stop: &AtomicBool) -> impl Iterator<Item = Report> {
        let running = || !stop.load(Ordering::Relaxed);
        self.cases.iter().map(|case| self.judge(case, stop)).take_while(move |_| running())
    }

    fn judge(&self, case: &Case, stop: &AtomicBool) -> Report {
        let trial = self.setup.trial(&case.rules, stop);
        Report { name: case.name.clone(), ..trial.run(&case.input, case.expected.as_ref()) }
    }
}

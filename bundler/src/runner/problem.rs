//! Joins a solution with its cases and settings.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::cases::{self, Case};
use super::report::{Report, Verdict};
use super::settings::Settings;
use super::setup::Setup;
use super::trial::Trial;
use crate::base::error::Error;
use crate::bundle::Profile;
use crate::stages::project::Target;

/// How many wrong answers are run again in search of an overflow.
const SECOND_RUNS: usize = 3;

/// Arithmetic that wraps around without a word in an optimised build.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Overflow {
    /// The name of the case on which it does.
    pub case: String,
    /// Its position and its kind, such as `main.rs:4:9: attempt to add with overflow`.
    pub message: String,
}

/// A compiled solution with its cases, ready to run.
pub struct Problem {
    setup: Setup,
    cases: Vec<Case>,
    /// The target, if it was built without overflow checks.
    unchecked: Option<Target>,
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
        let unchecked = (profile == Profile::Release).then(|| target.clone());
        Ok(Self { setup, cases: found.list, unchecked })
    }

    /// Keeps only the cases called `names`.
    ///
    /// # Errors
    ///
    /// If there is no case by one of the names.
    pub fn select(&mut self, names: &[String]) -> Result<(), Error> {
        let names = names.iter().map(|name| Ok(cases::named(&self.cases, name)?.name.clone()));
        let names = names.collect::<Result<Vec<_>, Error>>()?;
        self.cases.retain(|case| names.contains(&case.name));
        Ok(())
    }

    /// What the compiler warns of in the solution's own code, each as a terminal should show it.
    pub fn warnings(&self) -> &[String] {
        &self.setup.warnings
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

    /// Runs the first wrong answers among `reports` again with overflow checks, until one overflows.
    pub fn find_overflow(&self, reports: &[Report], stop: &AtomicBool) -> Option<Overflow> {
        let wrong = reports.iter().filter(|report| report.verdict == Verdict::WrongAnswer);
        let wrong: Vec<_> = wrong.take(SECOND_RUNS).collect();
        let target = self.unchecked.as_ref().filter(|_| !wrong.is_empty())?;
        let checked = Setup::of_solution(target, &self.setup.settings, Profile::Debug).ok()?;
        wrong.into_iter().find_map(|report| {
            let case = cases::named(&self.cases, &report.name).ok()?;
            let trial = self.setup.trial(&case.rules, stop);
            let trial =
                Trial { solution: &checked.solution, checker: None, whole_stderr: false, ..trial };
            let stderr = trial.run(&case.input, None).stderr?;
            Some(Overflow { case: case.name.clone(), message: overflow_in(&stderr)? })
        })
    }

    fn judge(&self, case: &Case, stop: &AtomicBool) -> Report {
        let trial = self.setup.trial(&case.rules, stop);
        Report { name: case.name.clone(), ..trial.run(&case.input, case.expected.as_ref()) }
    }
}

/// The position and the message of a panic in `stderr`, if it is for an overflow.
fn overflow_in(stderr: &str) -> Option<String> {
    let panic = stderr.split_once(" panicked at ")?.1;
    // Before Rust 1.73, the message came first, in quotes.
    let (position, message) = match panic.strip_prefix('\'').and_then(|it| it.split_once("', ")) {
        Some((message, rest)) => (rest.lines().next()?, message),
        None => (panic.lines().next()?.trim_end_matches(':'), panic.lines().nth(1)?),
    };
    (message.starts_with("attempt to ") && message.ends_with(" with overflow"))
        .then(|| format!("{position}: {message}"))
}

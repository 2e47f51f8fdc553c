//! Joins a solution with its cases and settings.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::cases::{self, Case};
use super::checker::Checker;
use super::process::{Limits, MB, available_stack};
use super::program::Program;
use super::report::Report;
use super::settings::Settings;
use super::trial::Trial;
use crate::executable::DEFAULT_STACK;
use crate::{Error, Options, Profile, Target, judge};

/// For a problem that states none: wide enough that a right solution is not failed by a guess.
const DEFAULT_LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory: 1024 * MB,
    output: 64 * MB,
    stack: DEFAULT_STACK,
};

/// A compiled solution with its cases, ready to run.
pub struct Problem {
    solution: Program,
    checker: Option<Checker>,
    interactor: Option<Program>,
    cases: Vec<Case>,
    settings: Settings,
    stack: u64,
    notes: Vec<String>,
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
        let settings = overrides.clone().or(Settings::of(target)?);
        let judge = settings.judge.as_deref().map(judge::find).transpose()?;
        let solution = crate::build(target, &Options { judge, ..Options::default() }, profile)?;
        let found = cases::find(&target.path, place)?;
        if found.interactive && settings.interactor.is_none() {
            return Err(Error::new(format!("`{}` is an interactive problem", target.name))
                .help("name its interactor with `--interactor`, or in `sente.toml`"));
        }
        let helper = |role, path: Option<&Path>| path.map(|p| Program::helper(role, p)).transpose();
        let checker = helper("checker", settings.checker.as_deref())?;
        let interactor = helper("interactor", settings.interactor.as_deref())?;

        let mut notes = [solution.notes(), &found.notes].concat();
        let stack = judge.and_then(|judge| judge.stack).unwrap_or(DEFAULT_LIMITS.stack);
        if available_stack(stack) < stack {
            let (available, wanted) = (available_stack(stack) / MB, stack / MB);
            notes.push(format!("this system allows a stack of {available} MiB, not {wanted} MiB"));
        }
        Ok(Self {
            solution: Program::Bundled(Box::new(solution)),
            checker: checker.map(|program| Checker::Testlib(Arc::new(program))),
            interactor,
            cases: found.list,
            settings,
            stack,
            notes,
        })
    }

    /// What the user should know about the bundle and the cases.
    pub fn notes(&self) -> &[String] {
        &self.notes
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
        let (tolerance, checker) = match (self.settings.tolerance, self.checker.as_ref()) {
            (None, None) => (case.rules.tolerance, case.rules.checker.as_ref()),
            chosen => chosen,
        };
        let time_limit = self.settings.time_limit.or(case.rules.time_limit);
        let limits = Limits {
            time: time_limit.map_or(DEFAULT_LIMITS.time, |limit| limit.0),
            memory: self.settings.memory_limit.map_or(DEFAULT_LIMITS.memory, |limit| limit.0),
            stack: self.stack,
            ..DEFAULT_LIMITS
        };
        let (solution, interactor) = (&self.solution, self.interactor.as_ref());
        let trial = Trial { solution, interactor, checker, tolerance, limits, stop };
        Report { name: case.name.clone(), ..trial.run(&case.input, case.expected.as_ref()) }
    }
}

//! A compiled solution, and all that it is judged by.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::cases::Rules;
use super::checker::Checker;
use super::compare::Matching;
use super::runnable::{Language, Runnable};
use super::settings::Settings;
use super::streams::Files;
use super::trial::Trial;
use crate::base::error::Error;
use crate::base::paths::shown;
use crate::bundle::{Profile, build};
use crate::host::process::{DEFAULT_STACK, Limits, MB, available_stack};
use crate::stages::project::Target;

/// For a problem that states none: wide enough that a right solution is not failed by a guess.
const DEFAULT_LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory: 1024 * MB,
    output: 64 * MB,
    stack: DEFAULT_STACK,
};

pub(super) struct Setup {
    pub solution: Runnable,
    checker: Option<Checker>,
    interactor: Option<Runnable>,
    pub settings: Settings,
    pub stack: u64,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl Setup {
    /// Compiles the solution, the checker and the interactor.
    pub fn build(target: &Target, overrides: &Settings, profile: Profile) -> Result<Self, Error> {
        let mut setup = Self::of_solution(target, overrides, profile)?;
        let settings = &setup.settings;
        let helper = |role, path: Option<&Path>| {
            path.map(|path| Runnable::helper(role, path, target, &settings.features)).transpose()
        };
        let checker = helper("checker", settings.checker.as_deref())?;
        let validator = helper("validator", settings.validator.as_deref())?;
        setup.interactor = helper("interactor", settings.interactor.as_deref())?;
        let validator = validator.map(|program| Checker::Kattis(Arc::new(program)));
        setup.checker = checker.map(|program| Checker::Testlib(Arc::new(program))).or(validator);
        if setup.settings.interactive == Some(true) {
            setup.require_interactor(target)?;
        }
        Ok(setup)
    }

    /// Compiles the solution alone.
    pub fn of_solution(
        target: &Target,
        overrides: &Settings,
        profile: Profile,
    ) -> Result<Self, Error> {
        if Language::of(&target.path).is_some_and(|it| it != Language::Rust) {
            return Err(Error::new(format!("`{}` is not a file of Rust", shown(&target.path)))
                .note("only helpers, such as checkers and generators, may be in C++ or Python"));
        }
        let settings = overrides.clone().or(Settings::of(target)?);
        let options = settings.options()?;
        let solution = build(target, &options, profile)?;
        let (mut notes, warnings) = (solution.notes().to_vec(), solution.warnings().to_vec());
        let stack = options.judge.and_then(|judge| judge.stack).unwrap_or(DEFAULT_LIMITS.stack);
        if available_stack(stack) < stack {
            let (available, wanted) = (available_stack(stack) / MB, stack / MB);
            notes.push(format!("this system allows a stack of {available} MiB, not {wanted} MiB"));
        }
        let solution = Runnable::Bundled(Box::new(solution));
        Ok(Self { solution, checker: None, interactor: None, settings, stack, notes, warnings })
    }

    pub fn require_interactor(&self, target: &Target) -> Result<(), Error> {
        if self.interactor.is_some() {
            return Ok(());
        }
        Err(Error::new(format!("`{}` is an interactive problem", target.name))
            .help("name its interactor with `--interactor`, or in `sente.toml`"))
    }

    /// The trial of a case that came with `rules`.
    pub fn trial<'a>(&'a self, rules: &'a Rules, stop: &'a AtomicBool) -> Trial<'a> {
        let (tolerance, checker) = match (self.settings.tolerance, self.checker.as_ref()) {
            (None, None) => (rules.tolerance, rules.checker.as_ref()),
            chosen => chosen,
        };
        let time_limit = self.settings.time_limit.or(rules.time_limit);
        let limits = Limits {
            time: time_limit.map_or(DEFAULT_LIMITS.time, |limit| limit.0),
            memory: self.settings.memory_limit.map_or(DEFAULT_LIMITS.memory, |limit| limit.0),
            stack: self.stack,
            ..DEFAULT_LIMITS
        };
        let Settings { strict, ignore_case, whole_stderr, .. } = self.settings;
        Trial {
            solution: &self.solution,
            interactor: self.interactor.as_ref(),
            checker,
            matching: Matching {
                tolerance,
                is_strict: strict == Some(true),
                ignores_case: ignore_case == Some(true),
            },
            files: Files::of(&self.settings),
            limits,
            takes_any_output: false,
            whole_stderr,
            stop,
        }
    }
}

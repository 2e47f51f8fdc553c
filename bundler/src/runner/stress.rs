//! Looks for a small input on which a solution fails.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::cases::{self, Data, Rules};
use super::helper::helper_output;
use super::report::{Report, Verdict};
use super::runnable::{Language, Runnable};
use super::settings::Settings;
use super::setup::Setup;
use super::streams::{Files, Streams};
use super::text;
use super::trial::Trial;
use crate::base::error::Error;
use crate::base::paths::{folder_of, shown};
use crate::bundle::Profile;
use crate::host::threads::{cores, joined, on_threads};
use crate::stages::project::Target;

/// Sizes grow from 1 to this with the seed, and then start again. So a seed decides its input.
const SIZES: u64 = 100;
/// After a failure, how many inputs of no greater size are made at most, and for how long.
const SHRINK_ROUNDS: u64 = 1_000;
const SHRINK_TIME: Duration = Duration::from_secs(3);

/// A solution with a generator, and perhaps a brute force, checker or interactor to judge it by.
pub struct Stress {
    setup: Setup,
    generator: Runnable,
    brute: Option<Runnable>,
    rules: Rules,
    /// Where the problem's cases are kept.
    cases: PathBuf,
    /// The size that every input is asked to have.
    size: Option<u64>,
}

/// What came of a [`Stress::run`].
#[derive(Debug)]
pub enum Finding {
    /// No round failed.
    Passed {
        /// How many of the inputs differed from one another.
        distinct_inputs: usize,
    },
    /// The shortest input that was found to fail.
    Failed(Box<Counterexample>),
}

/// An input on which the solution fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The seed that the generator made it from.
    pub seed: u64,
    /// How the solution did on it.
    pub report: Report,
    input: Vec<u8>,
    expected: Option<Vec<u8>>,
}

impl Counterexample {
    /// Whether a brute force has given the output that is expected for it.
    pub fn has_expected_output(&self) -> bool {
        self.expected.is_some()
    }
}

impl Stress {
    /// Compiles all the programs. By default the generator and the brute force are `gen` and `brute`
    /// beside the solution, in Rust, C++ or Python. With nothing to judge an output by, any passes.
    ///
    /// # Errors
    ///
    /// If the generator is missing, or one of the programs does not build.
    pub fn build(
        target: &Target,
        generator: Option<&Path>,
        brute: Option<&Path>,
        overrides: &Settings,
        profile: Profile,
    ) -> Result<Self, Error> {
        let folder = folder_of(&target.path);
        let mut notes = Vec::new();
        let mut choose = |given: Option<&Path>, name| {
            let beside = Language::BY_EXTENSION.map(|it| folder.join(name).with_extension(it.0));
            let mut beside = beside.into_iter().filter(|it| it.exists());
            given.map(Path::to_owned).or_else(|| {
                let first = beside.next()?;
                let note =
                    |it: PathBuf| format!("`{}` is used, not `{}`", shown(&first), shown(&it));
                notes.extend(beside.map(note));
                Some(first)
            })
        };
        let generator = choose(generator, "gen").ok_or_else(|| {
            Error::new(format!("there is no `{}`", shown(&folder.join("gen.rs"))))
                .help("write it, or name another program with `--gen`")
        })?;
        let brute = choose(brute, "brute");
        let (setup, helpers) = thread::scope(|scope| {
            let setup = scope.spawn(|| Setup::build(target, overrides, profile));
            let helper =
                |role, path: &Path| Runnable::helper(role, path, target, &overrides.features);
            let helpers = helper("generator", &generator).and_then(|generator| {
                Ok((generator, brute.map(|it| helper("brute force", &it)).transpose()?))
            });
            (joined(setup), helpers)
        });
        let (mut setup, (generator, brute)) = (setup?, helpers?);
        setup.notes.extend(notes);
        // A cargo-compete suite says how answers are compared.
        let known = cases::find(&target.path, None).ok();
        let rules = known.map(|cases| cases.list[0].rules.clone()).unwrap_or_default();
        let never = AtomicBool::new(false);
        let trial = setup.trial(&rules, &never);
        if brute.is_none() && trial.checker.is_none() && trial.interactor.is_none() {
            let note =
                "there is no `brute.rs`, so no answer is checked; only a crash or a limit fails";
            setup.notes.push(note.to_owned());
        }
        Ok(Self { setup, generator, brute, rules, cases: cases::home(&target.path), size: None })
    }

    /// Passes `size` to the generator in every round.
    #[must_use]
    pub fn with_size(self, size: u64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// What the compiler warns of in the solution's own code, each as a terminal should show it.
    pub fn warnings(&self) -> &[String] {
        &self.setup.warnings
    }

    /// What the user should know about the bundle.
    pub fn notes(&self) -> &[String] {
        &self.setup.notes
    }

    /// Tries `runs` seeds from `first` on, on every core, and calls `progress` after each.
    /// Setting `stop` ends the run, whose result then means nothing.
    ///
    /// # Errors
    ///
    /// If a program other than the solution fails.
    pub fn run(
        &self,
        first: u64,
        runs: u64,
        stop: &AtomicBool,
        progress: impl Fn() + Sync,
    ) -> Result<Finding, Error> {
        // Every round before a failing one is finished, so the same one is found on any machine.
        let end = AtomicU64::new(runs);
        let is_due = |round| round < end.load(Relaxed) && !stop.load(Relaxed);
        let rounds = on_every_core(is_due, |round| {
            let seed = first.wrapping_add(round);
            let result = self.generate(seed, stop).and_then(|input| {
                let mut hasher = DefaultHasher::new();
                input.hash(&mut hasher);
                Ok((hasher.finish(), self.judge(seed, input, stop)?))
            });
            if !matches!(result, Ok((_, None))) {
                end.fetch_min(round, Relaxed);
            }
            progress();
            result
        });
        let mut inputs = HashSet::new();
        for round in rounds {
            match round? {
                (_, Some(found)) => return Ok(Finding::Failed(self.shrink(found, runs - 1, stop))),
                (input, None) => inputs.insert(input),
            };
        }
        Ok(Finding::Passed { distinct_inputs: inputs.len() })
    }

    /// Saves `found` among the problem's cases, unless it is there, and returns its input's path.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn save(&self, found: &Counterexample) -> Result<PathBuf, Error> {
        for copy in 1.. {
            let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
            let input = self.cases.join(format!("stress-{}{suffix}.in", found.seed));
            let output = input.with_extension("out");
            if fs::read(&input).is_ok_and(|it| it == found.input)
                && fs::read(&output).ok() == found.expected
            {
                return Ok(input);
            }
            if cases::save(&input, &found.input, found.expected.as_deref())? {
                return Ok(input);
            }
        }
        unreachable!("there is no end of numbers")
    }

    /// The shortest failing input among `found` and those of later seeds with no greater size.
    fn shrink(
        &self,
        found: Box<Counterexample>,
        runs: u64,
        stop: &AtomicBool,
    ) -> Box<Counterexample> {
        let (started, size) = (Instant::now(), size_of_seed(found.seed));
        let shortest = AtomicUsize::new(found.input.len());
        let is_due = |round| {
            round < runs.min(SHRINK_ROUNDS)
                && started.elapsed() < SHRINK_TIME
                && !stop.load(Relaxed)
        };
        let others = on_every_core(is_due, |round| {
            let seed = (found.seed / SIZES + 1 + round / size).checked_mul(SIZES)?;
            let seed = seed.checked_add(round % size)?;
            let input = self.generate(seed, stop).ok()?;
            // An input as short as another round's failure is tried too, so that the result does
            // not depend on which thread was first.
            if input.len() >= found.input.len() || input.len() > shortest.load(Relaxed) {
                return None;
            }
            let other = self.judge(seed, input, stop).ok()??;
            shortest.fetch_min(other.input.len(), Relaxed);
            Some(other)
        });
        others.into_iter().flatten().min_by_key(|it| it.input.len()).unwrap_or(found)
    }

    fn generate(&self, seed: u64, stop: &AtomicBool) -> Result<Vec<u8>, Error> {
        let arguments = [seed, self.size.unwrap_or(size_of_seed(seed))].map(|it| it.to_string());
        let input = Streams::new(&[], Files::default())
            .and_then(|it| helper_output("generator", &self.generator, &arguments, it, stop));
        input.map_err(|error| on_seed(seed, &error, None))
    }

    fn judge(
        &self,
        seed: u64,
        input: Vec<u8>,
        stop: &AtomicBool,
    ) -> Result<Option<Box<Counterexample>>, Error> {
        let data = Data::Bytes(input.clone());
        let trial = Trial { takes_any_output: true, ..self.setup.trial(&self.rules, stop) };
        let solve = |brute: &Runnable| {
            helper_output(
                "brute force",
                brute,
                &[],
                Streams::either_way(&input, trial.files)?,
                stop,
            )
        };
        let expected = self.brute.as_ref().map(solve).transpose();
        let expected = expected.map_err(|error| on_seed(seed, &error, Some(&input)))?;
        let report = trial.run(&data, expected.clone().map(Data::Bytes).as_ref());
        match report.verdict {
            Verdict::Accepted => Ok(None),
            Verdict::Failure => {
                let error = io::Error::other(report.message.unwrap_or_default());
                Err(on_seed(seed, &error, Some(&input)))
            }
            _ => {
                let report = Report { name: format!("seed {seed}"), ..report };
                Ok(Some(Box::new(Counterexample { seed, report, input, expected })))
            }
        }
    }
}

fn size_of_seed(seed: u64) -> u64 {
    seed % SIZES + 1
}

fn on_seed(seed: u64, cause: &io::Error, input: Option<&[u8]>) -> Error {
    let error = Error::new(format!("with seed {seed}, {cause}"));
    match input.and_then(text::head) {
        Some(input) => error.note(format!("the input was\n{input}")),
        None => error,
    }
}

/// The results of `work` on the rounds 0, 1, 2 and so on, in order, for as long as each `is_due`.
fn on_every_core<T: Send>(
    is_due: impl Fn(u64) -> bool + Sync,
    work: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    let next = AtomicU64::new(0);
    let worker = || {
        let rounds = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        rounds.take_while(|&round| is_due(round)).map(|it| (it, work(it))).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = on_threads(cores(), worker).into_iter().flatten().collect();
    results.sort_by_key(|&(round, _)| round);
    results.into_iter().map(|(_, result)| result).collect()
}

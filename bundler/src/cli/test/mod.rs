//! `sente test`

mod json;
mod lines;

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use sente::runner::{MemoryLimit, Problem, Report, Settings, TimeLimit, Tolerance, Verdict};
use sente::{Error, Profile, Target, judge};

use super::console;

/// The status that a shell gives a command ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// Binaries or examples of the workspace, .rs files, or folders with a main.rs
    #[arg(value_name = "TARGET")]
    targets: Vec<String>,
    /// Test every problem of the workspace, on every core
    #[arg(long, conflicts_with = "targets")]
    all: bool,
    /// Take the cases from here instead of test/
    #[arg(short, long, value_name = "DIR")]
    directory: Option<PathBuf>,
    /// The time limit [default: 10]
    #[arg(short, long, value_name = "SECONDS", allow_negative_numbers = true)]
    tle: Option<TimeLimit>,
    /// The memory limit [default: 1024]
    #[arg(long, value_name = "MB", allow_negative_numbers = true)]
    mle: Option<MemoryLimit>,
    /// Allow this absolute or relative error in real numbers, such as 1e-6
    #[arg(short, long, conflicts_with = "checker", allow_hyphen_values = true)]
    error: Option<Tolerance>,
    /// Judge outputs with this testlib checker: a .rs file or an executable
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Join the solution to this testlib interactor: a .rs file or an executable
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
    /// Build and run as this judge does
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Turn on overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
    /// Print the results as one JSON document
    #[arg(long)]
    json: bool,
}

/// What a worker has to say about its problem.
enum Event {
    Built { notes: Vec<String>, name_width: usize },
    Judged(Report),
    Refused(Error),
}

/// All that is known about one problem.
struct Outcome<'a> {
    name: &'a str,
    notes: Vec<String>,
    reports: Vec<Report>,
    error: Option<Error>,
}

impl Outcome<'_> {
    /// That of the first case that failed.
    fn verdict(&self) -> Verdict {
        match (&self.error, self.reports.iter().find(|report| !report.passed())) {
            (Some(error), _) if error.is_compile_error() => Verdict::CompileError,
            (None, Some(report)) => report.verdict,
            (None, None) if !self.reports.is_empty() => Verdict::Accepted,
            _ => Verdict::Failure,
        }
    }

    fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }
}

pub fn run(args: &Args) -> Result<ExitCode, Error> {
    args.judge.as_deref().map(judge::find).transpose()?;
    let targets = args.targets()?;
    ctrlc::set_handler(|| STOP.store(true, Relaxed))
        .map_err(|error| Error::new(format!("cannot watch for Ctrl-C: {error}")))?;

    let progress = progress_bar(targets.len());
    let (senders, receivers): (Vec<_>, Vec<_>) = targets.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(targets.iter().zip(senders));
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let outcomes = thread::scope(|scope| {
        for _ in 0..cores.min(targets.len()) {
            scope.spawn(|| {
                let next = || queue.lock().ok()?.next();
                while let Some((target, events)) = next() {
                    progress.set_message(target.name.clone());
                    args.test(target, &events);
                    progress.inc(1);
                }
            });
        }
        // Problems are shown in order, whichever of them ends first.
        let in_order = targets.iter().zip(receivers);
        let outcomes = in_order.map(|(target, events)| args.follow(target, events, &progress));
        outcomes.collect::<Result<Vec<_>, _>>().inspect_err(|_| STOP.store(true, Relaxed))
    });
    progress.finish_and_clear();
    let outcomes = outcomes?;

    if STOP.load(Relaxed) {
        console::status("interrupted");
        return Ok(INTERRUPTED.into());
    }
    if args.json {
        console::product(&json::document(&outcomes))?;
    } else if outcomes.len() > 1 {
        console::styled(&lines::total(&outcomes))?;
    }
    Ok(if outcomes.iter().all(Outcome::passed) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Args {
    fn targets(&self) -> Result<Vec<Target>, Error> {
        let workspace = super::workspace()?;
        if !self.targets.is_empty() {
            return self.targets.iter().map(|name| workspace.target(Some(name))).collect();
        }
        if !self.all {
            return Ok(vec![workspace.target(None)?]);
        }
        let is_problem = |target: &Target| self.directory.is_some() || Problem::exists(target);
        let (problems, others): (Vec<_>, Vec<_>) =
            workspace.targets()?.into_iter().partition(is_problem);
        if problems.is_empty() {
            return Err(Error::new("no test cases: no binary or example here has any").help(
                "`--all` looks in a Cargo workspace for solutions with `test/` beside them",
            ));
        }
        if !others.is_empty() {
            let names: Vec<&str> = others.iter().map(|target| target.name.as_str()).collect();
            console::note(format_args!("not tested, for want of cases: {}", names.join(", ")));
        }
        Ok(problems)
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.time_limit = self.tle;
        settings.memory_limit = self.mle;
        settings.tolerance = self.error;
        settings.checker.clone_from(&self.checker);
        settings.interactor.clone_from(&self.interactor);
        settings.judge.clone_from(&self.judge);
        settings
    }

    /// Builds and runs one problem. Nobody listens to `events` once the run is being stopped.
    fn test(&self, target: &Target, events: &Sender<Event>) {
        if STOP.load(Relaxed) {
            return;
        }
        let send = |event| drop(events.send(event));
        let profile = if self.debug { Profile::Debug } else { Profile::Release };
        match Problem::build(target, self.directory.as_deref(), &self.settings(), profile) {
            Ok(problem) => {
                let name_width = problem.case_names().map(lines::width).max().unwrap_or(0);
                send(Event::Built { notes: problem.notes().to_vec(), name_width });
                problem.run(&STOP).map(Event::Judged).for_each(send);
            }
            Err(error) => send(Event::Refused(error)),
        }
    }

    /// Prints one problem's results as they come.
    fn follow<'a>(
        &self,
        target: &'a Target,
        events: Receiver<Event>,
        progress: &ProgressBar,
    ) -> Result<Outcome<'a>, Error> {
        let show = |text: String| {
            if self.json { Ok(()) } else { progress.suspend(|| console::styled(&text)) }
        };
        let mut outcome =
            Outcome { name: &target.name, notes: Vec::new(), reports: Vec::new(), error: None };
        let mut width = 0;
        // Ctrl-C also reaches the compiler, whose complaints are then of no interest.
        for event in events.into_iter().take_while(|_| !STOP.load(Relaxed)) {
            match event {
                Event::Built { notes, name_width } => {
                    progress.suspend(|| notes.iter().for_each(console::note));
                    (outcome.notes, width) = (notes, name_width);
                }
                Event::Judged(report) => {
                    show(lines::case(&report, width))?;
                    outcome.reports.push(report);
                }
                Event::Refused(error) => {
                    outcome.error = Some(error.clone());
                    progress.suspend(|| {
                        console::error(&error);
                        console::status(lines::refusal(&outcome));
                    });
                }
            }
        }
        if outcome.error.is_none() && !STOP.load(Relaxed) {
            show(lines::summary(&outcome))?;
        }
        Ok(outcome)
    }
}

/// Drawn only on a terminal, and only for several problems.
fn progress_bar(problems: usize) -> ProgressBar {
    if problems < 2 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {msg}");
    let style = style.expect("the template is well formed").progress_chars("=> ");
    ProgressBar::new(problems as u64).with_style(style)
}

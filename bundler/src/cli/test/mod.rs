//! `sente test`

mod json;
pub mod lines;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use indicatif::ProgressBar;
use sente::runner::{Problem, Report, Settings, Verdict};
use sente::{Error, Target};

use super::console;
use super::judging::Judging;

/// Set when the results can no longer be printed.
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
    #[command(flatten)]
    judging: Judging,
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
    /// The verdict of the first case that failed.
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
    let settings = args.judging.settings()?;
    let targets = args.targets()?;

    let progress = console::progress_bar(targets.len() as u64);
    let (senders, receivers): (Vec<_>, Vec<_>) = targets.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(targets.iter().zip(senders));
    let outcomes = thread::scope(|scope| {
        for _ in 0..sente::cores().min(targets.len()) {
            scope.spawn(|| {
                let next = || queue.lock().ok()?.next();
                while let Some((target, events)) = next() {
                    progress.set_message(target.name.clone());
                    args.test(target, &settings, &events);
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
            workspace.programs()?.into_iter().partition(is_problem);
        if problems.is_empty() {
            return Err(Error::new("no test cases: no solution here has any")
                .help("`--all` looks for binaries, examples and folders with a `test/`"));
        }
        if !others.is_empty() {
            let names: Vec<&str> = others.iter().map(|target| target.name.as_str()).collect();
            console::note(format_args!("not tested, for want of cases: {}", names.join(", ")));
        }
        Ok(problems)
    }

    /// Builds and runs one problem. Nobody listens to `events` once the run is being stopped.
    fn test(&self, target: &Target, settings: &Settings, events: &Sender<Event>) {
        if STOP.load(Relaxed) {
            return;
        }
        let send = |event| drop(events.send(event));
        let profile = self.judging.profile();
        match Problem::build(target, self.directory.as_deref(), settings, profile) {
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
        for event in events {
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
        if outcome.error.is_none() {
            show(lines::summary(&outcome))?;
        }
        Ok(outcome)
    }
}

//! `sente test`

mod json;
pub mod lines;
mod outcome;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use indicatif::ProgressBar;
use sente::runner::{Overflow, Problem, Report, Settings, Watch};
use sente::{Error, Target, shown};

use self::outcome::Outcome;
use super::console;
use super::judging::Judging;

/// Set when the results can no longer be printed, or are of files that have changed since.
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
    /// Run only this case
    #[arg(long = "case", value_name = "NAME")]
    cases: Vec<String>,
    #[command(flatten)]
    judging: Judging,
    /// Show all that each case wrote to standard error
    #[arg(long)]
    stderr: bool,
    /// Run again whenever the solution, a library or a case is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
    /// Print the results as one JSON document
    #[arg(long)]
    json: bool,
}

/// What a worker has to say about its problem.
enum Event {
    Built {
        notes: Vec<String>,
        warnings: Vec<String>,
        name_width: usize,
    },
    Judged(Report),
    /// Every case has been judged.
    Finished,
    Overflowed(Overflow),
    Refused(Error),
}

pub fn run(args: &Args) -> Result<ExitCode, Error> {
    let mut settings = args.judging.settings()?;
    settings.whole_stderr = args.stderr;
    let mut targets = args.targets()?;
    if !args.watch {
        return run_once(args, &targets, &settings);
    }
    loop {
        let watch = Watch::of(&targets, args.directory.as_deref(), &settings);
        let (sender, changes) = mpsc::channel();
        STOP.store(false, Relaxed);
        thread::spawn(move || {
            let changed = watch.wait();
            STOP.store(true, Relaxed);
            sender.send(changed)
        });
        run_once(args, &targets, &settings)?;
        if !STOP.load(Relaxed) {
            console::status("waiting for a change; Ctrl-C ends");
        }
        let changed =
            changes.recv().map_err(|_| Error::new("the files can no longer be watched"))?;
        console::status(format_args!("\n{} has changed", shown(&changed)));
        // A manifest may be in the middle of an edit.
        targets = args.targets().unwrap_or(targets);
    }
}

fn run_once(args: &Args, targets: &[Target], settings: &Settings) -> Result<ExitCode, Error> {
    let progress = console::progress_bar(targets.len() as u64);
    let (senders, receivers): (Vec<_>, Vec<_>) = targets.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(targets.iter().zip(senders));
    let outcomes = thread::scope(|scope| {
        for _ in 0..sente::cores().min(targets.len()) {
            scope.spawn(|| {
                let next = || queue.lock().ok()?.next();
                while let Some((target, events)) = next() {
                    progress.set_message(target.name.clone());
                    args.test(target, settings, &events);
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
        return Ok(ExitCode::FAILURE);
    } else if args.json {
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
        let (place, profile) = (self.directory.as_deref(), self.judging.building.profile());
        let built = Problem::build(target, place, settings, profile).and_then(|mut problem| {
            if !self.cases.is_empty() {
                problem.select(&self.cases)?;
            }
            Ok(problem)
        });
        let problem = match built {
            Ok(problem) => problem,
            Err(error) => return send(Event::Refused(error)),
        };
        let name_width = problem.case_names().map(lines::width).max().unwrap_or(0);
        let (notes, warnings) = (problem.notes().to_vec(), problem.warnings().to_vec());
        send(Event::Built { notes, warnings, name_width });
        let reports: Vec<_> =
            problem.run(&STOP).inspect(|it| send(Event::Judged(it.clone()))).collect();
        if !STOP.load(Relaxed) {
            send(Event::Finished);
            problem
                .find_overflow(&reports, &STOP)
                .map(Event::Overflowed)
                .into_iter()
                .for_each(send);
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
        let mut outcome = Outcome { name: &target.name, ..Outcome::default() };
        let mut width = 0;
        for event in events {
            match event {
                Event::Built { notes, warnings, name_width } => {
                    progress.suspend(|| console::remarks(&warnings, &notes));
                    (outcome.notes, outcome.warnings, width) = (notes, warnings, name_width);
                }
                Event::Finished => {
                    show(lines::summary(&outcome))?;
                    progress.suspend(|| lines::unseen_stderr(&outcome).map(console::note));
                }
                Event::Overflowed(overflow) => {
                    show(lines::overflow(&overflow))?;
                    outcome.overflow = Some(overflow);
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
        Ok(outcome)
    }
}

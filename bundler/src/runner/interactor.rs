//! Runs a solution against an interactor.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use super::dialogue::{Dialogue, Relay, Speaker};
use super::helper::{HELPER_LIMITS, spawn_helper, testlib_report};
use super::log::Log;
use super::report::Report;
use super::runnable::Runnable;
use super::text;
use crate::host::process::{Capture, Ending, Limits, Process, Run, TempFolder};
use crate::host::threads::joined;

/// How long an interactor has to reject a solution that crashed. One that answers `-1` and then
/// exits is often outrun by the panic which that answer causes.
const LAST_WORD: Duration = Duration::from_millis(200);

/// A finished interaction.
pub(crate) struct Interaction {
    pub solution: Run,
    pub log: Log,
    /// The interactor's rejection or failure, unless the solution's own end came first.
    pub objection: Option<Report>,
    pub score: Option<f64>,
    pub dialogue: Option<String>,
    /// What the interactor left in its output file.
    pub output: Vec<u8>,
}

/// Calls `interactor input output-file [answer]`, joined to the solution.
///
/// The solution spends most of its time waiting, so `limits.time` bounds its processor time; the
/// clock ends it at twice that and a second.
pub(crate) fn interact(
    solution: &Runnable,
    interactor: &Runnable,
    input: &[u8],
    expected: Option<&[u8]>,
    limits: Limits,
    stop: &AtomicBool,
) -> io::Result<Interaction> {
    let scratch = TempFolder::new()?;
    let [input_file, output_file, answer_file] =
        ["input", "output", "answer"].map(|name| scratch.path().join(name));
    let (mut solver, mut judge) = (solution.command(), interactor.command());
    fs::write(&input_file, input)?;
    fs::write(&output_file, "")?;
    judge.arg(&input_file).arg(&output_file);
    if let Some(expected) = expected {
        fs::write(&answer_file, text::canonical(expected))?;
        judge.arg(&answer_file);
    }

    let dialogue = Arc::new(Mutex::new(Dialogue::default()));
    let (questions, solver_out, judge_in) = Relay::open(Speaker::Solution, &dialogue)?;
    let (answers, judge_out, solver_in) = Relay::open(Speaker::Interactor, &dialogue)?;
    let (solver_log, judge_log) = (Capture::new()?, Capture::new()?);
    solver.stdin(solver_in).stdout(solver_out).stderr(solver_log.writer()?);
    judge.stdin(judge_in).stdout(judge_out).stderr(judge_log.writer()?);
    let judge = spawn_helper("interactor", judge, Limits { time: Duration::MAX, ..HELPER_LIMITS })?;
    let patience = limits.time * 2 + Duration::from_secs(1);
    let solver = Process::spawn(solver, Limits { time: patience, ..limits })?;

    let (judge_objected, judge_dismissed) = (AtomicBool::new(false), AtomicBool::new(false));
    let (solver_run, judge_run) = thread::scope(|scope| {
        let (judge_running, judge_ended) = mpsc::channel::<()>();
        let judging = scope.spawn(|| {
            let written = || judge_log.len() + fs::metadata(&output_file).map_or(0, |m| m.len());
            let run = judge.wait(written, || judge_dismissed.load(Relaxed) || stop.load(Relaxed));
            judge_objected.store(!ended_cleanly(&run), Relaxed);
            drop(judge_running);
            answers.close();
            run
        });
        let written = || questions.relayed() + solver_log.len();
        let run = solver.wait(written, || judge_objected.load(Relaxed) || stop.load(Relaxed));
        let dismiss_judge_after = |time| {
            if judge_ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                judge_dismissed.store(true, Relaxed);
                judge_ended.recv().ok();
            }
        };
        if ended_cleanly(&run) {
            questions.close();
            dismiss_judge_after(HELPER_LIMITS.time);
        } else {
            dismiss_judge_after(LAST_WORD);
            questions.close();
        }
        (run, joined(judging))
    });
    let (mut solver_run, judge_ending) = (solver_run?, judge_run?.ending);

    let solver_fell_first = judge_ending == Ending::Cancelled && !solver_run.ending.is_clean();
    let ruling = testlib_report("interactor", interactor, judge_ending, &Log::of(judge_log)?);
    if solver_run.ending.is_clean() && solver_run.processor_time > limits.time {
        solver_run.ending = Ending::OutOfTime;
    }
    Ok(Interaction {
        solution: solver_run,
        log: Log::of(solver_log)?,
        score: ruling.score,
        objection: (!ruling.passed() && !solver_fell_first).then_some(ruling),
        dialogue: dialogue.lock().unwrap_or_else(PoisonError::into_inner).show(),
        output: fs::read(&output_file).unwrap_or_default(),
    })
}

fn ended_cleanly(run: &io::Result<Run>) -> bool {
    run.as_ref().is_ok_and(|run| run.ending.is_clean())
}

//! Running the programs around a solution: checkers, interactors, generators and brute forces.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::log::Log;
use super::report::{Report, Verdict};
use super::runnable::Runnable;
use super::streams::Streams;
use crate::host::encoding::plain;
use crate::host::process::{Capture, Ending, Limits, MB, Process, described};

/// The limits of every program but the solution, there only to stop one that runs away.
pub(crate) const HELPER_LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory: 4096 * MB, output: 64 * MB, stack: 256 * MB };

/// Starts a helper. An error names it by its `role`.
pub(crate) fn spawn_helper(role: &str, command: Command, limits: Limits) -> io::Result<Process> {
    let program = PathBuf::from(command.get_program());
    Process::spawn(command, limits).map_err(|error| {
        io::Error::other(format!("cannot run the {role} `{}`: {error}", program.display()))
    })
}

/// Reads the end of `program` as testlib means it: 0 accepts, 1 and 2 reject, 7 gives points, and
/// the rest is its own fault.
pub(crate) fn testlib_report(role: &str, program: &Runnable, ending: Ending, log: &Log) -> Report {
    let said = program.excerpt(log);
    match (ending.code(), log.points()) {
        (Some(7), Some(points)) if points > 0.0 => {
            Report { score: Some(points), ..Report::new(Verdict::Accepted, None) }
        }
        (Some(7), score @ Some(_)) => Report { score, ..helper_report(role, ending, true, said) },
        (code, _) => {
            // Python ends with 1 after any exception.
            let has_crashed = log.says("Traceback (most recent call last)", "")
                || log.says("  File \"", "\", line ") && log.says("Error: ", "");
            let rejected = matches!(code, Some(1 | 2)) && !has_crashed;
            Report { score: log.score(), ..helper_report(role, ending, rejected, said) }
        }
    }
}

/// The report on a helper that ended so and `said` that. If it did not end cleanly, either it
/// `rejected` the answer, or the fault is its own.
pub(crate) fn helper_report(
    role: &str,
    ending: Ending,
    rejected: bool,
    said: Option<String>,
) -> Report {
    if ending.is_clean() {
        return Report::new(Verdict::Accepted, None);
    }
    let what = match ending {
        _ if rejected => "rejected the answer".into(),
        Ending::Exited(status) => format!("failed ({})", described(status)),
        Ending::OutOfMemory => format!("took over {} MB", HELPER_LIMITS.memory / MB),
        Ending::TooMuchOutput => format!("printed over {} MB", HELPER_LIMITS.output / MB),
        Ending::OutOfTime | Ending::Cancelled => {
            format!("did not end within {} s", HELPER_LIMITS.time.as_secs())
        }
    };
    let verdict = if rejected { Verdict::WrongAnswer } else { Verdict::Failure };
    let said = said.map(|said| format!(": {said}")).unwrap_or_default();
    Report::new(verdict, format!("the {role} {what}{said}"))
}

/// Runs a generator or a brute force, which has to end cleanly. Its output is to be a case, so it
/// is made [`plain`] like a case's file.
pub(crate) fn helper_output(
    role: &str,
    helper: &Runnable,
    arguments: &[String],
    streams: Streams,
    stop: &AtomicBool,
) -> io::Result<Vec<u8>> {
    let (mut command, stderr) = (helper.command(), Capture::new()?);
    streams.connect(command.args(arguments).stderr(stderr.writer()?))?;
    let run = spawn_helper(role, command, HELPER_LIMITS)?
        .wait(|| streams.written() + stderr.len(), || stop.load(Ordering::Relaxed))?;
    if !run.ending.is_clean() {
        let report = helper_report(role, run.ending, false, helper.excerpt(&Log::of(stderr)?));
        return Err(io::Error::other(report.message.unwrap_or_default()));
    }
    Ok(plain(&streams.output()?.unwrap_or_else(|printed| printed)))
}

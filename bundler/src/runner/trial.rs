//! Takes one case from its input to a verdict.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use super::cases::Data;
use super::checker::Checker;
use super::compare::{Comparison, Matching, compare};
use super::difference::{self, Side};
use super::interactor::interact;
use super::log::Log;
use super::report::{Report, Verdict};
use super::runnable::Runnable;
use super::streams::{Files, Streams};
use super::text;
use crate::host::process::{Capture, Ending, Limits, MB, Process, Run, available_stack, described};

/// A solution and all that it is judged by.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub solution: &'a Runnable,
    pub interactor: Option<&'a Runnable>,
    pub checker: Option<&'a Checker>,
    pub matching: Matching,
    pub files: Files<'a>,
    /// Twice the size of the expected output is added to the limit on output.
    pub limits: Limits,
    /// Whether any output passes where there is nothing to judge it by.
    pub takes_any_output: bool,
    pub whole_stderr: bool,
    /// Ends the trial at once; its report then means nothing.
    pub stop: &'a AtomicBool,
}

impl Trial<'_> {
    /// Judges the solution on a case. A file or program that cannot be used gives `FAIL`.
    pub fn run(&self, input: &Data, expected: Option<&Data>) -> Report {
        let judged = expected.map(Data::read).transpose().and_then(|expected| {
            let expected = expected.as_deref();
            let output = self.limits.output + 2 * expected.map_or(0, |text| text.len() as u64);
            let limits = Limits { output, ..self.limits };
            match self.interactor {
                Some(interactor) => self.interactive(interactor, input, expected, limits),
                None => self.batch(input, expected, limits),
            }
        });
        let mut report =
            judged.unwrap_or_else(|error| Report::new(Verdict::Failure, error.to_string()));
        if !report.passed() {
            report.input = input.read().ok().and_then(|input| text::head(&input));
        }
        report
    }

    fn batch(&self, input: &Data, expected: Option<&[u8]>, limits: Limits) -> io::Result<Report> {
        let (streams, stderr) = (Streams::new(&input.read()?, self.files)?, Capture::new()?);
        let mut command = self.solution.command();
        streams.connect(command.stderr(stderr.writer()?))?;
        let run = Process::spawn(command, limits)?
            .wait(|| streams.written() + stderr.len(), || self.stop.load(Ordering::Relaxed))?;

        let log = Log::of(stderr)?;
        let report = if !run.ending.is_clean() {
            flood(run, streams.written(), expected)
                .unwrap_or_else(|| mishap(run.ending, limits, &log))
        } else if let Ok(output) = streams.output()? {
            self.assess(input, &output, expected)?
        } else {
            let name = self.files.output.map_or("", |name| &name.0);
            Report::new(Verdict::WrongAnswer, format!("the solution did not write `{name}`"))
        };
        Ok(Report { time: run.elapsed, memory: run.memory, ..self.with_log(report, &log) })
    }

    fn interactive(
        &self,
        interactor: &Runnable,
        input: &Data,
        expected: Option<&[u8]>,
        limits: Limits,
    ) -> io::Result<Report> {
        let talk =
            interact(self.solution, interactor, &input.read()?, expected, limits, self.stop)?;
        let run = talk.solution;
        let has_text = |text: &[u8]| !text.trim_ascii().is_empty();
        let mut report = match talk.objection {
            Some(objection) => objection,
            None if run.ending == Ending::OutOfTime && run.processor_time < limits.time / 2 => {
                let reason = "the dialogue stalled or took too long; is a flush missing?";
                Report::new(Verdict::TimeLimitExceeded, reason.to_owned())
            }
            None if !run.ending.is_clean() => mishap(run.ending, limits, &talk.log),
            // An interactor that records an answer leaves the judging to a checker.
            None if self.checker.is_some()
                || has_text(&talk.output) && expected.is_some_and(has_text) =>
            {
                self.assess(input, &talk.output, expected)?
            }
            None if has_text(&talk.output) && expected.is_none() => {
                let note = "note: there is no checker or expected output to judge what the \
                            interactor recorded";
                Report::new(Verdict::Accepted, note.to_owned())
            }
            None => Report::new(Verdict::Accepted, None),
        };
        report.score = report.score.or(talk.score);
        report.dialogue = talk.dialogue.filter(|_| !report.passed());
        Ok(Report {
            time: run.processor_time,
            memory: run.memory,
            ..self.with_log(report, &talk.log)
        })
    }

    /// Adds to `report` what the solution wrote to standard error.
    fn with_log(&self, report: Report, log: &Log) -> Report {
        let stderr = match (self.whole_stderr, report.passed()) {
            (true, _) => log.whole(|line| self.solution.relocate(line)),
            (false, false) => self.solution.excerpt(log),
            (false, true) => None,
        };
        Report {
            stderr,
            stderr_bytes: log.len(),
            score: report.score.or_else(|| log.score()),
            ..report
        }
    }

    /// Judges the output of a run that ended cleanly, as the bytes that it is.
    fn assess(&self, input: &Data, output: &[u8], expected: Option<&[u8]>) -> io::Result<Report> {
        let mut report = match (self.checker, expected) {
            (Some(checker), _) => checker.check(&input.read()?, output, expected, self.stop)?,
            (None, Some(expected)) => return Ok(self.compare(expected, output)),
            (None, None) if self.takes_any_output => Report::new(Verdict::Accepted, None),
            (None, None) => {
                let reason = "there is no expected output, checker or interactor to judge by";
                Report::new(Verdict::Failure, reason.to_owned())
            }
        };
        if !report.passed() {
            report.output = text::head(output);
        }
        Ok(report)
    }

    fn compare(&self, wanted: &[u8], found: &[u8]) -> Report {
        match compare(wanted, found, self.matching) {
            Comparison::Same => Report::new(Verdict::Accepted, None),
            Comparison::OtherLayout => {
                let note = "note: the tokens are right, but not the line breaks or spaces between \
                            them; a strict judge would refuse this, as `--strict` does";
                Report::new(Verdict::Accepted, note.to_owned())
            }
            Comparison::Different { expected, actual } => {
                let expected = Side { text: wanted, token: expected };
                let actual = Side { text: found, token: actual };
                let mut message = difference::summary(expected, actual);
                message.extend(self.matching.hint(wanted, found).map(|it| format!("\nhint: {it}")));
                Report {
                    difference: Some(difference::listing(expected, actual, self.matching)),
                    ..Report::new(Verdict::WrongAnswer, message)
                }
            }
        }
    }
}

/// `OLE` for a run that timed out while printing far more than any right answer. An endless loop
/// of short lines is too slow to reach the output limit before the time limit.
fn flood(run: Run, printed: u64, expected: Option<&[u8]>) -> Option<Report> {
    let expected = expected?.len() as u64;
    (run.ending == Ending::OutOfTime && printed > 16 * expected + 4096).then(|| {
        let reason =
            format!("printed {printed} bytes without ending, where {expected} are expected");
        Report::new(Verdict::OutputLimitExceeded, reason)
    })
}

/// The verdict on a solution that did not end cleanly.
fn mishap(ending: Ending, limits: Limits, log: &Log) -> Report {
    // Rust's runtime says on standard error why it aborts.
    let said = |first: &str, second: &str| log.says(first, second);
    let megabytes = |bytes: u64| bytes as f64 / MB as f64;
    let (verdict, reason) = match ending {
        Ending::OutOfTime => {
            let seconds = limits.time.as_secs_f64();
            (Verdict::TimeLimitExceeded, format!("the time limit is {seconds} s"))
        }
        Ending::OutOfMemory => {
            let mut reason = format!("the memory limit is {} MB", megabytes(limits.memory));
            if limits.stack >= limits.memory {
                let size = megabytes(limits.stack);
                reason += &format!("; with a stack of {size} MiB, endless recursion ends here too");
            }
            (Verdict::MemoryLimitExceeded, reason)
        }
        Ending::TooMuchOutput => {
            (Verdict::OutputLimitExceeded, format!("printed over {} MB", limits.output / MB))
        }
        Ending::Cancelled => (Verdict::Failure, "interrupted".into()),
        Ending::Exited(_) if said("memory allocation of ", " bytes failed") => {
            (Verdict::MemoryLimitExceeded, "asked for more memory than the system gives".into())
        }
        Ending::Exited(_) if said("thread 'main'", "has overflowed its stack") => {
            let size = megabytes(available_stack(limits.stack));
            (Verdict::RuntimeError, format!("stack overflow: the stack had {size} MiB"))
        }
        Ending::Exited(_) if said("thread '", "has overflowed its stack") => {
            let reason = "stack overflow in a spawned thread, which has 2 MiB unless it asks for \
                          more with `Builder::stack_size`";
            (Verdict::RuntimeError, reason.into())
        }
        Ending::Exited(_) if said("thread '", " panicked at ") => {
            (Verdict::RuntimeError, "the solution panicked".into())
        }
        Ending::Exited(status) => {
            (Verdict::RuntimeError, format!("ended with {}", described(status)))
        }
    };
    Report::new(verdict, reason)
}

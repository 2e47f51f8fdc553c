//! Lets another program judge an output.

use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::helper::{HELPER_LIMITS, helper_report, spawn_helper, testlib_report};
use super::log::Log;
use super::report::{Report, Verdict};
use super::runnable::Runnable;
use super::text;
use crate::host::process::{Capture, Ending, TempFolder};

#[derive(Clone)]
pub(crate) enum Checker {
    /// Called as `checker input actual expected`.
    Testlib(Arc<Runnable>),
    /// An output validator, called as `validator input expected feedback/ < actual`.
    Kattis(Arc<Runnable>),
    /// cargo-compete's kind: a script that finds the three files in its environment.
    Bash { script: String, folder: PathBuf },
}

impl Checker {
    /// Judges the `actual` output. A missing expected output is passed as an empty file.
    pub fn check(
        &self,
        input: &[u8],
        actual: &[u8],
        expected: Option<&[u8]>,
        stop: &AtomicBool,
    ) -> io::Result<Report> {
        let scratch = TempFolder::new()?;
        let files = ["input", "actual", "expected"].map(|name| scratch.path().join(name));
        let feedback = scratch.path().join("feedback");
        fs::write(&files[0], input)?;
        fs::write(&files[1], text::canonical(actual))?;
        fs::write(&files[2], text::canonical(expected.unwrap_or_default()))?;

        let (mut command, said) = (self.command(&files, &feedback)?, Capture::new()?);
        command.stdout(said.writer()?).stderr(said.writer()?);
        let role = if matches!(self, Self::Kattis(_)) { "validator" } else { "checker" };
        let run = spawn_helper(role, command, HELPER_LIMITS)?
            .wait(|| said.len(), || stop.load(Ordering::Relaxed))?;
        let log = Log::of(said)?;

        Ok(match self {
            Self::Testlib(_) if matches!(run.ending.code(), Some(42 | 43)) => {
                let reason = "the checker ended with 42 or 43; is it a `--validator`?";
                Report::new(Verdict::Failure, reason.to_owned())
            }
            Self::Testlib(program) => testlib_report(role, program, run.ending, &log),
            Self::Kattis(program) => kattis_report(program, run.ending, log, &feedback),
            Self::Bash { .. } => {
                // Bash keeps the statuses from 126 up for commands that it cannot run, and signals.
                let rejected = matches!(run.ending.code(), Some(1..126));
                let report = helper_report(role, run.ending, rejected, log.excerpt(|_| None));
                Report { score: log.score(), ..report }
            }
        })
    }

    fn command(&self, files: &[PathBuf; 3], feedback: &Path) -> io::Result<Command> {
        let [input, actual, expected] = files;
        let mut command = match self {
            Self::Testlib(program) | Self::Kattis(program) => program.command(),
            Self::Bash { .. } => Command::new("bash"),
        };
        match self {
            Self::Testlib(_) => command.args(files).stdin(Stdio::null()),
            Self::Kattis(_) => {
                fs::create_dir(feedback)?;
                let mut folder = feedback.as_os_str().to_owned();
                folder.push(MAIN_SEPARATOR_STR);
                command.args([input, expected]).arg(folder).stdin(File::open(actual)?)
            }
            Self::Bash { script, folder } => {
                let variables =
                    ["INPUT", "ACTUAL_OUTPUT", "EXPECTED_OUTPUT"].into_iter().zip(files);
                command
                    .args(["-c", script])
                    .envs(variables)
                    .current_dir(folder)
                    .stdin(Stdio::null())
            }
        };
        Ok(command)
    }
}

/// 42 accepts and 43 rejects. Any other status is the validator's own fault, 0 too.
fn kattis_report(program: &Runnable, ending: Ending, mut log: Log, feedback: &Path) -> Report {
    let read = |name: &str| fs::read(feedback.join(name)).unwrap_or_default();
    log.extend(&read("judgemessage.txt"));
    let written = String::from_utf8_lossy(&read("score.txt")).trim().parse::<f64>().ok();
    let report = match ending.code() {
        Some(42) => Report::new(Verdict::Accepted, None),
        Some(0) => {
            let reason = "the validator ended with 0, and not with 42 or 43; is it a `--checker`?";
            Report::new(Verdict::Failure, reason.to_owned())
        }
        code => helper_report("validator", ending, code == Some(43), program.excerpt(&log)),
    };
    Report { score: written.filter(|it| it.is_finite()).or(log.score()), ..report }
}

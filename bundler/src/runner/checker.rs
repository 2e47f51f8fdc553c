//! Lets another program judge an output.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use super::helper::{HELPER_LIMITS, helper_report, spawn_helper, testlib_report};
use super::report::Report;
use super::runnable::{Runnable, excerpt};
use super::text;
use crate::host::process::{Capture, Ending, TempFolder};

#[derive(Clone)]
pub(crate) enum Checker {
    /// Called as `checker input actual expected`.
    Testlib(Arc<Runnable>),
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
        fs::write(&files[0], input)?;
        fs::write(&files[1], text::canonical(actual))?;
        fs::write(&files[2], text::canonical(expected.unwrap_or_default()))?;

        let mut command = self.command(&files);
        let said = Capture::new()?;
        command.stdin(Stdio::null()).stdout(said.writer()?).stderr(said.writer()?);
        let run = spawn_helper("checker", command, HELPER_LIMITS)?
            .wait(|| said.len(), || stop.load(Ordering::Relaxed))?;

        Ok(match self {
            Self::Testlib(program) => testlib_report("checker", run.ending, program.stderr(said)?),
            Self::Bash { .. } => {
                // Bash keeps the statuses from 126 up for commands that it cannot run, and signals.
                let rejected = matches!(run.ending, Ending::Exited(status) if matches!(status.code(), Some(1..126)));
                helper_report("checker", run.ending, rejected, excerpt(said, |_| None)?)
            }
        })
    }

    fn command(&self, files: &[PathBuf; 3]) -> Command {
        match self {
            Self::Testlib(program) => {
                let mut command = program.command();
                command.args(files);
                command
            }
            Self::Bash { script, folder } => {
                let variables =
                    ["INPUT", "ACTUAL_OUTPUT", "EXPECTED_OUTPUT"].into_iter().zip(files);
                let mut command = Command::new("bash");
                command.args(["-c", script]).envs(variables).current_dir(folder);
                command
            }
        }
    }
}

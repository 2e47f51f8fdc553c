//! Lets another program judge an output.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::process::{Capture, Ending, Limits, MB, Process};
use super::program::{Program, excerpt};
use super::report::{Report, Verdict};
use super::text;

/// The limits of every program but the solution, there only to stop one that runs away.
pub(crate) const HELPER_LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory: 4096 * MB, output: 64 * MB, stack: 256 * MB };

#[derive(Clone)]
pub(crate) enum Checker {
    /// Called as `checker input actual expected`.
    Testlib(Arc<Program>),
    /// cargo-compete's kind: a script that finds the three files in its environment.
    Bash { script: String, folder: PathBuf },
}

impl Checker {
    /// Judges [plain](text::plain) texts. A missing expected output is passed as an empty file.
    pub fn check(
        &self,
        input: &[u8],
        actual: &[u8],
        expected: Option<&[u8]>,
        stop: &AtomicBool,
    ) -> io::Result<Report> {
        let scratch = tempfile::tempdir()?;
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

/// Starts a checker or an interactor, with an error that says which it was.
pub(crate) fn spawn_helper(role: &str, command: Command, limits: Limits) -> io::Result<Process> {
    let program = PathBuf::from(command.get_program());
    Process::spawn(command, limits).map_err(|error| {
        io::Error::other(format!("cannot run the {role} `{}`: {error}", program.display()))
    })
}

/// Reads an ending as testlib means it: 0 accepts, 1 and 2 reject, and the rest is its own fault.
pub(crate) fn testlib_report(role: &str, ending: Ending, said: Option<String>) -> Report {
    let rejected = matches!(ending, Ending::Exited(status) if matches!(status.code(), Some(1 | 2)));
    helper_report(role, ending, rejected, said)
}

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
        Ending::Exited(status) => format!("failed ({status})"),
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

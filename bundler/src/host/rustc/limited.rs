//! A run of rustc that executes a project's own code, which may never end.

use std::process::{ExitStatus, Output, Stdio};

use super::{Diagnostics, Job};
use crate::base::error::Result;
use crate::host::process::{Capture, Ending, Limits, Process};

impl Job {
    /// Like [`Self::run`], but stops the compiler when it passes one of `limits`.
    pub fn run_within(mut self, limits: Limits) -> Result<(Diagnostics, Ending)> {
        self.write()?;
        let program = self.command.get_program().to_owned();
        let run = || {
            let (stdout, stderr) = (Capture::new()?, Capture::new()?);
            self.command.stdin(Stdio::null()).stdout(stdout.writer()?).stderr(stderr.writer()?);
            let process = Process::spawn(self.command, limits)?;
            let run = process.wait(|| stdout.len() + stderr.len(), || false)?;
            Ok((run.ending, stderr.tail(limits.output)?))
        };
        let (ending, stderr) = run().map_err(|error| super::cannot_run(&program, &error))?;
        let output = Output { status: ExitStatus::default(), stdout: Vec::new(), stderr };
        let mut diagnostics = Diagnostics::of(self.text, &output);
        diagnostics.succeeded = ending.is_clean();
        Ok((diagnostics, ending))
    }
}

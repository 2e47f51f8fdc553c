//! A program that has the terminal, and no limit but its stack.

use std::io::{self, IsTerminal};
use std::process::{Child, Command};

use super::cleanup::{Leftover, Listed};
use super::system;

pub(crate) struct Foreground {
    listed: Listed,
    pub child: Child,
}

impl Foreground {
    pub fn spawn(mut command: Command, stack: u64) -> io::Result<Self> {
        let spawn = || system::spawn_with_stack(&mut command, stack);
        let (child, listed) = Listed::new(spawn, |it: &Child| Leftover::Process(it.id()))?;
        Ok(Self { listed, child })
    }

    /// Its exit status, or as in a shell 128 plus the signal that ended it.
    pub fn wait(self) -> io::Result<i32> {
        let Self { listed, mut child } = self;
        system::await_end(&child);
        drop(listed);
        child.wait().map(system::shell_status)
    }
}

/// Whether this process's standard output and standard error go to one terminal, file or pipe.
pub(crate) fn share_a_destination() -> bool {
    io::stdout().is_terminal() && io::stderr().is_terminal() || system::stdout_is_stderr()
}

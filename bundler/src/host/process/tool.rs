//! Running Cargo or a compiler to its end, with no limits.

use std::io::{self, Read};
use std::process::{Child, Command, Output, Stdio};

use super::cleanup::{Leftover, Listed};
use super::{Capture, system};

/// Like [`Command::output`] with no input, but an interruption ends the program and all that it has
/// started. On Unix, that puts it in the background, where it cannot read from the terminal.
pub(crate) fn output(command: &mut Command) -> io::Result<Output> {
    system::group(command);
    output_in_foreground(command)
}

/// The same for a program that may ask for a password. Only Ctrl-C reaches its children.
pub(crate) fn output_in_foreground(command: &mut Command) -> io::Result<Output> {
    let stderr = Capture::new()?;
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(stderr.writer()?);
    let (mut child, listed) =
        Listed::new(|| command.spawn(), |it: &Child| Leftover::Process(it.id()))?;
    let mut stdout = Vec::new();
    let read = child.stdout.take().map(|mut pipe| pipe.read_to_end(&mut stdout));
    system::await_end(&child);
    drop(listed);
    let status = child.wait()?;
    read.transpose()?;
    Ok(Output { status, stdout, stderr: stderr.tail(u64::MAX)? })
}

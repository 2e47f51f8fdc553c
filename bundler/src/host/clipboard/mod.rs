//! Puts text on the clipboard of the machine that the user sits at.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use base64::prelude::{BASE64_STANDARD, Engine};

/// How long a clipboard program may take. They need milliseconds unless their display is gone.
const PATIENCE: Duration = Duration::from_secs(5);

/// Why the text is not on the clipboard.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The session has nothing that holds a clipboard.
    #[error("there is no clipboard here: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    NoDisplay,
    /// None of the programs that could reach the clipboard is installed.
    #[error("no clipboard program was found: put {} on the PATH", .0.join(" or "))]
    Missing(Vec<&'static str>),
    /// A clipboard program failed or did not finish.
    #[error("`{program}` could not copy: {reason}")]
    Failed {
        /// Its name.
        program: &'static str,
        /// What it said, or what went wrong.
        reason: io::Error,
    },
    /// An SSH session has no terminal to carry the text.
    #[error("copying over SSH needs a terminal, as `ssh -t` gives: {0}")]
    NoTerminal(io::Error),
}

/// Copies `text` with the platform's clipboard program, or over SSH through the terminal.
///
/// # Errors
///
/// If no way to the clipboard works. A terminal gives no answer, so one that ignores the request
/// (OSC 52) goes unnoticed.
pub fn copy(text: &str) -> Result<(), Error> {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_remote = is_set("SSH_CONNECTION") || is_set("SSH_TTY");
    let copied = copy_with_any(&tools(env::consts::OS, is_remote, is_set), text, PATIENCE);
    if copied.is_err() && is_remote {
        return copy_through_terminal(text).map_err(Error::NoTerminal);
    }
    copied
}

/// A program that copies its standard input.
#[derive(Clone, Copy)]
struct Tool {
    program: &'static str,
    arguments: &'static [&'static str],
    encode: fn(&str) -> Vec<u8>,
}

const fn tool(program: &'static str, arguments: &'static [&'static str]) -> Tool {
    Tool { program, arguments, encode: |text| text.into() }
}

/// clip.exe reads bytes in the console's code page, but recognises UTF-16. It would copy a byte
/// order mark as a character, so there is none.
const CLIP: Tool = Tool {
    encode: |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ..tool("clip.exe", &[])
};

/// The programs worth trying, best first. In a remote session the system's own clipboard is the
/// wrong machine's.
fn tools(os: &str, is_remote: bool, is_set: impl Fn(&str) -> bool) -> Vec<Tool> {
    let is_wsl = is_set("WSL_DISTRO_NAME") || is_set("WSL_INTEROP");
    let candidates = [
        (!is_remote && os == "macos", tool("pbcopy", &[])),
        (!is_remote && (os == "windows" || is_wsl), CLIP),
        (!is_remote && is_wsl, Tool { program: "/mnt/c/Windows/System32/clip.exe", ..CLIP }),
        (is_set("WAYLAND_DISPLAY"), tool("wl-copy", &["--type", "text/plain"])),
        (is_set("DISPLAY"), tool("xclip", &["-selection", "clipboard"])),
        (is_set("DISPLAY"), tool("xsel", &["--clipboard", "--input"])),
        // By default tmux drops the OSC 52 of a program inside it, but sends its own on request.
        (is_remote && is_set("TMUX"), tool("tmux", &["load-buffer", "-w", "-"])),
    ];
    candidates.into_iter().filter_map(|(applies, tool)| applies.then_some(tool)).collect()
}

fn copy_with_any(tools: &[Tool], text: &str, patience: Duration) -> Result<(), Error> {
    let mut first_failure = None;
    for tool in tools {
        match tool.run(text, patience) {
            Ok(true) => return Ok(()),
            Ok(false) => {}
            Err(reason) => {
                first_failure.get_or_insert(Error::Failed { program: tool.program, reason });
            }
        }
    }
    Err(first_failure.unwrap_or_else(|| match tools {
        [] => Error::NoDisplay,
        _ => Error::Missing(tools.iter().map(|tool| tool.program).collect()),
    }))
}

impl Tool {
    /// Copies `text`, or returns `false` if the program is not installed.
    fn run(&self, text: &str, patience: Duration) -> io::Result<bool> {
        // Files, not pipes: xclip and wl-copy leave a process behind that would hold a pipe open,
        // and a program that never reads would block our write.
        let (mut input, mut messages) = (tempfile::tempfile()?, tempfile::tempfile()?);
        input.write_all(&(self.encode)(text))?;
        input.rewind()?;
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(input).stdout(Stdio::null());
        if cfg!(target_os = "macos") {
            // pbcopy takes the encoding from the locale.
            command.env("LANG", "en_US.UTF-8").env("LC_ALL", "en_US.UTF-8");
        }
        let status = match command.stderr(messages.try_clone()?).spawn() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
            child => wait(child?, patience)?,
        };
        if status.success() {
            return Ok(true);
        }
        let mut said = Vec::new();
        messages.rewind()?;
        messages.read_to_end(&mut said)?;
        Err(io::Error::other(match String::from_utf8_lossy(&said).trim() {
            "" => status.to_string(),
            said => said.to_owned(),
        }))
    }
}

fn wait(mut child: Child, patience: Duration) -> io::Result<ExitStatus> {
    let deadline = Instant::now() + patience;
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(2));
    }
    child.kill()?;
    child.wait()?;
    Err(io::Error::new(ErrorKind::TimedOut, format!("it did not finish in {patience:?}")))
}

fn copy_through_terminal(text: &str) -> io::Result<()> {
    let terminal = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
    File::options().write(true).open(terminal)?.write_all(osc_52(text).as_bytes())
}

/// The control sequence that asks a terminal to set its clipboard.
fn osc_52(text: &str) -> String {
    format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))
}

#[cfg(test)]
mod tests;

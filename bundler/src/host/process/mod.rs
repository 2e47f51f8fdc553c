//! Runs one process under limits, and ends it together with its children.
//!
//! Streams go to files, not pipes, so no amount of input or output can block either side.

mod cleanup;
mod foreground;
mod tool;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

pub use cleanup::abandon_work;
pub(crate) use cleanup::{Leftover, Listed, TempFolder};
pub(crate) use foreground::{Foreground, share_a_destination};
pub(crate) use system::{available_stack, described, scratch_file};
pub(crate) use tool::{output, output_in_foreground};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

/// A megabyte as judges count it.
pub(crate) const MB: u64 = 1 << 20;

/// The stack of a judge whose own is not known.
pub(crate) const DEFAULT_STACK: u64 = 8 << 20;
/// The largest stack that Apple's linker takes on Arm.
pub(crate) const APPLE_STACK_LIMIT: u64 = 512 << 20;

/// Limits are looked at often at first, to catch the memory of short runs, and then at this pace.
const LONGEST_TICK: Duration = Duration::from_millis(4);

/// What a process may use. Sizes are in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
    pub stack: u64,
}

/// Why a process is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    Cancelled,
}

impl Ending {
    pub fn is_clean(self) -> bool {
        self.code() == Some(0)
    }

    /// The exit status, if it ended by itself and not by a signal.
    pub fn code(self) -> Option<i32> {
        if let Self::Exited(status) = self { status.code() } else { None }
    }
}

/// A finished process.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub elapsed: Duration,
    pub processor_time: Duration,
    /// Peak resident memory in bytes.
    pub memory: u64,
}

/// What the system knows about a process that has ended.
struct Usage {
    status: ExitStatus,
    processor_time: Duration,
    /// `None` where the system's figure cannot be trusted.
    peak_memory: Option<u64>,
}

/// A running process. Dropping it ends it and its children.
pub(crate) struct Process {
    /// Comes first, so that it is dropped before the process is waited for.
    listed: Listed,
    tree: system::Tree,
    limits: Limits,
    started: Instant,
}

impl Process {
    /// Starts `command`.
    pub fn spawn(command: Command, limits: Limits) -> io::Result<Self> {
        // The clock starts only once it is this thread's turn.
        let spawn = || Ok((Instant::now(), system::Tree::spawn(command, limits)?));
        let ((started, tree), listed) = Listed::new(spawn, |(_, it)| Leftover::Process(it.id()))?;
        Ok(Self { listed, tree, limits, started })
    }

    /// Waits until the process exits, passes a limit or is `cancelled`. `written` counts its output.
    pub fn wait(self, written: impl Fn() -> u64, cancelled: impl Fn() -> bool) -> io::Result<Run> {
        let Self { listed, tree, limits, started } = self;
        let breach = |elapsed: Duration, memory: u64| {
            if memory > limits.memory {
                Some(Ending::OutOfMemory)
            } else if written() > limits.output {
                Some(Ending::TooMuchOutput)
            } else {
                (elapsed > limits.time).then_some(Ending::OutOfTime)
            }
        };
        let (mut sampled_memory, mut tick) = (0, LONGEST_TICK / 4);
        let (stopped, elapsed) = loop {
            sampled_memory = sampled_memory.max(tree.memory().unwrap_or(0));
            let has_ended = tree.ends_within(tick);
            let elapsed = started.elapsed();
            if has_ended {
                break (None, elapsed);
            }
            let stopped = breach(elapsed, sampled_memory)
                .or_else(|| cancelled().then_some(Ending::Cancelled));
            if stopped.is_some() {
                break (stopped, elapsed);
            }
            tick = LONGEST_TICK.min(tick * 2);
        };
        drop(listed);
        let usage = tree.finish()?;
        let memory = sampled_memory.max(usage.peak_memory.unwrap_or(0));
        let ending =
            stopped.or_else(|| breach(elapsed, memory)).unwrap_or(Ending::Exited(usage.status));
        Ok(Run { ending, elapsed, processor_time: usage.processor_time, memory })
    }
}

/// A nameless temporary file that receives one of a process's streams.
pub(crate) struct Capture(File);

impl Capture {
    pub fn new() -> io::Result<Self> {
        scratch_file().map(Self)
    }

    /// The handle to give to the process.
    pub fn writer(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    pub fn len(&self) -> u64 {
        self.0.metadata().map_or(0, |metadata| metadata.len())
    }

    /// The last `limit` bytes that were written.
    pub fn tail(mut self, limit: u64) -> io::Result<Vec<u8>> {
        use io::{Read, Seek};

        let written = self.len();
        let kept = written.min(limit);
        self.0.seek(io::SeekFrom::Start(written - kept))?;
        let mut bytes = Vec::with_capacity(usize::try_from(kept).unwrap_or(0));
        self.0.take(kept).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

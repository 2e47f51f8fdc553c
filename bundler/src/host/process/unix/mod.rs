//! A process and its children as a Unix process group.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod posix;

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid,
};
use same_file::Handle;

pub(crate) use self::kernel::scratch_file;
#[cfg(target_os = "linux")]
use self::linux as kernel;
#[cfg(not(target_os = "linux"))]
use self::posix as kernel;
use super::{Limits, Usage};

/// How long a linker gets to delete its own temporary files.
const TIME_TO_TIDY: Duration = Duration::from_millis(50);

/// The leader of a process group. It is reaped last, so that no other process can get its id while
/// signals are still sent to it.
pub(super) struct Tree {
    leader: Pid,
    /// Becomes readable when the leader ends, where the system has such a thing.
    exit: Option<OwnedFd>,
    /// Linux counts the memory that a process had before `exec`, which is ours, into its peak.
    /// A peak up to this size may be that.
    inherited_memory: u64,
    reaped: bool,
}

impl Tree {
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Self> {
        let leader = Pid::from_child(&spawn_with_stack(command.process_group(0), limits.stack)?);
        kernel::limit_processor_time(leader, limits);
        let (exit, inherited_memory) = (kernel::exit_event(leader), kernel::inherited_memory());
        Ok(Self { leader, exit, inherited_memory, reaped: false })
    }

    pub fn id(&self) -> u32 {
        self.leader.as_raw_pid().cast_unsigned()
    }

    /// Waits up to `time` for the leader to end, and leaves it unreaped.
    pub fn ends_within(&self, time: Duration) -> bool {
        if let Some(exit) = &self.exit {
            let mut events = [PollFd::new(exit, PollFlags::IN)];
            let timeout = Timespec::try_from(time).unwrap_or_default();
            return poll(&mut events, Some(&timeout)).is_ok_and(|ready| ready > 0);
        }
        std::thread::sleep(time / 4);
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        // An error comes up again in `reap`.
        !matches!(retry_on_intr(|| waitid(WaitId::Pid(self.leader), options)), Ok(None))
    }

    /// The leader's memory so far, in bytes.
    pub fn memory(&self) -> Option<u64> {
        kernel::memory(self.leader)
    }

    /// Ends whatever still runs.
    pub fn finish(mut self) -> io::Result<Usage> {
        self.reap()
    }

    fn reap(&mut self) -> io::Result<Usage> {
        signal(self.leader, Signal::KILL);
        self.reaped = true;
        let (status, usage) = retry_on_intr(|| wait4(self.leader))?;
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let peak = usage.ru_maxrss as u64 * unit;
        Ok(Usage {
            status,
            processor_time: duration(usage.ru_utime) + duration(usage.ru_stime),
            peak_memory: (peak > self.inherited_memory).then_some(peak),
        })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.reaped {
            self.reap().ok();
        }
    }
}

pub(super) fn spawn_with_stack(command: &mut Command, stack: u64) -> io::Result<Child> {
    // The child inherits its stack limit from us. To set it in the child would take a `fork`,
    // which costs a third of a short run.
    static OWN_LIMITS: Mutex<()> = Mutex::new(());
    let _turn = OWN_LIMITS.lock().unwrap_or_else(PoisonError::into_inner);
    let own = getrlimit(Resource::Stack);
    setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) }).ok();
    setrlimit(Resource::Stack, Rlimit { current: Some(allowed_stack(stack)), ..own }).ok();
    let spawned = command.spawn();
    setrlimit(Resource::Stack, own).ok();
    spawned
}

/// Waits for `child` to end, and leaves it unreaped.
pub(super) fn await_end(child: &Child) {
    await_process(Pid::from_child(child));
}

fn await_process(process: Pid) {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    retry_on_intr(|| waitid(WaitId::Pid(process), options)).ok();
}

pub(super) fn shell_status(status: ExitStatus) -> i32 {
    status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1)
}

/// `status` for a message. A signal comes with its name.
pub(crate) fn described(status: ExitStatus) -> String {
    status.to_string()
}

pub(super) fn stdout_is_stderr() -> bool {
    Handle::stdout().is_ok_and(|out| Handle::stderr().is_ok_and(|error| error == out))
}

/// Makes `command` start a process group, which [`end_all`] then ends as a whole.
pub(super) fn group(command: &mut Command) {
    command.process_group(0);
}

/// Ends the `children` and their groups, and leaves them unreaped.
pub(super) fn end_all(children: &[u32]) {
    let leaders = || children.iter().filter_map(|id| Pid::from_raw(id.cast_signed()));
    leaders().for_each(|leader| signal(leader, Signal::TERM));
    std::thread::sleep(TIME_TO_TIDY);
    for leader in leaders() {
        signal(leader, Signal::KILL);
        await_process(leader);
    }
}

fn signal(leader: Pid, signal: Signal) {
    kill_process_group(leader, signal).ok();
    // It may have left its group, or never have had one.
    kill_process(leader, signal).ok();
}

/// The stack that a solution really gets when `wanted` bytes are asked for.
pub(crate) fn available_stack(wanted: u64) -> u64 {
    // On macOS the size is linked into the program, and the linker's cap is the one that binds.
    if cfg!(target_vendor = "apple") {
        wanted.min(super::APPLE_STACK_LIMIT)
    } else {
        allowed_stack(wanted)
    }
}

/// As much of `wanted` as our hard limit on the stack allows.
fn allowed_stack(wanted: u64) -> u64 {
    getrlimit(Resource::Stack).maximum.map_or(wanted, |limit| limit.min(wanted))
}

/// Reaps `process`, and tells what it used. rustix has no call that does both.
fn wait4(process: Pid) -> Result<(ExitStatus, libc::rusage), Errno> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, and both pointers are valid for writing.
    let (reaped, usage) = unsafe {
        let mut usage = std::mem::zeroed();
        (libc::wait4(process.as_raw_nonzero().get(), &mut status, 0, &mut usage), usage)
    };
    if reaped == -1 {
        return Err(Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::CHILD));
    }
    Ok((ExitStatus::from_raw(status), usage))
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

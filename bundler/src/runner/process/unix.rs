//! A process and its children as a Unix process group.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::{Limits, Usage, kernel};

/// The leader of a process group. It is reaped last, so its id cannot pass to a stranger while
/// signals are still sent to it.
pub(super) struct Tree {
    leader: libc::pid_t,
    /// Becomes readable when the leader ends, where the system has such a thing.
    exit: Option<OwnedFd>,
    /// Linux counts the memory that a process had before `exec`, which is ours, into its peak.
    /// A peak up to this size may be that.
    inherited_memory: u64,
    reaped: bool,
}

impl Tree {
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Self> {
        // The child inherits its stack limit from us. To set it in the child would take a `fork`,
        // which costs a third of a short run.
        static OWN_LIMITS: Mutex<()> = Mutex::new(());
        let _turn = OWN_LIMITS.lock().unwrap_or_else(PoisonError::into_inner);
        let (own, wanted) = (stack_limit(), limit_for_stack(limits.stack));
        // SAFETY: each call only reads its arguments.
        unsafe {
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            libc::setrlimit(libc::RLIMIT_STACK, &wanted);
        }
        let spawned = command.process_group(0).spawn();
        // SAFETY: as above.
        unsafe { libc::setrlimit(libc::RLIMIT_STACK, &own) };
        let leader = spawned?.id().cast_signed();
        let (exit, inherited_memory) = (kernel::watch(leader, limits), kernel::inherited_memory());
        Ok(Self { leader, exit, inherited_memory, reaped: false })
    }

    /// Waits up to `time` for the leader to end, and leaves it unreaped.
    pub fn ends_within(&self, time: Duration) -> bool {
        if let Some(exit) = &self.exit {
            let mut event = libc::pollfd { fd: exit.as_raw_fd(), events: libc::POLLIN, revents: 0 };
            // SAFETY: `event` is one valid entry.
            return unsafe { libc::poll(&mut event, 1, time.as_millis() as libc::c_int) } > 0;
        }
        std::thread::sleep(time / 4);
        let (id, flags) =
            (self.leader as libc::id_t, libc::WEXITED | libc::WNOWAIT | libc::WNOHANG);
        // SAFETY: `info` may be all zeros, and is valid for writing. An error comes up again in `reap`.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            retry(|| libc::waitid(libc::P_PID, id, &mut info, flags)).is_err() || info.si_signo != 0
        }
    }

    /// The leader's memory so far, in bytes.
    pub fn memory(&self) -> Option<u64> {
        kernel::memory(self.leader)
    }

    pub fn kill(&self) {
        // SAFETY: `kill` takes no pointers. The second call reaches a leader that left its group.
        unsafe {
            libc::kill(-self.leader, libc::SIGKILL);
            libc::kill(self.leader, libc::SIGKILL);
        }
    }

    /// Ends whatever still runs.
    pub fn finish(mut self) -> io::Result<Usage> {
        self.reap()
    }

    fn reap(&mut self) -> io::Result<Usage> {
        self.kill();
        self.reaped = true;
        let mut status = 0;
        // SAFETY: `rusage` holds only integers.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are valid for writing.
        retry(|| unsafe { libc::wait4(self.leader, &mut status, 0, &mut usage) })?;
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let peak = usage.ru_maxrss as u64 * unit;
        Ok(Usage {
            status: ExitStatus::from_raw(status),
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

/// The stack that a solution really gets when `wanted` bytes are asked for.
#[allow(clippy::unnecessary_cast, reason = "`rlim_t` is not `u64` everywhere")]
pub(crate) fn available_stack(wanted: u64) -> u64 {
    // On macOS the size is linked into the program, and the linker's cap is the one that binds.
    if cfg!(target_vendor = "apple") {
        wanted.min(crate::executable::APPLE_STACK_LIMIT)
    } else {
        limit_for_stack(wanted).rlim_cur as u64
    }
}

fn stack_limit() -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `limit` is valid for writing.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    limit
}

fn limit_for_stack(wanted: u64) -> libc::rlimit {
    let limit = stack_limit();
    libc::rlimit { rlim_cur: limit.rlim_max.min(wanted as libc::rlim_t), ..limit }
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

//! A process and its children as a Unix process group.

use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::Usage;

/// The leader of a process group. It is reaped last, so its id cannot pass to a stranger while
/// signals are still sent to it.
pub(super) struct Tree {
    leader: libc::pid_t,
    /// Linux counts the memory that a process had before `exec`, which is a copy of ours, into
    /// its peak. A peak up to this size may be that copy's.
    inherited_memory: u64,
    reaped: bool,
}

impl Tree {
    pub fn spawn(mut command: Command, stack: u64) -> io::Result<Self> {
        let stack = stack_limit(stack);
        let prepare = move || {
            let no_core_dump = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: each call only reads its arguments.
            unsafe {
                libc::setrlimit(libc::RLIMIT_STACK, &stack);
                libc::setrlimit(libc::RLIMIT_CORE, &no_core_dump);
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            }
            Ok(())
        };
        // SAFETY: `prepare` makes plain system calls; it takes no lock and allocates nothing.
        unsafe { command.process_group(0).pre_exec(prepare) };
        let before = memory::inheritable();
        let leader = command.spawn()?.id().cast_signed();
        Ok(Self { leader, inherited_memory: before.max(memory::inheritable()), reaped: false })
    }

    /// Blocks until the leader has ended, and leaves it unreaped.
    pub fn await_exit(&self) {
        let mut info = MaybeUninit::<libc::siginfo_t>::zeroed();
        let (id, flags) = (self.leader as libc::id_t, libc::WEXITED | libc::WNOWAIT);
        // SAFETY: `info` is valid for writing. An error comes up again in `reap`.
        retry(|| unsafe { libc::waitid(libc::P_PID, id, info.as_mut_ptr(), flags) }).ok();
    }

    /// The leader's memory so far, in bytes.
    pub fn memory(&self) -> Option<u64> {
        memory::of(self.leader)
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
        stack_limit(wanted).rlim_cur as u64
    }
}

fn stack_limit(wanted: u64) -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `limit` is valid for writing.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
    limit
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

#[cfg(not(target_vendor = "apple"))]
mod memory {
    use std::fmt::Display;

    pub fn of(process: libc::pid_t) -> Option<u64> {
        status_field(process, "VmHWM:")
    }

    /// A fork copies our anonymous pages, and touches a few more on its way to `exec`.
    pub fn inheritable() -> u64 {
        status_field("self", "RssAnon:").map_or(0, |bytes| bytes + (2 << 20))
    }

    fn status_field(process: impl Display, name: &str) -> Option<u64> {
        let status = std::fs::read(format!("/proc/{process}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let value = status.lines().find_map(|line| line.strip_prefix(name))?;
        Some(value.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
    }
}

#[cfg(target_vendor = "apple")]
mod memory {
    pub fn of(process: libc::pid_t) -> Option<u64> {
        // SAFETY: the structure holds only integers, and is the one that this flavour fills in.
        unsafe {
            let mut info: libc::rusage_info_v0 = std::mem::zeroed();
            let code = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, (&raw mut info).cast());
            (code == 0).then_some(info.ri_resident_size)
        }
    }

    pub fn inheritable() -> u64 {
        0
    }
}

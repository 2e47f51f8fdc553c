//! What Linux offers beyond POSIX.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::OwnedFd;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{Pid, PidfdFlags, Resource, Rlimit, pidfd_open, prlimit};

use crate::host::process::{Limits, MB};
use crate::host::threads::cores;

/// Limits the processor time of `process`, so that it ends by itself if sente is killed.
pub(super) fn limit_processor_time(process: Pid, limits: Limits) {
    let seconds = Some((limits.time.as_secs().min(1 << 20) + 2) * cores() as u64);
    prlimit(Some(process), Resource::Cpu, Rlimit { current: seconds, maximum: seconds }).ok();
}

/// A descriptor that becomes readable when `process` ends.
pub(super) fn exit_event(process: Pid) -> Option<OwnedFd> {
    pidfd_open(process, PidfdFlags::empty()).ok()
}

/// The peak resident size of `process` so far.
pub(super) fn memory(process: Pid) -> Option<u64> {
    status(&format!("/proc/{}/status", process.as_raw_nonzero())).map(|(peak, _)| peak)
}

/// Our own peak, which the child that was just started begins with.
pub(super) fn inherited_memory() -> u64 {
    let Some((peak, current)) = status("/proc/self/status") else { return 0 };
    if peak > current + 4 * MB {
        // This resets the peak, for the sake of later children.
        fs::write("/proc/self/clear_refs", "5").ok();
    }
    // The kernel's counters lag by some pages for each core.
    peak + 2 * MB
}

/// A file with no name, in memory.
pub(crate) fn scratch_file() -> io::Result<File> {
    memfd_create("sente", MemfdFlags::CLOEXEC).map(File::from).or_else(|_| tempfile::tempfile())
}

/// The peak and the current resident size of a process.
fn status(path: &str) -> Option<(u64, u64)> {
    let mut buffer = [0; 8192];
    let length = File::open(path).ok()?.read(&mut buffer).ok()?;
    let text = String::from_utf8_lossy(&buffer[..length]);
    let field = |name: &str| {
        let value = text.lines().find_map(|line| line.strip_prefix(name))?;
        Some(value.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
    };
    field("VmHWM:").zip(field("VmRSS:"))
}

//! What Linux offers beyond POSIX.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{FromRawFd, OwnedFd};
use std::sync::LazyLock;

use super::{Limits, MB};

/// A descriptor that tells when `process` ends. Also makes it end by itself if sente is killed.
pub(super) fn watch(process: libc::pid_t, limits: Limits) -> Option<OwnedFd> {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| std::thread::available_parallelism().map_or(1, Into::into));
    let seconds = (limits.time.as_secs().min(1 << 20) as libc::rlim_t + 2) * *CORES as libc::rlim_t;
    let limit = libc::rlimit { rlim_cur: seconds, rlim_max: seconds };
    // SAFETY: `limit` is only read, and a descriptor that is returned is ours alone.
    unsafe {
        libc::prlimit(process, libc::RLIMIT_CPU, &limit, std::ptr::null_mut());
        let descriptor = libc::syscall(libc::SYS_pidfd_open, process, 0);
        (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as libc::c_int))
    }
}

pub(super) fn memory(process: libc::pid_t) -> Option<u64> {
    status(&format!("/proc/{process}/status")).map(|(peak, _)| peak)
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
pub(super) fn scratch_file() -> io::Result<File> {
    // SAFETY: the name is a C string, and a descriptor that is returned is ours alone.
    unsafe {
        let descriptor = libc::memfd_create(c"sente".as_ptr(), libc::MFD_CLOEXEC);
        if descriptor < 0 { tempfile::tempfile() } else { Ok(File::from_raw_fd(descriptor)) }
    }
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

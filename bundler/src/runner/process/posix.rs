//! What macOS and other Unix systems have in place of the calls in `linux.rs`.

use std::os::fd::OwnedFd;

use super::Limits;

pub(super) fn watch(_: libc::pid_t, _: Limits) -> Option<OwnedFd> {
    None
}

#[cfg(target_vendor = "apple")]
pub(super) fn memory(process: libc::pid_t) -> Option<u64> {
    // SAFETY: the structure holds only integers, and is the one that this flavour fills in.
    unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        let code = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, (&raw mut info).cast());
        (code == 0).then_some(info.ri_resident_size)
    }
}

#[cfg(not(target_vendor = "apple"))]
pub(super) fn memory(_: libc::pid_t) -> Option<u64> {
    None
}

pub(super) fn inherited_memory() -> u64 {
    0
}

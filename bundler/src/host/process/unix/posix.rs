//! What macOS and other Unix systems have in place of the calls in `linux.rs`.

use std::os::fd::OwnedFd;

use rustix::process::Pid;
pub(crate) use tempfile::tempfile as scratch_file;

use crate::host::process::Limits;

pub(super) fn limit_processor_time(_: Pid, _: Limits) {}

pub(super) fn exit_event(_: Pid) -> Option<OwnedFd> {
    None
}

#[cfg(target_vendor = "apple")]
pub(super) fn memory(process: Pid) -> Option<u64> {
    let process = process.as_raw_nonzero().get();
    // SAFETY: the structure holds only integers, and is the one that this flavour fills in.
    unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        let code = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, (&raw mut info).cast());
        (code == 0).then_some(info.ri_resident_size)
    }
}

#[cfg(not(target_vendor = "apple"))]
pub(super) fn memory(_: Pid) -> Option<u64> {
    None
}

pub(super) fn inherited_memory() -> u64 {
    0
}

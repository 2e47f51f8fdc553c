//! A process and its children as a Windows job object.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command};
use std::ptr::null;
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{GetProcessTimes, WaitForSingleObject};

use super::{Limits, Usage};

/// A job and its first process. Closing the job ends all of it, even when sente itself is killed.
pub(super) struct Tree {
    job: OwnedHandle,
    leader: Child,
}

impl Tree {
    /// The size of the stack is linked into a Windows program, so it is not set here.
    pub fn spawn(mut command: Command, _: Limits) -> io::Result<Self> {
        let job = new_job()?;
        let mut leader = command.spawn()?;
        // SAFETY: both handles are open.
        if unsafe { AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) } == 0 {
            let error = io::Error::last_os_error();
            // A process that has already ended cannot join a job, and has no need to.
            if leader.try_wait()?.is_none() {
                leader.kill()?;
                return Err(error);
            }
        }
        Ok(Self { job, leader })
    }

    /// Waits up to `time` for the leader to end.
    pub fn ends_within(&self, time: Duration) -> bool {
        // SAFETY: the handle is open. An error comes up again in `finish`.
        unsafe {
            WaitForSingleObject(self.leader.as_raw_handle(), time.as_millis() as u32)
                != WAIT_TIMEOUT
        }
    }

    /// The leader's memory so far, in bytes.
    pub fn memory(&self) -> Option<u64> {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and `counters` is valid for writing `size` bytes.
        let done =
            unsafe { K32GetProcessMemoryInfo(self.leader.as_raw_handle(), &mut counters, size) };
        (done != 0).then_some(counters.PeakWorkingSetSize as u64)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Ends whatever still runs.
    pub fn finish(mut self) -> io::Result<Usage> {
        self.kill();
        let status = self.leader.wait()?;
        let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
        let leader = self.leader.as_raw_handle();
        // SAFETY: the handle is open, and all four pointers are valid for writing.
        if unsafe { GetProcessTimes(leader, &mut created, &mut exited, &mut kernel, &mut user) }
            == 0
        {
            return Err(io::Error::last_os_error());
        }
        let processor_time = duration(kernel) + duration(user);
        Ok(Usage { status, processor_time, peak_memory: self.memory() })
    }
}

/// The stack that a solution really gets when `wanted` bytes are asked for.
pub(crate) fn available_stack(wanted: u64) -> u64 {
    wanted
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let job = unsafe { CreateJobObjectW(null(), null()) };
    if job.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is open, and nobody else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(job) };
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // The second flag keeps a crash from waiting on an error dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the handle is open, and `limits` is the structure that this class reads.
    let done = unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        )
    };
    if done == 0 { Err(io::Error::last_os_error()) } else { Ok(job) }
}

fn duration(time: FILETIME) -> Duration {
    let ticks = u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos(ticks * 100)
}

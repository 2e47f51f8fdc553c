//! A process and its children as a Windows job object.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
pub(crate) use tempfile::tempfile as scratch_file;
use windows_sys::Win32::Foundation::{
    CompareObjectHandles, FILETIME, STATUS_ACCESS_VIOLATION, STATUS_CONTROL_C_EXIT,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW, WAIT_TIMEOUT,
};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetExitCodeProcess, GetProcessTimes, INFINITE, OpenProcess, PROCESS_SYNCHRONIZE,
    PROCESS_TERMINATE, TerminateProcess, WaitForSingleObject,
};

use super::{Limits, Usage};

/// How long sente may take to hear a Ctrl-C that one of its children has heard.
const TIME_TO_HEAR: Duration = Duration::from_secs(1);

/// A job and its first process. Closing the job ends all of it, even when sente itself is killed.
pub(super) struct Tree {
    job: Box<dyn ChildWrapper>,
    leader: OwnedHandle,
}

impl Tree {
    /// The size of the stack is linked into a Windows program, so it is not set here.
    pub fn spawn(command: Command, _: Limits) -> io::Result<Self> {
        forbid_crash_dialogs();
        let job = CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        let leader =
            job.process_handle().ok_or(io::ErrorKind::Unsupported)?.try_clone_to_owned()?;
        Ok(Self { job, leader })
    }

    pub fn id(&self) -> u32 {
        self.job.id()
    }

    /// Waits up to `time` for the leader to end.
    pub fn ends_within(&self, time: Duration) -> bool {
        ends_within(self.leader.as_handle(), time.as_millis() as u32)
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

    /// Ends whatever still runs.
    pub fn finish(mut self) -> io::Result<Usage> {
        self.job.start_kill()?;
        let status = self.job.inner_mut().wait()?;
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

/// The size of the stack is linked into a Windows program, so it is not set here.
pub(super) fn spawn_with_stack(command: &mut Command, _: u64) -> io::Result<Child> {
    forbid_crash_dialogs();
    command.spawn()
}

/// Children inherit this mode, which keeps a crash from waiting on an error dialog.
fn forbid_crash_dialogs() {
    // SAFETY: the call takes no pointers.
    unsafe { SetErrorMode(SEM_NOGPFAULTERRORBOX) };
}

pub(super) fn await_end(child: &Child) {
    ends_within(child.as_handle(), INFINITE);
}

/// Ctrl-C reaches every process of the console, in no fixed order. If it is what ended `process`,
/// sente gets time to hear it too, so that this end is not reported as a crash.
fn ends_within(process: BorrowedHandle<'_>, milliseconds: u32) -> bool {
    let (handle, mut code) = (process.as_raw_handle(), 0);
    // SAFETY: the handle is open, and `code` is valid for writing. An error comes up again when the
    // process is waited for.
    unsafe {
        if WaitForSingleObject(handle, milliseconds) == WAIT_TIMEOUT {
            return false;
        }
        GetExitCodeProcess(handle, &mut code);
    }
    if code.cast_signed() == STATUS_CONTROL_C_EXIT {
        std::thread::sleep(TIME_TO_HEAR);
    }
    true
}

pub(super) fn shell_status(status: ExitStatus) -> i32 {
    status.code().unwrap_or(1)
}

/// `status` for a message. The code of a common crash comes with its meaning.
pub(crate) fn described(status: ExitStatus) -> String {
    let meaning = match status.code() {
        Some(STATUS_ACCESS_VIOLATION) => "access violation",
        Some(STATUS_ILLEGAL_INSTRUCTION) => "illegal instruction",
        Some(STATUS_INTEGER_DIVIDE_BY_ZERO) => "division by zero",
        // Despite its name, this is how both Rust and C++ abort.
        Some(STATUS_STACK_BUFFER_OVERRUN) => "abort",
        Some(STATUS_STACK_OVERFLOW) => "stack overflow",
        _ => return status.to_string(),
    };
    format!("{status} ({meaning})")
}

/// A pipe has no file's identity to compare, but `2>&1` gives two handles of one object.
pub(super) fn stdout_is_stderr() -> bool {
    // SAFETY: the call takes no pointers, and says no for a handle that is not open.
    unsafe { CompareObjectHandles(io::stdout().as_raw_handle(), io::stderr().as_raw_handle()) != 0 }
}

/// Does nothing: Ctrl-C reaches every process of the console, and Cargo keeps its children in a job.
pub(super) fn group(_: &mut Command) {}

/// Ends the `children`. The rest of a job ends when sente exits.
pub(super) fn end_all(children: &[u32]) {
    const PATIENCE_MS: u32 = 1_000;
    for &id in children {
        // SAFETY: no call takes a pointer. The handle is used only if it is open, and has one owner.
        unsafe {
            let handle = OpenProcess(PROCESS_TERMINATE | PROCESS_SYNCHRONIZE, 0, id);
            if !handle.is_null() {
                let process = OwnedHandle::from_raw_handle(handle);
                TerminateProcess(process.as_raw_handle(), 1);
                WaitForSingleObject(process.as_raw_handle(), PATIENCE_MS);
            }
        }
    }
}

/// The stack that a solution really gets when `wanted` bytes are asked for.
pub(crate) fn available_stack(wanted: u64) -> u64 {
    wanted
}

fn duration(time: FILETIME) -> Duration {
    let ticks = u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos(ticks * 100)
}

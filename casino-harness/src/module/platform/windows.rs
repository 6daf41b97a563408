//! Windows: the casino joins a job object that ends with it, and all that it starts later joins too.

use std::ffi::c_void;
use std::os::windows::process::CommandExt;
use std::panic::resume_unwind;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Weak;
use std::{io, thread};

use anyhow::Result;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Diagnostics::Debug::{
    EXCEPTION_EXECUTE_HANDLER, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

/// The usual names of the compilers for C and for C++.
pub const COMPILERS: [&str; 2] = ["gcc", "g++"];

/// Their options for a shared library that needs none of the compiler's DLLs.
pub const SHARED: &[&str] = &["-shared", "-static"];

/// The cleanup process stays out of the job, and out of the reach of Ctrl-C.
pub fn spawn_group_leader(command: &mut Command) -> io::Result<Child> {
    let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // Closing the job would end this process, so that is left to the system.
    std::mem::forget(job);
    Ok(leader)
}

/// A child joins the job by itself. It is only kept from Ctrl-C, which the casino handles.
pub fn join_group(command: &mut Command, _leader: &Child) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn set_up_group_leader() -> io::Result<()> {
    Ok(())
}

pub fn kill_group() {}

/// Windows has no Ctrl-Z that suspends.
pub fn forward_suspension(_leader: &Child, _terminal: Weak<TerminalGuard>) -> io::Result<()> {
    Ok(())
}

/// Runs a module with the stack that a judge on Linux would give it. The main thread has far less.
pub fn on_program_stack(play: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    const STACK_SIZE: usize = 8 << 20;
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_SIZE);
        let outcome = builder.spawn_scoped(scope, play)?.join();
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    })
}

/// Does nothing on Windows: the console is left as the module sets it.
pub struct TerminalGuard;

impl TerminalGuard {
    pub fn new() -> Self {
        Self
    }

    pub fn keep_usable(&self) {}
}

/// Lets a crash end this process at once, instead of opening a dialogue or a debugger.
pub fn set_up_host() {
    type Filter = extern "system" fn(*const c_void) -> i32;
    unsafe extern "system" {
        fn SetUnhandledExceptionFilter(filter: Filter) -> Option<Filter>;
    }
    extern "system" fn end_process(_exception: *const c_void) -> i32 {
        EXCEPTION_EXECUTE_HANDLER
    }
    // SAFETY: the filter has the signature that Windows asks for, and touches nothing.
    unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        SetUnhandledExceptionFilter(end_process);
    }
}

/// The name of the crash that ended a process, if one did.
pub fn crash_name(status: ExitStatus) -> Option<&'static str> {
    Some(match status.code()? {
        status::STATUS_ACCESS_VIOLATION => "access violation",
        status::STATUS_STACK_OVERFLOW => "stack overflow",
        status::STATUS_FLOAT_DENORMAL_OPERAND..=status::STATUS_INTEGER_OVERFLOW => {
            "arithmetic error"
        }
        status::STATUS_ILLEGAL_INSTRUCTION => "illegal instruction",
        status::STATUS_STACK_BUFFER_OVERRUN => "abort",
        _ => return None,
    })
}

/// # Safety
/// As for [`libloading::Library::new`].
pub unsafe fn open_library(path: &Path) -> Result<libloading::Library, libloading::Error> {
    // SAFETY: the caller's promise is the same.
    unsafe { libloading::Library::new(path) }
}

//! Unix: the processes that must end with the casino form a process group, which the cleanup
//! process leads.

use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Weak};
use std::{io, thread};

use anyhow::Result;
use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use rustix::ioctl::{NoArg, Opcode, ioctl};
use rustix::process::{Pid, Signal, getpid, kill_process, kill_process_group, setpgid};
use signal_hook::consts::{SIGHUP, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{TerminalGuard, job_control};

/// The usual names of the compilers for C and for C++.
pub const COMPILERS: [&str; 2] = ["cc", "c++"];

/// Their options for a shared library that acts as a program would: a module's symbols override the
/// C library's, and its calls to itself are optimised alike, so that they need as much stack.
pub const SHARED: &[&str] = if cfg!(target_vendor = "apple") {
    &["-shared"]
} else {
    &[
        "-shared",
        "-fPIC",
        "-fno-semantic-interposition",
        "-Wl,-Bsymbolic",
    ]
};

pub fn spawn_group_leader(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Keeps this process alive through the SIGHUP that its group gets if the casino dies while suspended.
pub fn set_up_group_leader() -> io::Result<()> {
    signal_hook::flag::register(SIGHUP, Arc::default()).map(drop)
}

/// With `Command::process_group`, the child would be started by `vfork`. If Ctrl-Z stopped it before
/// its `exec`, the casino could then neither stop nor go on.
pub fn join_group(command: &mut Command, leader: &Child) {
    let group = Pid::from_child(leader);
    // SAFETY: the closure makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(move || Ok(setpgid(None, Some(group))?)) };
}

/// Ends the group that this process leads, itself included.
pub fn kill_group() {
    let _ = kill_process_group(getpid(), Signal::KILL);
}

/// Makes the group stop and continue with the casino, for as long as `terminal` exists. The
/// terminal sends Ctrl-Z only to the casino's own group.
pub fn forward_suspension(leader: &Child, terminal: Weak<TerminalGuard>) -> io::Result<()> {
    if job_control::leads_session() {
        return Ok(());
    }
    let leader = Pid::from_child(leader);
    let mut signals = Signals::new([SIGTSTP])?;
    thread::Builder::new().spawn(move || {
        for terminal in signals.forever().map_while(|_| terminal.upgrade()) {
            let _ = kill_process_group(leader, Signal::STOP);
            // The leader has to clean up if the casino is killed now.
            let _ = kill_process(leader, Signal::CONT);
            terminal.restore_during(|| drop(emulate_default_handler(SIGTSTP)));
            let _ = kill_process_group(leader, Signal::CONT);
        }
    })?;
    Ok(())
}

/// Lets the module use the terminal, although its process group is not in the foreground.
///
/// The system stops such a process when it reads from its controlling terminal or changes the
/// settings, and under `stty tostop` also when it prints. `TIOCNOTTY` makes the terminal an ordinary
/// open file for this process, to which that rule does not apply.
pub fn set_up_host() {
    if let Ok(terminal) = File::open("/dev/tty") {
        // SAFETY: this request takes no argument.
        let _ = unsafe { ioctl(terminal, NoArg::<{ libc::TIOCNOTTY as Opcode }>::new()) };
    }
}

/// Runs a module on the main thread, as a kit's driver does. Its stack is set by `ulimit -s`.
pub fn on_program_stack(play: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    play()
}

/// The name of the crash that ended a process, if one did.
pub fn crash_name(status: ExitStatus) -> Option<&'static str> {
    Some(match Signal::from_named_raw(status.signal()?)? {
        Signal::SEGV => "segmentation fault",
        Signal::BUS => "bus error",
        Signal::FPE => "arithmetic error",
        Signal::ILL | Signal::TRAP => "illegal instruction",
        Signal::ABORT => "abort",
        _ => return None,
    })
}

/// Loads a library and resolves all its symbols now, preferring its own definitions.
///
/// # Safety
/// As for [`libloading::Library::new`].
pub unsafe fn open_library(path: &Path) -> Result<libloading::Library, libloading::Error> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    const OWN_NAMES_FIRST: i32 = libc::RTLD_DEEPBIND;
    #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
    const OWN_NAMES_FIRST: i32 = 0;
    // SAFETY: the caller's promise is the same.
    unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL | OWN_NAMES_FIRST) }.map(Into::into)
}

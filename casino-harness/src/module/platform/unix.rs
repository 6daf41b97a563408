//! Unix: the processes that must end with the casino form a process group, which the cleanup
//! process leads.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use rustix::process::getpgrp;
use rustix::termios::{self, LocalModes, OptionalActions, Termios};

/// The usual names of the compilers for C and for C++.
pub const COMPILERS: [&str; 2] = ["cc", "c++"];

/// Their options for a shared library in which a module's symbols override the C library's.
pub const SHARED: &[&str] = if cfg!(target_vendor = "apple") {
    &["-shared"]
} else {
    &["-shared", "-fPIC", "-Wl,-Bsymbolic"]
};

pub fn spawn_group_leader(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

pub fn join_group(command: &mut Command, leader: &Child) {
    command.process_group(leader.id() as i32);
}

/// Ends the group that this process leads, itself included.
pub fn kill_group() {
    // SAFETY: it takes no pointer.
    unsafe { libc::killpg(std::process::id() as i32, libc::SIGKILL) };
}

/// Lets the module use the terminal, although its process group is not in the foreground.
///
/// The system stops such a process when it reads from its controlling terminal or changes the
/// settings, and under `stty tostop` also when it prints. `TIOCNOTTY` makes the terminal an ordinary
/// open file for this process, to which that rule does not apply.
pub fn set_up_host() {
    if let Ok(terminal) = File::open("/dev/tty") {
        // SAFETY: the file is open, and this request takes no argument.
        unsafe { libc::ioctl(terminal.as_raw_fd(), libc::TIOCNOTTY as _) };
    }
}

/// Protects the terminal from a module that switches it to raw mode, as Pascal's unit `crt` does.
///
/// Raw mode turns off Ctrl-C and the translation of line ends, and a module that crashes or is
/// interrupted never switches it back. Other changes are left alone: they may be a pager's.
pub struct TerminalGuard {
    /// The settings at the start, if standard error is a terminal that was not in raw mode.
    original: Option<Termios>,
    was_raw: AtomicBool,
}

impl TerminalGuard {
    pub fn new() -> Self {
        Self {
            original: foreground_settings().filter(|settings| !is_raw(settings)),
            was_raw: AtomicBool::new(false),
        }
    }

    /// Turns Ctrl-C and the translation of line ends on again. The rest of raw mode stays.
    pub fn keep_usable(&self) {
        if let Some(original) = &self.original
            && let Some(mut settings) = foreground_settings().filter(is_raw)
        {
            self.was_raw.store(true, Relaxed);
            settings.local_modes |= LocalModes::ISIG;
            settings.output_modes = original.output_modes;
            let _ = termios::tcsetattr(io::stderr(), OptionalActions::Now, &settings);
        }
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        if let (Some(original), Some(settings)) = (&self.original, foreground_settings())
            && (self.was_raw.load(Relaxed) || is_raw(&settings))
        {
            let _ = termios::tcsetattr(io::stderr(), OptionalActions::Now, original);
        }
    }
}

/// The settings of the terminal on standard error, unless another job is in its foreground.
fn foreground_settings() -> Option<Termios> {
    let is_foreground = termios::tcgetpgrp(io::stderr()).ok()? == getpgrp();
    termios::tcgetattr(io::stderr())
        .ok()
        .filter(|_| is_foreground)
}

fn is_raw(settings: &Termios) -> bool {
    !settings.local_modes.contains(LocalModes::ISIG)
}

/// The name of the crash that ended a process, if one did.
pub fn crash_name(status: ExitStatus) -> Option<&'static str> {
    Some(match status.signal()? {
        libc::SIGSEGV => "segmentation fault",
        libc::SIGBUS => "bus error",
        libc::SIGFPE => "arithmetic error",
        libc::SIGILL | libc::SIGTRAP => "illegal instruction",
        libc::SIGABRT => "abort",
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

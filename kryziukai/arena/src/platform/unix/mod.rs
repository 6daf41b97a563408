//! Linux, macOS and other Unix systems.

#[cfg(target_os = "linux")]
mod orphans;

#[cfg(target_os = "linux")]
pub use orphans::Orphans;

use process_wrap::std::{CommandWrap, ProcessGroup};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::fs::File;
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};

pub const C_COMPILER: &str = "cc";
pub const CPP_COMPILER: &str = "c++";
pub const PYTHON: &str = "python3";

/// The command that runs a command line.
pub fn shell(command_line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command_line]);
    shell
}

/// The command in a process group of its own, which is killed as a whole and gets no Ctrl-C.
/// On Linux it is also killed when the thread that starts it ends, however that comes about.
pub fn in_own_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    command.wrap(
        process_wrap::std::PropagateThreadDeath::new(signal_hook::consts::SIGKILL)
            .expect("SIGKILL is a signal"),
    );
    command
}

/// Makes a pseudo-terminal the command's standard output, and returns the end to read from.
pub fn output_to_terminal(command: &mut Command) -> Option<File> {
    let terminal = rustix_openpty::openpty(None, None).ok()?;
    command.stdout(terminal.user);
    Some(terminal.controller.into())
}

/// What to put around a text that follows `start`, to keep it in one word.
pub fn quote_after(start: &str) -> &'static str {
    let mut open = None;
    let mut characters = start.chars();
    while let Some(character) = characters.next() {
        match (open, character) {
            (None | Some('"'), '\\') => _ = characters.next(),
            (None, '"' | '\'') => open = Some(character),
            (Some(quote), _) if quote == character => open = None,
            _ => {}
        }
    }
    if open.is_some() { "" } else { "'" }
}

/// The shell's error message, if it could not find or run the command.
pub fn why_not_run(_: &str, status: ExitStatus, last_error: Option<&str>) -> Option<String> {
    let never_ran = matches!(status.code(), Some(126 | 127));
    last_error.filter(|_| never_ran).map(String::from)
}

/// From now on, a signal that asks us to end only stores its number in `last`, and then sets `any`.
pub fn catch_signals(last: Arc<AtomicUsize>, any: Arc<AtomicBool>) -> io::Result<()> {
    let hangup = (!is_under_nohup()).then_some(SIGHUP);
    for signal in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup) {
        signal_hook::flag::register_usize(signal, last.clone(), signal as usize)?;
        signal_hook::flag::register(signal, any.clone())?;
    }
    Ok(())
}

/// Whether hang-ups are ignored, so that a long proof or match is meant to outlive its terminal.
/// The C library owns the signal handlers, so `rustix` cannot tell.
#[allow(unsafe_code)]
fn is_under_nohup() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only reads the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(test)]
#[test]
fn a_word_is_quoted_unless_it_is_in_quotes() {
    let starts = ["a ", "a '", r#"a "it's "#, r#"a "it's" "#, r"a \' "];
    assert_eq!(starts.map(quote_after), ["'", "", "", "'", "'"]);
}

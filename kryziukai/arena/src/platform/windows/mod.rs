//! Windows.

mod command_line;

use command_line::CommandLine;
use process_wrap::std::{CommandWrap, CreationFlags, JobObject};
use std::env;
use std::fs::File;
use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Gives a program a hidden console of its own, so that it neither gets our Ctrl-C nor changes our
/// screen's modes.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
/// The status of a command that is not found, in a batch file or from the stand-in for Python.
const NOT_FOUND: i32 = 9009;
const STATUS_DLL_NOT_FOUND: i32 = 0xc000_0135_u32.cast_signed();

pub const C_COMPILER: &str = "gcc";
pub const CPP_COMPILER: &str = "g++";
pub const PYTHON: &str = "python";

/// The command that runs a command line.
pub fn shell(command_line: &str) -> Command {
    let mut shell = Command::new(env::var_os("COMSPEC").unwrap_or("cmd.exe".into()));
    // No start-up script, no echo of a batch file's lines, and only the outer quotes removed.
    shell.args(["/d", "/q", "/s", "/c"]);
    shell.raw_arg(format!("\"{}\"", CommandLine::new(command_line)));
    shell
}

/// The command in a job object, which is killed as a whole, and which no descendant can leave.
pub fn in_own_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(CreationFlags(CREATE_NO_WINDOW));
    command.wrap(JobObject);
    command
}

/// Leaves the command as it is: a Windows console would rewrite the program's output.
pub fn output_to_terminal(_: &mut Command) -> Option<File> {
    None
}

/// What to put around a text that follows `start`, to keep it in one word.
pub fn quote_after(start: &str) -> &'static str {
    let is_in_quotes = start.matches('"').count() % 2 == 1 || start.ends_with('\'');
    if is_in_quotes { "" } else { "\"" }
}

/// Why the command never ran, if that is how it ended. For one that it cannot find, `cmd.exe` has
/// no status of its own, and its error message is in the user's language and code page.
pub fn why_not_run(command: &str, status: ExitStatus, last_error: Option<&str>) -> Option<String> {
    let command = CommandLine::new(command);
    match status.code()? {
        0 => None,
        STATUS_DLL_NOT_FOUND => Some("a DLL that it needs is not on the PATH".into()),
        _ if command.lacks_program() => Some(format!(
            "{}: not found",
            safe_output::escape(&command.program)
        )),
        NOT_FOUND => Some(last_error.unwrap_or("a command is not found").into()),
        _ => None,
    }
}

/// From now on, Ctrl-C and Ctrl-Break only store Unix's number for Ctrl-C in `last`, and set `any`.
pub fn catch_signals(last: Arc<AtomicUsize>, any: Arc<AtomicBool>) -> io::Result<()> {
    const SIGINT: usize = 2;
    let handler = move || {
        last.store(SIGINT, Ordering::SeqCst);
        any.store(true, Ordering::SeqCst);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

//! How the program ends.
//!
//! A subcommand returns its error and writes with `writeln!(…)?`, never with `println!`, which
//! panics on a closed pipe.
//!
//! | Status | Meaning |
//! |---|---|
//! | 0 | Done, or the output was closed |
//! | 1 | A [`Failure`] |
//! | 2 | Any other error: bad arguments, input or files |
//! | 128 + n | [`Interrupted`] by signal n |

use kryziukai_arena::signals::Interrupted;
use safe_output::escape;
use std::io::{self, Write};
use std::process::ExitCode;

/// The command worked, and its answer is no: for example, a certificate is invalid.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

/// Reports an error in one line on standard error, and gives the exit status.
pub fn status(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if !error.chain().any(is_closed_pipe) => {
            // If standard error is closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "kryziukai: {}", escape(format!("{error:#}")));
            ExitCode::from(match error.downcast_ref() {
                Some(Interrupted(signal)) => 128 + signal,
                None if error.is::<Failure>() => 1,
                None => 2,
            })
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    use kryziukai_engine::judge::Error;
    let broken = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    error.downcast_ref().is_some_and(broken)
        || error.downcast_ref().is_some_and(Error::is_closed_pipe)
}

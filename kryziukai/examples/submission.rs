//! The program that a judge gets as source: the protocol, with no command line.

use kryziukai_engine::judge::{Session, Settings};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let settings = Settings {
        interactive: io::stdin().is_terminal(),
        ..Settings::default()
    };
    match Session::new(settings, io::stdin().lock(), io::stdout(), io::stderr()).play() {
        Err(error) if !error.is_closed_pipe() => {
            let _ = writeln!(io::stderr(), "kryziukai: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

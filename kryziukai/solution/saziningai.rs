//! The declaration that the exercise's own judge wants: "I solved this task honestly."
//!
//! It goes to the file that the argument names, or else to standard output.

use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

/// The judge compares it letter by letter, so the exercise's spelling stays.
const DECLARATION: &str = "Aš sąžiningai isšprendžiau šį uždavinį.\n";

fn main() -> ExitCode {
    let written = match env::args_os().nth(1) {
        Some(path) => fs::write(path, DECLARATION),
        None => io::stdout().write_all(DECLARATION.as_bytes()),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(
                io::stderr(),
                "saziningai: cannot write the declaration: {error}"
            );
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

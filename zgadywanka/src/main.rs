//! `zgadywanka`: the optimal strategy on standard input and output.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use safe_output::escape_arguments;
use zga::judge::{exit_status, say, Error, Session};
use zga::{c_source, pascal_source};

/// Names the rank of each of nine random numbers as it arrives, with the best possible chance.
///
/// It reads numbers between 0 and 1, separated by spaces or lines, and writes one rank per line, 1 for
/// the smallest. A new game starts after every nine. Bad input ends it with status 2.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Options {
    /// Print the strategy as a stand-alone C module, and exit
    #[arg(long)]
    c_source: bool,

    /// Print the strategy as a stand-alone Pascal unit, and exit
    #[arg(long, conflicts_with = "c_source")]
    pascal_source: bool,
}

const EXAMPLES: &str = "Examples:
  zgadywanka                             type the numbers yourself
  echo 0.5 0.02 | zgadywanka             answers 5, then 1
  zgadywanka --c-source > zga.c          for a judge that takes only C or C++";

fn main() -> ExitCode {
    let options = Options::try_parse().unwrap_or_else(|error| escape_arguments(error).exit());
    if options.c_source {
        print(&c_source())
    } else if options.pascal_source {
        print(&pascal_source())
    } else {
        play()
    }
}

/// A bad line ends the program, but a person at a terminal is asked again.
fn play() -> ExitCode {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        say(format!(
            "type nine numbers between 0 and 1 to get their ranks; {end} ends"
        ));
    }
    let mut session = Session::new(io::stdin(), io::stdout());
    loop {
        match session.serve() {
            Err(Error::BadLine { cause, .. }) if is_typed => say(format!("{cause}; try again")),
            outcome => return exit_status(outcome),
        }
    }
}

fn print(source: &str) -> ExitCode {
    let written = io::stdout().write_all(source.as_bytes());
    exit_status(written.map_err(Into::into))
}

//! `zgadywanka`: the optimal strategy on standard input and output.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use zga::{c_source::c_source, judge};

/// Names the rank of each of nine random numbers as it arrives, with the best chance there is.
///
/// It reads a number between 0 and 1 a line and writes a rank a line, 1 for the smallest. A new
/// game starts after every nine. Bad input ends it with status 2.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Options {
    /// Print the strategy as a stand-alone C module, and exit
    #[arg(long)]
    c_source: bool,
}

const EXAMPLES: &str = r"Examples:
  zgadywanka                             type the numbers yourself
  printf '0.5\n0.02\n' | zgadywanka      answers 5, then 1
  zgadywanka --c-source > zga.c          for a judge that takes only C or C++";

fn main() -> ExitCode {
    if Options::parse().c_source {
        judge::exit_status(
            io::stdout()
                .write_all(c_source().as_bytes())
                .map_err(Into::into),
        )
    } else {
        judge::run()
    }
}

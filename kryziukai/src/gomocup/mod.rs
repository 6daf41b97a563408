//! `kryziukai gomocup`: our engine on the Gomocup (Piskvork) protocol.
//!
//! One thread reads a command, carries it out, and only then reads the next. Whatever arrives in
//! the meantime waits in the pipe, so no command is ever dropped.

mod brain;
mod info;
mod point;
mod stones;

pub use point::Point;

use crate::args::ThreadsArg;
use anyhow::ensure;
use brain::{Brain, Reply};
use kryziukai_engine::judge::Lines;
use std::io::{self, BufRead, Write};
use std::path::Path;

/// The protocol is for five in a row.
pub const K: usize = 5;

/// So many unknown commands in a row are junk. An extension may list a whole board, of 100 cells.
const MOST_UNKNOWN: u32 = 1000;

const EXAMPLES: &str = "\
A copy or a link of this program whose name starts with pbrain- does this without arguments.

Example:
  printf 'START 10\\nINFO timeout_turn 100\\nBEGIN\\nEND\\n' | kryziukai gomocup";

/// Play five in a row by the Gomocup (Piskvork) protocol
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    threads: ThreadsArg,
}

/// Whether the program was started as Gomocup managers start one: as `pbrain-…`, and no more.
pub fn is_implied() -> bool {
    let mut arguments = std::env::args_os();
    let program = arguments.next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b"pbrain-") && arguments.next().is_none()
}

/// Answers commands on the standard streams.
pub fn run(args: Args) -> anyhow::Result<()> {
    let brain = Brain::new(args.threads.options());
    serve(brain, io::stdin().lock(), io::stdout())
}

fn serve(mut brain: Brain, input: impl BufRead, mut output: impl Write) -> anyhow::Result<()> {
    let (mut lines, mut unknown) = (Lines::new(input), 0);
    while let Some(line) = lines.next().transpose()? {
        let number = lines.number();
        // No manager sends such bytes, and answering a stream of junk line by line helps nobody.
        let is_text = !line.contains(|c: char| c.is_control() && c != '\t');
        ensure!(is_text, "line {number}: the input is not text");
        let reply = brain.obey(&line);
        unknown = if matches!(reply, Ok(Reply::Unknown(_))) {
            unknown + 1
        } else {
            0
        };
        ensure!(
            unknown < MOST_UNKNOWN,
            "line {number}: {unknown} lines in a row were not Gomocup commands"
        );
        match reply {
            Ok(Reply::Silence) => continue,
            Ok(Reply::End) => break,
            Ok(Reply::Line(text)) => writeln!(output, "{text}")?,
            Ok(Reply::Unknown(cause)) => writeln!(output, "UNKNOWN {cause}")?,
            Err(error) => writeln!(output, "ERROR {error:#}")?,
        }
        output.flush()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;

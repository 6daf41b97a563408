//! Our engine on the Gomocup (Piskvork) protocol, <https://plastovicka.github.io/protocl2en.htm>,
//! with those of Yixin-Board's extensions that a game needs.
//!
//! Commands are carried out one by one in the order of their arrival, so none is dropped. Another
//! thread reads ahead for those that cannot wait: `END`, and `STOP` or `YXSTOP`.

mod brain;
mod inbox;
mod info;
mod search;
mod stones;

pub use brain::Brain;

use anyhow::ensure;
use brain::Response;
use inbox::Inbox;
use kryziukai_arena::gomocup::{K, Point};
use std::io::{Read, Write};

/// The most lines in a row without a command. More cannot come from a manager.
const MAX_UNKNOWN_LINES: u32 = 10_000;

/// Answers a manager's commands until they end.
pub fn serve(
    mut brain: Brain,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> anyhow::Result<()> {
    let inbox = Inbox::open(input)?;
    let mut unknown_lines = 0;
    while let Some(line) = inbox.next()? {
        let response = brain.handle_line(&line.text, &line.stop);
        unknown_lines = match response {
            Ok(Response::Unknown(_) | Response::InBlock) => unknown_lines + 1,
            _ => 0,
        };
        ensure!(
            unknown_lines < MAX_UNKNOWN_LINES,
            "line {}: {unknown_lines} lines in a row were not Gomocup commands",
            line.number
        );
        match response {
            Ok(Response::Silence | Response::InBlock) => continue,
            Ok(Response::End) => break,
            Ok(Response::Move(_)) if inbox.is_cancelled() => break,
            Ok(Response::Move(point)) => writeln!(output, "{point}")?,
            Ok(Response::Line(text)) => writeln!(output, "{text}")?,
            Ok(Response::Unknown(cause)) => writeln!(output, "UNKNOWN {cause}")?,
            Err(error) => writeln!(output, "ERROR {error:#}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// A line's first word in capitals, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

#[cfg(test)]
mod tests;

//! The threads that read what an external program prints, in bounded memory.
//!
//! Each line is stamped with its time of arrival, so a busy referee never costs the program time.

use super::clock::Moment;
use super::{Foul, MessageLog};
use kryziukai_engine::judge::{Error, Lines};
use std::io::{BufReader, ErrorKind, Read};
use std::sync::mpsc::SyncSender;

/// The most output in one game on the judge's protocol. More is a flood.
const MAX_OUTPUT: u64 = 4 << 20;

/// A line and when it came.
pub type Received = (Moment, Result<String, Foul>);

/// Passes on every line.
pub fn forward_moves(stdout: impl Read, sender: &SyncSender<Received>) -> Option<()> {
    let mut output = BufReader::new(stdout).take(MAX_OUTPUT);
    Lines::new(&mut output).try_for_each(|line| forward(line, sender))?;
    if output.limit() == 0 {
        sender.send((Moment::now(), Err(Foul::Flood))).ok()?;
    }
    Some(())
}

/// Passes on a Gomocup program's replies. Its `MESSAGE` and `DEBUG` lines go to the log at once,
/// so that it never blocks on a full pipe.
pub fn forward_replies(
    stdout: impl Read,
    sender: &SyncSender<Received>,
    log: &MessageLog,
) -> Option<()> {
    Lines::truncating(usize::MAX, BufReader::new(stdout)).try_for_each(|line| match line {
        Ok(text) if starts_with_any(&text, &["MESSAGE", "DEBUG"]) => {
            log.push(&text);
            Some(())
        }
        line => forward(line, sender),
    })
}

/// Logs standard error, on which a program may print anything.
pub fn drain(stderr: impl Read, log: &MessageLog) {
    for line in Lines::truncating(usize::MAX, BufReader::new(stderr)) {
        match line {
            Ok(text) => log.push(&text),
            Err(error) if is_blank_flood(&error) => {}
            Err(_) => return,
        }
    }
}

/// Whether a line starts with one of these keywords, in any case.
pub fn starts_with_any(text: &str, keywords: &[&str]) -> bool {
    keywords.iter().any(|keyword| {
        let start = text.get(..keyword.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(keyword))
    })
}

fn forward(line: Result<String, Error>, sender: &SyncSender<Received>) -> Option<()> {
    let line = match line {
        Ok(text) => Ok(text),
        Err(Error::Line(_, cause)) => Err(cause.into()),
        Err(error) if is_blank_flood(&error) => Err(Foul::Flood),
        Err(_) => return None,
    };
    sender.send((Moment::now(), line)).ok()
}

fn is_blank_flood(error: &Error) -> bool {
    matches!(error, Error::Io(cause) if cause.kind() == ErrorKind::InvalidData)
}

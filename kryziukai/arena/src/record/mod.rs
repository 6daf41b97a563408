//! Games on file, one JSON line each.
//!
//! A full disk or a power cut can leave half a line in a file. Reading skips such a line and keeps
//! the other games. It gives up only after a long stretch without any game.

mod recorder;

pub use recorder::Recorder;

use anyhow::{anyhow, bail};
pub use kryziukai_coach::record::Record;
use kryziukai_coach::record::games_in_line;
use kryziukai_engine::judge::{Error, Lines};
use kryziukai_rules::Board;
use safe_output::escape;
use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;

const LONGEST_LINE: usize = 1 << 20;
/// A file with more bad lines in a row is not a record.
const MAX_BAD_LINES: usize = 1000;
/// Nor is a file with more bytes between two games.
const MAX_JUNK_BYTES: u64 = 16 << 20;

/// A game of a file.
#[derive(Debug)]
pub struct Entry {
    /// Its place among the file's games, from 1.
    pub number: u64,
    /// The game as it is stored.
    pub record: Record,
    /// The board at its end.
    pub board: Board,
}

/// Hands each game of a file to `take`, and names each bad line on standard error. The name `-`
/// stands for standard input. Returns the number of bad lines, and fails if there is no game.
pub fn read(path: &Path, take: impl FnMut(Entry) -> anyhow::Result<()>) -> anyhow::Result<u64> {
    let mut skipped = 0;
    let warn = |fault: &str| {
        skipped += 1;
        // A closed standard error must not stop the reading.
        let _ = writeln!(io::stderr(), "kryziukai: {path:?}: skipped {fault}");
    };
    if path == Path::new("-") {
        read_from(io::stdin(), take, warn)?;
    } else {
        read_from(File::open(path)?, take, warn)?;
    }
    Ok(skipped)
}

fn read_from(
    source: impl Read,
    mut take: impl FnMut(Entry) -> anyhow::Result<()>,
    mut warn: impl FnMut(&str),
) -> anyhow::Result<()> {
    let left = Cell::new(MAX_JUNK_BYTES);
    let mut lines = Lines::up_to(
        LONGEST_LINE,
        BufReader::new(LimitedReader {
            source,
            left: &left,
        }),
    );
    // The faults since the last game. They are reported later, so that a file of junk gets one error.
    let mut faults = Vec::new();
    let mut number = 0;
    while let Some(line) = lines.next() {
        for game in games_or_faults(line)? {
            match game {
                Ok((record, board)) => {
                    faults.drain(..).for_each(|fault: String| warn(&fault));
                    left.set(MAX_JUNK_BYTES);
                    number += 1;
                    take(Entry {
                        number,
                        record,
                        board,
                    })?;
                }
                Err(cause) => faults.push(format!("line {}: {}", lines.number(), escape(&cause))),
            }
        }
        if faults.len() > MAX_BAD_LINES {
            bail!(
                "{}; gave up after {MAX_BAD_LINES} bad lines in a row",
                faults[0]
            );
        }
    }
    let first = faults
        .first()
        .map(|fault| format!("{fault}; "))
        .unwrap_or_default();
    if left.get() == 0 {
        bail!(
            "{first}gave up after {} MB without a game",
            MAX_JUNK_BYTES >> 20
        );
    } else if number == 0 {
        bail!("{first}it holds no games");
    }
    faults.iter().for_each(|fault| warn(fault));
    Ok(())
}

/// What a line holds. Fails only if nothing more can be read.
fn games_or_faults(
    line: Result<String, Error>,
) -> anyhow::Result<Vec<Result<(Record, Board), String>>> {
    match line {
        Ok(line) => Ok(Vec::from_iter(
            games_in_line(&line)
                .into_iter()
                .map(|game| game.map_err(|fault| fault.to_string())),
        )),
        Err(Error::Line(_, cause)) => Ok(vec![Err(cause.to_string())]),
        Err(error) => Err(anyhow!(error)),
    }
}

/// Like [`Read::take`], but its limit can be raised while another value owns the reader.
struct LimitedReader<'a, R> {
    source: R,
    left: &'a Cell<u64>,
}

impl<R: Read> Read for LimitedReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.by_ref().take(self.left.get()).read(buffer)?;
        self.left.set(self.left.get() - count as u64);
        Ok(count)
    }
}

/// A time as records and summaries have it: milliseconds, to one decimal place.
pub fn millis(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e4).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use kryziukai_rules::notation::{parse_game, parse_moves};

    fn record() -> Record {
        let board = parse_moves(parse_game("3 3 2").unwrap(), "1,1 3,3 2,1").unwrap();
        Record::ended(&board, ["Žemyna", "b"], None).unwrap()
    }

    /// The number of games and the warnings, or the refusal.
    fn outcome(source: impl Read) -> Result<(u64, Vec<String>), String> {
        let mut games = 0;
        let mut warnings = Vec::new();
        let take = |entry: Entry| {
            games = entry.number;
            Ok(())
        };
        let ending = read_from(source, take, |fault| warnings.push(fault.to_owned()));
        ending
            .map(|()| (games, warnings))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_line_torn_anywhere_costs_no_other_game() {
        let line = record().to_line();
        let file = tempfile::NamedTempFile::new().unwrap();
        for length in 1..line.len() {
            let torn = [line.as_bytes(), b"\r\n", &line.as_bytes()[..length]].concat();
            std::fs::write(&file, &torn).unwrap();
            Recorder::open(file.path(), &[])
                .unwrap()
                .append(&record())
                .unwrap();
            let glued = [&torn, line.as_bytes()].concat();
            for bytes in [std::fs::read(&file).unwrap(), glued] {
                let (games, warnings) = outcome(&bytes[..]).unwrap();
                assert_eq!((games, warnings.len()), (2, 1), "{warnings:?}");
                assert!(warnings[0].starts_with("line 2: "), "{warnings:?}");
            }
        }
    }

    #[test]
    fn a_run_of_zeros_is_one_bad_line() {
        let text = format!(
            "{}\n{}\n\x1a",
            "\0".repeat(2 * LONGEST_LINE),
            record().to_line()
        );
        let (games, warnings) = outcome(text.as_bytes()).unwrap();
        assert_eq!((games, warnings.len()), (1, 1));
    }

    #[test]
    fn what_is_no_record_is_refused_at_a_stated_limit() {
        let utf16: Vec<_> = record()
            .to_line()
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for (refusal, cause) in [
            (outcome(io::repeat(0)), "16 MB without a game"),
            (outcome(io::repeat(b'\n')), "blank lines in a row"),
            (outcome("junk\n".repeat(2000).as_bytes()), "1000 bad lines"),
            (outcome(&utf16[..]), "line 1: not UTF-8 text"),
            (outcome(io::empty()), "no games"),
        ] {
            assert!(refusal.as_ref().unwrap_err().contains(cause), "{refusal:?}");
        }
    }
}

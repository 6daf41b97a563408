//! The games of a replay, in bounded memory.
//!
//! They are copied as they are read, to a temporary file if there are many. So the source may be a
//! pipe, or a record that is still growing.

use kryziukai_arena::record::Record;
use kryziukai_rules::Board;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, SeekFrom, Write};
use tempfile::SpooledTempFile;

const MAX_IN_MEMORY: usize = 4 << 20;

/// Games by their index, from 0.
pub struct GameList {
    lines: BufWriter<SpooledTempFile>,
    /// Where each game's line starts, and where the next would.
    offsets: Vec<u64>,
}

impl GameList {
    pub fn new() -> GameList {
        GameList {
            lines: BufWriter::new(SpooledTempFile::new(MAX_IN_MEMORY)),
            offsets: vec![0],
        }
    }

    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    /// Adds a game. It must not be called after [`GameList::get`].
    pub fn push(&mut self, record: &Record) -> io::Result<()> {
        let line = record.to_line() + "\n";
        self.offsets
            .push(self.offsets[self.len()] + line.len() as u64);
        self.lines.write_all(line.as_bytes())
    }

    /// A game, and the board at its end.
    pub fn get(&mut self, index: usize) -> anyhow::Result<(Record, Board)> {
        self.lines.seek(SeekFrom::Start(self.offsets[index]))?;
        let mut line = String::new();
        BufReader::new(self.lines.get_mut()).read_line(&mut line)?;
        Ok(Record::parse(&line)?)
    }
}

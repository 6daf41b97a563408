//! Games on file, one JSON line each.

use anyhow::{Context, bail, ensure};
use kryziukai_engine::judge::{Lines, cell_at};
use kryziukai_engine::rules::{Board, Game, Mark, Outcome};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufRead, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;

/// The format that is written, and the only one that is read.
pub const VERSION: u32 = 1;
const LONGEST_LINE: usize = 1 << 20;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    /// The game's number in its match, from 1.
    pub game: u64,
    pub width: usize,
    pub height: usize,
    pub k: usize,
    pub x: String,
    pub o: String,
    /// How many of the moves the referee made.
    pub opening: usize,
    /// Column and row, from 1.
    pub moves: Vec<[usize; 2]>,
    /// The time of each move after the opening.
    pub times_ms: Vec<f64>,
    pub result: Winner,
    /// The loser's foul, if the game was not played out.
    pub forfeit: Option<String>,
    pub notes: Vec<String>,
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    X,
    O,
    Draw,
}

impl From<Outcome> for Winner {
    fn from(outcome: Outcome) -> Winner {
        match outcome {
            Outcome::Won(Mark::X) => Winner::X,
            Outcome::Won(Mark::O) => Winner::O,
            Outcome::Drawn => Winner::Draw,
        }
    }
}

impl Record {
    /// The board at the end, if the moves are legal and lead to the result.
    fn board(&self) -> anyhow::Result<Board> {
        let mut board = Board::new(Game::new(self.width, self.height, self.k)?);
        for &[column, row] in &self.moves {
            board.play(cell_at(board.game(), column, row)?)?;
        }
        let by_forfeit = self
            .forfeit
            .as_ref()
            .map(|_| Outcome::Won(!board.to_move()));
        let result = board.outcome().or(by_forfeit).map(Winner::from);
        ensure!(
            result == Some(self.result),
            "the moves do not lead to the result"
        );
        Ok(board)
    }

    fn parse(line: &str) -> anyhow::Result<(Record, Board)> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let Header { version } = serde_json::from_str(line).context("not a game record")?;
        if version != VERSION {
            bail!("the record has format version {version}, and only {VERSION} can be read");
        }
        let record: Record = serde_json::from_str(line).context("not a game record")?;
        let board = record.board()?;
        Ok((record, board))
    }
}

/// The games of a record file, each with its final board.
pub fn read(reader: impl BufRead) -> impl Iterator<Item = anyhow::Result<(Record, Board)>> {
    let mut lines = Lines::up_to(LONGEST_LINE, reader);
    std::iter::from_fn(move || {
        let line = lines.next()?.map_err(anyhow::Error::from);
        let place = || format!("line {}", lines.number());
        Some(line.and_then(|line| Record::parse(&line).with_context(place)))
    })
}

/// A record file that grows by a game at a time.
#[derive(Debug)]
pub struct Recorder(File);

impl Recorder {
    /// Opens or creates the file, and ends its last line if that was left open.
    pub fn open(path: &Path) -> io::Result<Recorder> {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        let mut last = *b"\n";
        if let Some(offset) = file.metadata()?.len().checked_sub(1) {
            file.read_exact_at(&mut last, offset)?;
        }
        if last != *b"\n" {
            file.write_all(b"\n")?;
        }
        Ok(Recorder(file))
    }

    /// Adds a game in one write, so that an interrupted match leaves whole lines.
    pub fn append(&mut self, record: &Record) -> io::Result<()> {
        let line = serde_json::to_string(record)? + "\n";
        self.0.write_all(line.as_bytes())
    }
}

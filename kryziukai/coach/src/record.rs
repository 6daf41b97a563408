//! The record of a game: one line of JSON. `docs/referee.md` describes its fields.

use crate::ruling;
use kryziukai_rules::notation::cell_at;
use kryziukai_rules::{BadInput, Board, Cell, Game, Mark, Outcome};
use serde::{Deserialize, Serialize};

/// The format that is written, and the only one that is read.
pub const VERSION: u32 = 1;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The format: [`VERSION`].
    pub version: u32,
    /// The game's number in its match, from 1.
    pub game: u64,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// How many marks in a row win.
    pub k: usize,
    /// The name of the player that moved first.
    pub x: String,
    /// The name of the player that moved second.
    pub o: String,
    /// How many of the moves the referee made.
    pub opening: usize,
    /// Column and row, from 1.
    pub moves: Vec<[usize; 2]>,
    /// The time of each move after the opening, or nothing if the game was not timed.
    pub times_ms: Vec<f64>,
    /// Who won.
    pub result: Winner,
    /// The loser's foul, if a foul ended the game.
    pub forfeit: Option<String>,
    /// What else the referee noticed.
    pub notes: Vec<String>,
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// The player that moved first.
    X,
    /// The player that moved second.
    O,
    /// Nobody.
    Draw,
}

/// Why a line is not the record of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRecord {
    /// It is not JSON, or lacks a field.
    #[error("not a game record: {0}")]
    Syntax(String),
    /// It is in another encoding, or is not text at all.
    #[error("not UTF-8 text")]
    Encoding,
    /// It is in another format.
    #[error("the record has format version {0}, and only {VERSION} can be read")]
    Version(u32),
    /// The board or a move breaks the rules.
    #[error(transparent)]
    Rules(#[from] BadInput),
    /// The opening is longer than the game.
    #[error("its opening has {opening} moves, but the whole game has only {moves}")]
    Opening {
        /// The record's `opening`.
        opening: usize,
        /// The number of its moves.
        moves: usize,
    },
    /// The result is not the board's.
    #[error("the moves do not lead to the result")]
    Result,
}

impl From<serde_json::Error> for BadRecord {
    fn from(error: serde_json::Error) -> BadRecord {
        // To the parser every line is the first, which would contradict the reader's own count.
        BadRecord::Syntax(error.to_string().replace("line 1 column", "column"))
    }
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
    /// The record of an untimed game between these players, or `None` while it goes on.
    pub fn of(board: &Board, x: &str, o: &str) -> Option<Record> {
        Record::ended(board, [x, o], None)
    }

    /// The same for a game that may have ended at a foul by the side to move.
    pub fn ended(board: &Board, [x, o]: [&str; 2], forfeit: Option<String>) -> Option<Record> {
        Some(Record {
            version: VERSION,
            game: 1,
            width: board.game().width(),
            height: board.game().height(),
            k: board.game().k(),
            x: x.into(),
            o: o.into(),
            opening: 0,
            moves: board.moves().iter().copied().map(coordinates).collect(),
            times_ms: Vec::new(),
            result: ruling::outcome(board, forfeit.is_some())?.into(),
            forfeit,
            notes: Vec::new(),
        })
    }

    /// Reads one line, and returns the record with the board at its end.
    pub fn parse(line: &str) -> Result<(Record, Board), BadRecord> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let Header { version } = serde_json::from_str(line).map_err(|error| {
            // What is not UTF-8 has been read as U+FFFD, and UTF-16 is full of zeros.
            let is_garbled = line.contains(['\u{fffd}', '\0']);
            if is_garbled {
                BadRecord::Encoding
            } else {
                error.into()
            }
        })?;
        if version != VERSION {
            return Err(BadRecord::Version(version));
        }
        let record: Record = serde_json::from_str(line)?;
        let board = record.board()?;
        Ok((record, board))
    }

    /// The record as one line, without a line end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }

    /// The board at the end, if the moves are legal, include the opening and lead to the result.
    fn board(&self) -> Result<Board, BadRecord> {
        let (opening, moves) = (self.opening, self.moves.len());
        if opening > moves {
            return Err(BadRecord::Opening { opening, moves });
        }
        let game = Game::new(self.width, self.height, self.k).map_err(BadInput::Game)?;
        let mut board = Board::new(game);
        for &[column, row] in &self.moves {
            let cell = cell_at(game, column, row)?;
            board.play(cell).map_err(BadInput::Illegal)?;
        }
        let result = ruling::outcome(&board, self.forfeit.is_some()).map(Winner::from);
        (result == Some(self.result))
            .then_some(board)
            .ok_or(BadRecord::Result)
    }
}

/// A cell as JSON has it: column and row, from 1.
pub fn coordinates(cell: Cell) -> [usize; 2] {
    [cell.column() + 1, cell.row() + 1]
}

/// The games of a line, each as a record or an error.
///
/// A line normally holds one game. But when a write was cut short, the next record was appended to
/// the same line. Such a line is split wherever a record starts, which saves the later games.
pub fn games_in_line(line: &str) -> Vec<Result<(Record, Board), BadRecord>> {
    /// No string in a record can hold this, as its quotes would be escaped.
    const START: &str = r#"{"version":"#;
    let whole = Record::parse(line);
    let mut cuts: Vec<_> = line.match_indices(START).map(|(at, _)| at).collect();
    cuts.retain(|&at| at > 0);
    if whole.is_ok() || cuts.is_empty() {
        return vec![whole];
    }
    let cuts = [&[0], &cuts[..], &[line.len()]].concat();
    let pieces = cuts.windows(2).map(|ends| &line[ends[0]..ends[1]]);
    pieces.map(Record::parse).collect()
}

/// Each game of a record file, as a record or an error, with the number of its line from 1.
pub fn games(text: &str) -> impl Iterator<Item = (usize, Result<(Record, Board), BadRecord>)> {
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let numbered = (1..).zip(lines.map(move |line| line.trim_matches(is_padding)));
    numbered
        .filter(|(_, line)| !line.is_empty())
        .flat_map(|(number, line)| std::iter::repeat(number).zip(games_in_line(line)))
}

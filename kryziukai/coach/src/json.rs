//! The JSON form of an analysis and of a review, for the program and the page alike.
//!
//! A cell is `[column, row]`, counted from 1. A field that does not apply is `null`.
//!
//! ```
//! use kryziukai_coach::{Analysis, json::AnalysisJson};
//! use kryziukai_engine::judge::{parse_game, parse_moves};
//!
//! let board = parse_moves(parse_game("3 3 1")?, "2,2")?;
//! let json = serde_json::json!(AnalysisJson::from(&Analysis::new(&board)));
//! assert_eq!([&json["to_move"], &json["value"], &json["text"]], ["o", "loss", "lost"]);
//! # Ok::<(), kryziukai_engine::judge::BadInput>(())
//! ```

use crate::record::coordinates;
use crate::{Analysis, Mistake, Review, Worth, value_name};
use kryziukai_rules::Cell;
use serde::Serialize;

/// A position's worth for the side to move, the best line, and the worth of each free cell.
#[derive(Debug, Serialize)]
pub struct AnalysisJson {
    game: String,
    to_move: String,
    #[serde(flatten)]
    worth: WorthJson,
    line: Vec<[usize; 2]>,
    cells: Vec<CellJson>,
}

#[derive(Debug, Serialize)]
struct CellJson {
    cell: [usize; 2],
    #[serde(flatten)]
    worth: WorthJson,
}

/// A cell that has not been looked at yet has the value `unknown` and no estimate.
#[derive(Debug, Serialize)]
struct WorthJson {
    value: &'static str,
    moves: Option<u8>,
    exact: Option<bool>,
    estimate: Option<f64>,
    /// The same in words, such as "win in at most 7".
    text: String,
}

/// The mistakes in one game or in several.
#[derive(Debug, Serialize)]
pub struct ReviewJson {
    /// The mistakes, game by game.
    pub mistakes: Vec<MistakeJson>,
    /// The number of games reviewed.
    pub games: u64,
    /// The number of damaged lines in the record, each of which may have held a game.
    pub skipped_lines: u64,
    /// Whether no mistake can be missing: every position was proved, and no line was skipped.
    pub proved: bool,
}

/// A [`Mistake`], with the number of its game.
#[derive(Debug, Serialize)]
pub struct MistakeJson {
    game: u64,
    r#move: usize,
    side: String,
    cell: [usize; 2],
    from: &'static str,
    to: &'static str,
    better: Vec<[usize; 2]>,
    proved: bool,
    refutation: Vec<[usize; 2]>,
    /// The same in words, such as "move 2 turned a draw into a loss; 2,2 held".
    text: String,
}

impl From<&Analysis> for AnalysisJson {
    fn from(analysis: &Analysis) -> AnalysisJson {
        let cells = analysis.cells().map(|(cell, worth)| CellJson {
            cell: coordinates(cell),
            worth: worth.into(),
        });
        AnalysisJson {
            game: analysis.board().game().to_string(),
            to_move: analysis.board().to_move().to_string(),
            worth: analysis.worth().into(),
            line: cells_of(&analysis.line()),
            cells: cells.collect(),
        }
    }
}

impl From<Worth> for WorthJson {
    fn from(worth: Worth) -> WorthJson {
        WorthJson {
            value: worth.value().map_or("unknown", value_name),
            moves: worth.length().map(|length| length.moves),
            exact: worth.length().map(|length| length.exact),
            estimate: worth.estimate(),
            text: worth.to_string(),
        }
    }
}

impl From<&Review> for ReviewJson {
    fn from(review: &Review) -> ReviewJson {
        let mistakes = review.mistakes();
        ReviewJson {
            mistakes: mistakes.iter().map(|m| MistakeJson::new(1, m)).collect(),
            games: 1,
            skipped_lines: 0,
            proved: review.is_proved(),
        }
    }
}

impl MistakeJson {
    /// A mistake in game number `game` of a record, counted from 1.
    pub fn new(game: u64, mistake: &Mistake) -> MistakeJson {
        MistakeJson {
            game,
            r#move: mistake.number,
            side: mistake.mark.to_string(),
            cell: coordinates(mistake.cell),
            from: value_name(mistake.from),
            to: value_name(mistake.to),
            better: cells_of(&mistake.better),
            proved: mistake.proved,
            refutation: cells_of(&mistake.refutation),
            text: mistake.to_string(),
        }
    }
}

fn cells_of(moves: &[Cell]) -> Vec<[usize; 2]> {
    moves.iter().copied().map(coordinates).collect()
}

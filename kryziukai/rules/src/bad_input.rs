//! The error of every function that reads a game, a mark or a move.

use crate::{BadGame, Game, IllegalMove};
use std::fmt;

/// Why a piece of text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadInput {
    /// The line has more than this many bytes.
    TooLong(usize),
    /// The text is not of the kind that was due.
    Unexpected {
        /// What was due.
        wanted: &'static str,
        /// The start of what came.
        found: String,
    },
    /// The numbers are not a game.
    Game(BadGame),
    /// This column and row, counted from 1, are not on the board.
    Outside(usize, usize, Game),
    /// The move breaks the rules.
    Illegal(IllegalMove),
}

impl BadInput {
    /// The complaint that `found` is not what was `wanted`. It keeps only the start of `found`.
    pub fn unexpected(wanted: &'static str, found: &str) -> BadInput {
        let mut rest = found.chars();
        let mut found: String = rest.by_ref().take(40).collect();
        found.extend(rest.next().map(|_| '…'));
        BadInput::Unexpected { wanted, found }
    }
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BadInput::TooLong(most) => write!(f, "the line is longer than {most} bytes"),
            // Bytes that are not UTF-8 are read as U+FFFD, and UTF-16 is full of zeros.
            BadInput::Unexpected { wanted, found } if found.contains(['\u{fffd}', '\0']) => {
                write!(f, "expected {wanted}, but the input is not UTF-8 text")
            }
            // The quoted form escapes control characters.
            BadInput::Unexpected { wanted, found } => write!(f, "expected {wanted}, not {found:?}"),
            BadInput::Game(cause) => write!(f, "{cause}"),
            BadInput::Outside(column, row, game) => {
                let (width, height) = (game.width(), game.height());
                write!(f, "cell {column},{row} is outside the board: ")?;
                write!(f, "columns are 1 to {width} and rows 1 to {height}")
            }
            BadInput::Illegal(cause) => write!(f, "{cause}"),
        }
    }
}

impl std::error::Error for BadInput {}

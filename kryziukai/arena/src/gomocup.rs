//! The notation of the Gomocup protocol, which both our manager and our brain use.

use kryziukai_rules::notation::{cell_at, numbers};
use kryziukai_rules::{BadInput, Cell, Game};
use std::fmt;
use std::str::FromStr;

/// The protocol is for five in a row.
pub const K: usize = 5;

/// A cell, written `column,row` and counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(pub usize, pub usize);

impl Point {
    /// The protocol's name for a cell.
    pub fn of(cell: Cell) -> Point {
        Point(cell.column(), cell.row())
    }

    /// Reads a cell that a remark may follow, as in `7,7 I win`.
    pub fn at_start_of(text: &str) -> Result<Point, BadInput> {
        let is_numeric = |c: char| c.is_ascii_digit() || c.is_whitespace() || c == ',';
        let start = text.split(|c| !is_numeric(c)).next();
        match start.and_then(numbers).as_deref() {
            Some(&[column, row, ..]) => Ok(Point(column, row)),
            _ => text.parse(),
        }
    }

    /// The cell, if the board has it. The error counts from 1, as a referee reports moves.
    pub fn cell(self, game: Game) -> Result<Cell, BadInput> {
        cell_at(game, self.0.saturating_add(1), self.1.saturating_add(1))
    }
}

impl FromStr for Point {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Point, BadInput> {
        match numbers(text).as_deref() {
            Some(&[column, row]) => Ok(Point(column, row)),
            _ => Err(BadInput::unexpected("a cell, X,Y", text)),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

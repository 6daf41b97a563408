//! A move that lowered the value for its player.

use crate::worth::value_name;
use kryziukai_rules::{Cell, Mark};
use kryziukai_solver::Value;
use std::fmt;

/// The most better moves that a sentence names.
const MAX_NAMED: usize = 6;

/// A move after which its player had less than before. It is displayed as a sentence, such as
/// "move 3 turned a draw into a loss; 2,2 held".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number in the game, from 1.
    pub number: usize,
    /// Who made it.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// The value for that player before the move.
    pub from: Value,
    /// The value after it.
    pub to: Value,
    /// The moves found so far that keep `from`.
    pub better: Vec<Cell>,
    /// Whether both values, and each better move, are proved.
    pub proved: bool,
    /// Whether the better moves are proved to keep `from`. That may hold without `proved`.
    pub better_proved: bool,
    /// How the game goes on after the move with good play, the opponent first.
    pub refutation: Vec<Cell>,
}

impl Mistake {
    /// The refutation, if it is known, with the side of each move, as in
    /// "Refutation: x wins with x 1,3; o 1,2; x 2,3".
    pub fn refutation_text(&self) -> Option<String> {
        let verb = match (self.proved, self.to) {
            (false, _) => "may go on",
            (true, Value::Loss) => "wins",
            (true, _) => "holds",
        };
        let sides = [!self.mark, self.mark].into_iter().cycle();
        let moves = sides.zip(&self.refutation);
        let line = Vec::from_iter(moves.map(|(side, cell)| format!("{side} {cell}"))).join("; ");
        (!line.is_empty()).then(|| format!("Refutation: {} {verb} with {line}", !self.mark))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (from, to) = (value_name(self.from), value_name(self.to));
        let doubt = if self.proved { "" } else { "probably " };
        write!(f, "move {} {doubt}turned a {from} into a {to}", self.number)?;
        let mut names: Vec<_> = self.better.iter().map(Cell::to_string).collect();
        if names.len() > MAX_NAMED {
            let others = names.split_off(MAX_NAMED - 1).len();
            names.push(format!("{others} others"));
        }
        match names.split_last() {
            None => return Ok(()),
            Some((only, [])) => write!(f, "; {only}")?,
            Some((last, rest)) => write!(f, "; {} or {last}", rest.join(" "))?,
        }
        f.write_str(match (self.better_proved, self.from) {
            (false, _) => " looks better (an estimate)",
            (true, Value::Win) => " won",
            (true, _) => " held",
        })
    }
}

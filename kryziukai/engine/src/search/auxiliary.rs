//! What the [mate search](super::mate) and the [search for traps](super::traps) have in common:
//! a node counter, a cache of answers, and an order of moves that needs no network.

use super::patterns::PatternBoard;
use super::score::Score;
use super::tree::ordering::Ranking;
use super::tree::pvs::{POLL_INTERVAL, Stopped};
use super::tree::table::{TableEntry, TranspositionTable};
use crate::limits::Limits;
use crate::rules::{Cell, CellSet};

/// A search of one position whose value is known, for the length of a win or for a trap.
/// [`Searcher::auxiliary`](super::Searcher::auxiliary) starts one. Its limits hold for all its
/// questions together.
pub struct AuxiliarySearch<'a> {
    pub(super) root: PatternBoard,
    pub(super) table: &'a TranspositionTable,
    pub(super) limits: Limits,
    pub(super) nodes: u64,
}

impl AuxiliarySearch<'_> {
    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The position after a move, unless the limits are reached.
    pub(super) fn visit(
        &mut self,
        position: &PatternBoard,
        cell: Cell,
    ) -> Result<PatternBoard, Stopped> {
        if self.nodes.is_multiple_of(POLL_INTERVAL) && self.limits.reached(self.nodes) {
            return Err(Stopped);
        }
        self.nodes += 1;
        let mut next = position.clone();
        next.play(cell);
        Ok(next)
    }

    /// The answer to a question about a position: from the table, or else from `compute`.
    ///
    /// The table is the main search's. The question's number, which must not be 0, is mixed into
    /// the key. That keeps the answers apart from one another, and from the main search's entries.
    pub(super) fn cached(
        &mut self,
        position: &PatternBoard,
        question: u64,
        compute: impl FnOnce(&mut Self) -> Result<Score, Stopped>,
    ) -> Result<Score, Stopped> {
        let key = position.key_of(question);
        if let Some(entry) = self.table.get(key) {
            return Ok(entry.score);
        }
        let score = compute(self)?;
        self.table.put(key, TableEntry::of_score(score));
        Ok(score)
    }
}

/// The moves in descending order of [`PatternBoard::weight`].
pub fn by_weight(position: &PatternBoard, moves: CellSet) -> impl Iterator<Item = Cell> {
    let mut ranking = Ranking::EMPTY;
    for cell in moves.iter() {
        ranking.push(cell, position.weight(cell));
    }
    std::iter::from_fn(move || Some(ranking.pop()?.0))
}

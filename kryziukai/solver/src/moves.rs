//! The moves worth trying: every other one loses at once, or is no better than one of these.
//!
//! Three rules leave moves out, and the checker knows each of them.
//!
//! - **Threats.** Against a four, only the block. Against a fork that is ready to be made, only a
//!   move that spoils it, or a four of one's own.
//! - **Dominance.** If every live line through cell a also holds cell b, then b is at least as
//!   good. With K = 5, on a board that is the one row `o a b c d e f`, a lies on x's line a to e
//!   and on o's line that ends at d. Both hold b, so b dominates a.
//! - **Symmetry.** Of two moves that mirror each other in a symmetric position, one is enough. This
//!   leaves 3 of the 9 first moves on 3×3.

use crate::position::Position;
use crate::step::Link;
use crate::threats::Threats;
use kryziukai_rules::{Cell, CellSet, Game, Symmetry};

impl Position {
    /// The moves that a proof against the mover has to answer, or `None` if the mover wins at once.
    pub fn cases(&self, game: Game) -> Option<CellSet> {
        let own = Threats::of(&self.own);
        let other = Threats::of(&self.other);
        let is_open = own.decisive(other).is_none();
        is_open.then(|| worth_trying(self, game, own, other))
    }

    /// The meaning of a [`Step::HardCases`](crate::Step::HardCases) here: every case, with its
    /// link if it is among the `hard` ones, and else with [`Link::LEAF`].
    pub fn with_leaves(&self, game: Game, hard: &[(Cell, Link)]) -> Vec<(Cell, Link)> {
        let listed = |cell| hard.iter().copied().find(|case| case.0 == cell);
        let cells = self.cases(game).unwrap_or_default().iter();
        (cells.map(|cell| listed(cell).unwrap_or((cell, Link::LEAF)))).collect()
    }
}

/// The moves to try for a mover that has no decisive one.
pub fn worth_trying(position: &Position, game: Game, own: Threats, other: Threats) -> CellSet {
    debug_assert!(own.wins.is_empty(), "the mover does not win at once");
    if !other.wins.is_empty() {
        let can_block = other.wins.len() == 1;
        return if can_block {
            other.wins
        } else {
            CellSet::EMPTY
        };
    }
    let cells = position.cells();
    let mut moves = cells & (other.fork_stoppers(&position.other) | own.fours);
    let dominators = position.dominators(moves);
    for cell in moves.iter() {
        let others = moves - CellSet::of(cell);
        if dominators[cell.index()].meets(others) {
            moves = others;
        }
    }
    // The first test is quick, and nearly always fails.
    let keeps_cells = |s: Symmetry| {
        (game.cells() - cells)
            .iter()
            .all(|c| !cells.contains(s.cell(c)))
    };
    distinct(moves, game, |s| keeps_cells(s) && position.is_fixed_by(s))
}

/// The moves without those that mirror another of them, under a symmetry that `fixes` the position.
pub fn distinct(mut moves: CellSet, game: Game, fixes: impl Fn(Symmetry) -> bool) -> CellSet {
    for symmetry in Symmetry::all(game).skip(1).filter(|&s| fixes(s)) {
        let has_twin =
            |&cell: &_| symmetry.cell(cell) < cell && moves.contains(symmetry.cell(cell));
        moves -= moves.iter().filter(has_twin).collect();
    }
    moves
}

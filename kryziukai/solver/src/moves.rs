//! The moves worth trying: every other one loses at once, or is no better than one of these.
//!
//! Three rules leave moves out, and the checker knows each of them.
//!
//! - **Threats.** Against a four, only the block. Against a fork that is ready to be made, only a
//!   move that spoils it, or a four of one's own.
//! - **Dominance.** If every live line through cell a also holds cell b, then b is at least as good.
//!   In the row `o a b c d e f` with K = 5, and no other lines, a lies only on the line a to e, so b
//!   dominates it.
//! - **Symmetry.** Of two moves that mirror each other in a symmetric position, one is enough. This
//!   leaves 3 of the 9 first moves on 3×3.

use crate::position::Position;
use crate::threats::Threats;
use kryziukai_rules::{CellSet, Game, Symmetry};

/// The moves to try for a mover that has no decisive one.
pub fn worth_trying(position: &Position, game: Game, own: Threats, other: Threats) -> CellSet {
    if !other.wins.is_empty() {
        let can_block = other.wins.len() == 1;
        return if can_block {
            other.wins
        } else {
            CellSet::EMPTY
        };
    }
    let mut moves = position.cells() & (other.fork_stoppers(&position.other) | own.fours);
    let dominators = position.dominators();
    for cell in moves.iter() {
        let others = moves - CellSet::of(cell);
        if dominators[cell.index()].meets(others) {
            moves = others;
        }
    }
    distinct(moves, game, |symmetry| position.is_fixed_by(symmetry))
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

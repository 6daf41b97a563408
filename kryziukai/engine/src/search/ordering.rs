//! The moves of a position, the most promising first.

use super::evaluator::NAT;
use super::position::Position;
use super::vector::widest;
use crate::rules::{Cell, CellSet};

/// What this search has learned about moves, to add to the policy.
pub struct Experience {
    /// How well each move has done for each side, up to [`Experience::MOST`] either way.
    history: [[i32; Cell::SLOTS]; 2],
}

impl Experience {
    pub const NONE: Experience = Experience {
        history: [[0; Cell::SLOTS]; 2],
    };
    const MOST: i32 = 2 * NAT;

    /// What to add to the rating of a move.
    #[inline(always)]
    pub fn bonus(&self, position: &Position, cell: Cell) -> i32 {
        self.history[position.side()][cell.index()]
    }

    /// Notes that `cell` caused a cut-off where the `failed` moves did not. Depth gives it weight.
    pub fn learn(&mut self, position: &Position, cell: Cell, failed: CellSet, depth: i32) {
        let step = (depth + 12).min(200);
        let history = &mut self.history[position.side()];
        let mut pull = |cell: Cell, goal: i32| {
            history[cell.index()] += (goal - history[cell.index()]) * step / Self::MOST;
        };
        pull(cell, Self::MOST);
        failed.iter().for_each(|cell| pull(cell, -Self::MOST));
    }
}

/// Moves with their ratings, sorted only as far as they are taken.
///
/// Each cell has its rating above seven bits of its own index, so one maximum gives both.
#[repr(align(64))]
pub struct Ranking([i32; Cell::SLOTS]);

impl Ranking {
    const ABSENT: i32 = i32::MIN;
    pub const EMPTY: Ranking = Ranking([Self::ABSENT; Cell::SLOTS]);

    #[inline(always)]
    pub fn push(&mut self, cell: Cell, rating: i32) {
        self.0[cell.index()] = rating << 7 | cell.index() as i32;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index()] = Self::ABSENT;
    }

    /// Takes the best move that is left.
    #[inline]
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let best = widest(
            #[inline(always)]
            |_| self.0.iter().fold(Self::ABSENT, |best, &key| best.max(key)),
        );
        let cell = Cell::from_index(best as usize % Cell::SLOTS);
        self.remove(cell);
        (best != Self::ABSENT).then_some((cell, best >> 7))
    }
}

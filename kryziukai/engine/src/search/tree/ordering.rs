//! Move ordering: the table's move first, and then the rest as the policy rates them.
//!
//! See <https://www.chessprogramming.org/Move_Ordering>.

use crate::rules::{Cell, CellSet};
use crate::search::network::evaluator::NAT;
use crate::search::patterns::PatternBoard;
use crate::search::simd::widest;
use std::collections::VecDeque;

/// The history heuristic: moves that have caused cut-offs in this search get a bonus.
pub struct History {
    /// How well each move has done for each side, up to [`History::MAX`] either way.
    history: [[i32; Cell::SLOTS]; 2],
}

impl History {
    pub const NONE: History = History {
        history: [[0; Cell::SLOTS]; 2],
    };
    const MAX: i32 = 2 * NAT;

    /// What to add to the rating of a move.
    #[inline(always)]
    pub fn bonus(&self, position: &PatternBoard, cell: Cell) -> i32 {
        self.history[position.side()][cell.index()]
    }

    /// Notes that `cell` caused a cut-off and the `failed` moves did not. A deep one counts more.
    pub fn learn(&mut self, position: &PatternBoard, cell: Cell, failed: CellSet, depth: i32) {
        let step = (depth + 12).min(200);
        let history = &mut self.history[position.side()];
        let mut pull = |cell: Cell, goal: i32| {
            history[cell.index()] += (goal - history[cell.index()]) * step / Self::MAX;
        };
        pull(cell, Self::MAX);
        failed.iter().for_each(|cell| pull(cell, -Self::MAX));
    }
}

/// Moves with their ratings, sorted only as far as they are taken.
///
/// Each cell's entry is `rating << 7 | index`, so one maximum gives the best rating and its cell.
#[repr(align(64))]
pub struct Ranking([i32; Cell::SLOTS]);

impl Ranking {
    const ABSENT: i32 = i32::MIN;
    pub const EMPTY: Ranking = Ranking([Self::ABSENT; Cell::SLOTS]);

    #[inline(always)]
    pub fn push(&mut self, cell: Cell, rating: i32) {
        self.0[cell.index()] = rating << 7 | cell.index() as i32;
    }

    fn remove(&mut self, cell: Cell) {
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

/// A move that has been picked for searching.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Cell,
    /// The number of moves picked before it.
    pub index: usize,
    /// By how much its rating is below the highest.
    pub rating_gap: i32,
    /// Whether it was picked before, and deferred because another thread was searching it.
    pub was_deferred: bool,
}

/// Yields the moves of a position: the table's move, then the others by their ratings, and last
/// those that were deferred.
pub struct MovePicker<'a> {
    first: Option<Cell>,
    rest: Option<&'a mut Ranking>,
    top: i32,
    taken: usize,
    deferred: VecDeque<Candidate>,
}

impl<'a> MovePicker<'a> {
    /// Begins with `first`, or else with the best rated move. The ranking must not be empty.
    #[inline]
    pub fn new(ranking: &'a mut Ranking, first: Option<Cell>) -> MovePicker<'a> {
        let (best, top) = ranking.pop().expect("there is a move");
        let first = first.unwrap_or(best);
        ranking.push(best, top);
        ranking.remove(first);
        MovePicker {
            first: Some(first),
            rest: Some(ranking),
            top,
            taken: 0,
            deferred: VecDeque::new(),
        }
    }

    /// Yields a move once more, after the others.
    pub fn defer(&mut self, mut candidate: Candidate) {
        candidate.was_deferred = true;
        self.deferred.push_back(candidate);
    }

    /// Drops the moves that have not been picked yet. Deferred moves stay.
    pub fn skip_rest(&mut self) {
        self.rest = None;
    }
}

impl Iterator for MovePicker<'_> {
    type Item = Candidate;

    #[inline]
    fn next(&mut self) -> Option<Candidate> {
        let first = self.first.take().map(|cell| (cell, self.top));
        let Some((cell, rating)) = first.or_else(|| self.rest.as_mut()?.pop()) else {
            return self.deferred.pop_front();
        };
        self.taken += 1;
        Some(Candidate {
            cell,
            index: self.taken - 1,
            rating_gap: self.top - rating,
            was_deferred: false,
        })
    }
}

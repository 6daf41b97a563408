//! The heuristic search.

use crate::limits::Limits;
use crate::rules::{Board, Cell, CellSet};

/// What the search thinks of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A forced win within this many moves of one's own, this one included.
    Win(u8),
    /// The opponent can force a win within this many moves of theirs.
    Loss(u8),
    /// Neither side can force a win.
    Draw,
    /// A guess at the expected result, from -1000 (lost) to 1000 (won).
    Estimate(i16),
}

/// A move, and what lies behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move to play.
    pub cell: Cell,
    /// The worth of the position.
    pub verdict: Verdict,
    /// The last iteration completed, in plies.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
}

/// A search, and what it remembers from move to move.
#[derive(Debug)]
pub struct Searcher {}

impl Searcher {
    /// A search on this many threads, with a table of at most this size.
    pub fn new(_table_bytes: usize, _threads: usize) -> Searcher {
        Searcher {}
    }

    /// The best of `candidates`: free cells, at least one, of a game that is not over.
    pub fn search(&mut self, _board: &Board, candidates: CellSet, _limits: &Limits) -> Report {
        Report {
            cell: candidates.first().expect("there is a candidate"),
            verdict: Verdict::Estimate(0),
            depth: 0,
            nodes: 0,
        }
    }
}

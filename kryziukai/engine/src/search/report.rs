//! What a search answers.

use crate::rules::Cell;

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

impl Verdict {
    /// The expected result, from -1000 (lost) to 1000 (won).
    pub fn expectation(self) -> i16 {
        match self {
            Verdict::Win(_) => 1000,
            Verdict::Loss(_) => -1000,
            Verdict::Draw => 0,
            Verdict::Estimate(score) => score,
        }
    }
}

/// A search's move, with its verdict and its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move to play.
    pub cell: Cell,
    /// The worth of the position.
    pub verdict: Verdict,
    /// The last iteration completed, in quiet moves. Threats are followed further.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
}

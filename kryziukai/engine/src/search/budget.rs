//! How the search spends its depth.
//!
//! Depth is a budget. Threats cost next to nothing, so a forcing line is followed far beyond a
//! quiet one, and a move costs the more the less the policy believes in it.

use super::evaluator::NAT;
use super::position::Position;

/// Depths are counted in these parts of a ply.
pub const PLY: i32 = 16;
/// A move is skipped if its doubt leaves no more of the budget than this.
pub const RESERVE: i32 = 6;

/// What the move from `position` to `next` costs.
#[inline]
pub fn cost(position: &Position, next: &Position) -> i32 {
    /// A four gets its block for nothing, so this is the price of two plies.
    const FOUR: i32 = 10;
    /// A four that only puts off the opponent's fork.
    const DELAY: i32 = 6;
    /// Any other answer to the threat of a fork.
    const PARRY: i32 = 6;
    /// A threat to fork.
    const THREE: i32 = 1;
    let (made, threatened) = (next.theirs(), position.is_threatened());
    match (made.fives.is_empty(), made.forks.is_empty()) {
        (false, _) if threatened => DELAY,
        (false, _) => FOUR,
        (_, false) => THREE,
        _ if threatened => PARRY,
        _ => PLY,
    }
}

/// What a move costs on top of that until it proves good, when `tried` moves came before it and it
/// is rated `behind` the favourite.
#[inline]
pub fn doubt(behind: i32, tried: usize, on_main_line: bool) -> i32 {
    /// For each factor of e by which the move is less likely to be the best.
    const PER_NAT: i32 = 8;
    let lateness = (tried + 1).pow(2).ilog2() as i32;
    let doubt = behind * PER_NAT / NAT + lateness;
    if on_main_line {
        doubt - doubt / 3
    } else {
        doubt
    }
}

/// By how much an estimate must beat the window to stand in for a search of this depth.
#[inline]
pub fn safety(position: &Position, depth: i32) -> i32 {
    const PER_PLY: i32 = 73;
    const WHEN_CALM: i32 = -28;
    const WHEN_THREATENED: i32 = 265;
    let base = if position.is_threatened() {
        WHEN_THREATENED
    } else {
        WHEN_CALM
    };
    (base + PER_PLY * depth / PLY).max(0)
}

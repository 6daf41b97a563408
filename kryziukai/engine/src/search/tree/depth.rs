//! How deep each move is searched: extensions, reductions and the margins for pruning.
//!
//! Depth is counted in sixteenths of a ply. A threat leaves the opponent few replies, so it is
//! cheap to follow, and uses up less depth: a three and its defence take 7 sixteenths together,
//! where two quiet moves take 32. A move that the policy rates low is rarely the best, so it is
//! searched less deeply until it proves to be good.
//! See <https://www.chessprogramming.org/Late_Move_Reductions> and
//! <https://www.chessprogramming.org/Reverse_Futility_Pruning>.

use crate::search::network::evaluator::NAT;
use crate::search::patterns::PatternBoard;

/// The depth that one quiet move uses up.
pub const PLY: i32 = 16;
/// Late move pruning: a move is skipped if its reduction leaves no more depth than this.
pub const PRUNING_DEPTH: i32 = 6;

/// The depth that the move from `position` to `next` uses up. Less than a [`PLY`] is an extension.
#[inline]
pub fn cost(position: &PatternBoard, next: &PatternBoard) -> i32 {
    /// A four, together with the block that it forces.
    const FOUR: i32 = 10;
    /// A four that only delays the opponent's fork.
    const DELAYING_FOUR: i32 = 6;
    /// Any other answer to the threat of a fork.
    const DEFENCE: i32 = 6;
    /// A threat to fork.
    const THREE: i32 = 1;
    let (made, threatened) = (next.theirs(), position.is_threatened());
    match (made.fives.is_empty(), made.forks.is_empty()) {
        (false, _) if threatened => DELAYING_FOUR,
        (false, _) => FOUR,
        (_, false) => THREE,
        _ if threatened => DEFENCE,
        _ => PLY,
    }
}

/// Late move reductions (LMR): the depth taken from a move until it beats alpha, when `tried` moves
/// came before it and its rating is `rating_gap` below the highest.
#[inline]
pub fn late_move_reduction(rating_gap: i32, tried: usize, is_pv_node: bool) -> i32 {
    /// The reduction for each factor of e by which the move is less likely to be the best.
    const PER_NAT: i32 = 8;
    let lateness = (tried + 1).pow(2).ilog2() as i32;
    let reduction = rating_gap * PER_NAT / NAT + lateness;
    if is_pv_node {
        reduction - reduction / 3
    } else {
        reduction
    }
}

/// Reverse futility pruning: by how much the static value must exceed beta to stand in for a search
/// of this depth.
#[inline]
pub fn futility_margin(position: &PatternBoard, depth: i32) -> i32 {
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

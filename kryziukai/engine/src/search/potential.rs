//! The evaluation for every K that the network was not trained for.
//!
//! It is the potential of Erdős and Selfridge ("On a Combinatorial Game", 1973), in which a live
//! line that lacks n stones weighs 2⁻ⁿ. That is the number of lines which a side would complete, on
//! average, if the free cells were given to the two sides by coin tosses. So it means the same on
//! every board and for every K, and needs no training.

use super::network::evaluator::NAT;
use super::patterns::PatternBoard;
use super::score::Score;
use crate::rules::Cell;

/// The mover's lead. Its own lines count 1.5 times, since it extends them first.
pub fn value(position: &PatternBoard) -> Score {
    const POTENTIAL_PER_POINT: i32 = 8;
    let [ours, theirs] = position.potentials();
    Score((ours * 3 / 2 - theirs) / POTENTIAL_PER_POINT)
        .clamp(-Score::MAX_ESTIMATE, Score::MAX_ESTIMATE)
}

/// The logit of a move: the logarithm of its odds of being the best. The odds are taken to grow as
/// a power of the move's weight.
pub fn policy(position: &PatternBoard, cell: Cell) -> i32 {
    const NATS_PER_DOUBLING: i32 = 4;
    // Read as an integer, a float is close to its own binary logarithm. Unlike `log2`, that is the
    // same on every processor.
    let log2 = (position.weight(cell) as f32).to_bits() as i32 >> (23 - NAT.ilog2());
    NATS_PER_DOUBLING * log2
}

/// The worth of a position that neither side can win: a small lead for the side with more potential,
/// which has more chances to profit from a mistake.
pub fn if_drawn(position: &PatternBoard) -> Score {
    const POTENTIAL_PER_POINT: i32 = 128;
    let [ours, theirs] = position.potentials();
    Score((ours - theirs) / POTENTIAL_PER_POINT)
}

//! What the driver needs to know about perfect play, since it contains no strategy itself.

use std::ops::Range;

use crate::Game;

/// The optimal strategy, with which answers are compared.
///
/// The numbers answered so far cut (0, 1) into gaps, each with some free ranks. The reference chooses
/// among them by thresholds on a new number's position in its gap.
pub trait Reference: Sync {
    /// The choice that each number of `game` offered, given the answers really made before it.
    ///
    /// They end where the game is certainly lost: at a number for which no rank is free, or after
    /// an answer that was not free.
    fn choices<'a>(&self, game: &'a Game) -> Box<dyn Iterator<Item = Choice> + 'a>;

    /// The position from which it leaves at least `below` of `free_ranks` under a number.
    fn threshold(&self, free_ranks: usize, below: usize) -> f64;

    /// Its chance of winning a game whose first `numbers` were given `ranks`, all of them free.
    fn chance(&self, numbers: &[f64], ranks: &[i32]) -> f64;
}

/// What there was to choose for one number.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The ranks that the earlier answers left for it.
    pub free: Range<i32>,
    /// `(x - low) / (high - low)`, where `low` and `high` are the ends of its gap.
    pub position: f64,
    /// The reference's answer.
    pub best: i32,
}

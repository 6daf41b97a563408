//! How likely each score is.
//!
//! Games are independent, so the wins are binomial. The chance of `w + 1` wins is that of `w` wins
//! times `p / (1-p) · (games - w) / (w + 1)`. Starting from the likeliest count with weight 1 and
//! applying this ratio in both directions needs no factorial, and cannot overflow.

use std::iter::successors;

use crate::{Score, Tally};

/// A term this much smaller than the largest cannot change a sum of floats.
const NEGLIGIBLE: f64 = 1e-30;

/// A weight for every score: a count of contests, or a probability.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution([f64; 101]);

impl Default for Distribution {
    fn default() -> Self {
        Self([0.0; 101])
    }
}

impl Distribution {
    /// The scores of a strategy that wins each of `games` games with probability `chance`.
    pub fn exact(games: u64, chance: f64) -> Self {
        let odds = chance / (1.0 - chance);
        let ratio_to_next = |wins: u64| odds * (games - wins) as f64 / (wins + 1) as f64;
        let likeliest = (((games + 1) as f64 * chance) as u64).min(games);

        let upwards = successors(Some((likeliest, 1.0)), |&(wins, term)| {
            (wins < games && term > NEGLIGIBLE).then(|| (wins + 1, term * ratio_to_next(wins)))
        });
        let downwards = successors(Some((likeliest, 1.0)), |&(wins, term)| {
            (wins > 0 && term > NEGLIGIBLE).then(|| (wins - 1, term / ratio_to_next(wins - 1)))
        });

        let mut distribution = Self::default();
        for (wins, term) in upwards.chain(downwards.skip(1)) {
            distribution.0[Tally { games, wins }.score().points()] += term;
        }
        distribution
    }

    /// Counts one more contest.
    pub(crate) fn record(&mut self, score: Score) {
        self.0[score.points()] += 1.0;
    }

    /// The part of the whole weight that `score` has.
    pub fn share(&self, score: Score) -> f64 {
        self.0[score.points()] / self.total()
    }

    /// The sum of the weights.
    pub(crate) fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        Score::all()
            .map(|score| score.points() as f64 * self.share(score))
            .sum()
    }
}

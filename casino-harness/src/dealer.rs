//! Draws the numbers: uniform on (0, 1), with 12 decimal places, distinct within a game.
//!
//! A number is a whole count of trillionths, taken straight from ChaCha8's output, so a seed
//! gives the same games on every machine and with every release of `rand`.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{ILE_LICZB, Numbers};

const TRILLION: u64 = 1_000_000_000_000;

/// How many games are drawn at once. The slow divisions by 10^12 then run together, and the
/// processor does not wait for one before each call of the strategy.
const BATCH: usize = 64;

/// Enough for the 40 bits of a number, with only one draw in 600 rejected.
const BYTES_PER_NUMBER: usize = 6;

type Draw = [u8; BYTES_PER_NUMBER];

/// Identifies one sequence of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    /// The generator's key.
    pub key: u64,
    /// Which repetition of the contest this is. Each run has its own ChaCha stream.
    pub run: u64,
}

impl Seed {
    /// The first run with this key.
    pub fn new(key: u64) -> Self {
        Self { key, run: 0 }
    }
}

/// An endless source of games.
#[derive(Clone, Debug)]
pub struct Dealer {
    generator: ChaCha8Rng,
    batch: Vec<Numbers>,
    dealt: usize,
}

impl Dealer {
    /// A dealer at the first game of `seed`.
    #[inline]
    pub fn new(seed: Seed) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed.key);
        generator.set_stream(seed.run);
        Self {
            generator,
            batch: Vec::with_capacity(BATCH),
            dealt: 0,
        }
    }

    /// The next game's numbers.
    #[inline]
    pub fn deal(&mut self) -> Numbers {
        while self.dealt == self.batch.len() {
            self.draw_batch();
        }
        self.dealt += 1;
        self.batch[self.dealt - 1]
    }

    #[inline]
    fn draw_batch(&mut self) {
        let mut draws = [[Draw::default(); ILE_LICZB]; BATCH];
        self.generator
            .fill_bytes(draws.as_flattened_mut().as_flattened_mut());
        self.batch.clear();
        for draws in &draws {
            self.batch.extend(game(draws));
        }
        for count in self.batch.as_flattened_mut() {
            *count /= TRILLION as f64;
        }
        self.dealt = 0;
    }
}

/// A game in trillionths. A rejected draw or a repeat discards it whole, which leaves every other
/// game equally likely.
#[inline]
fn game(draws: &[Draw; ILE_LICZB]) -> Option<Numbers> {
    let mut counts = [0; ILE_LICZB];
    for (count, &draw) in counts.iter_mut().zip(draws) {
        *count = trillionths(draw)?;
    }
    let distinct = (1..ILE_LICZB).all(|i| counts[..i].iter().all(|&earlier| earlier != counts[i]));
    distinct.then(|| counts.map(|count| count as f64))
}

/// Exactly uniform on 1 to 999,999,999,999, by Lemire's method of multiplying and rejecting.
#[inline]
fn trillionths([a, b, c, d, e, f]: Draw) -> Option<i64> {
    const CHOICES: u64 = TRILLION - 1;
    const BITS: usize = 8 * BYTES_PER_NUMBER;
    const SURPLUS: u64 = ((1 << BITS) % CHOICES) << (64 - BITS);
    let fraction = u64::from_le_bytes([0, 0, a, b, c, d, e, f]);
    let product = u128::from(fraction) * u128::from(CHOICES);
    (product as u64 >= SURPLUS).then_some((product >> 64) as i64 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extreme_draws_stay_inside_the_interval() {
        assert_eq!(trillionths([0; 6]), None);
        assert_eq!(trillionths([1, 0, 0, 0, 0, 0]), Some(1));
        assert_eq!(trillionths([255; 6]), Some(999_999_999_999));
    }

    #[test]
    fn a_game_with_a_repeat_is_discarded() {
        let draws = |tops: [u8; 9]| tops.map(|top| [1, 0, 0, 0, 0, top]);
        assert!(game(&draws([1, 2, 3, 4, 5, 6, 7, 8, 9])).is_some());
        assert_eq!(game(&draws([1, 2, 3, 4, 5, 6, 7, 8, 1])), None);
    }
}

//! Money in whole hundredths, so that a million stakes add up without rounding.

use std::fmt;

/// A gain, or below zero a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money {
    pub(crate) hundredths: i64,
}

impl Money {
    /// What a win pays.
    pub const PRIZE: Self = Self { hundredths: 42_399 };

    /// What a loss costs.
    pub const STAKE: Self = Self { hundredths: 1_353 };

    /// The prizes for `wins` games minus the stakes for `losses` games.
    pub fn after(wins: u64, losses: u64) -> Self {
        let won = wins as i64 * Self::PRIZE.hundredths;
        let lost = losses as i64 * Self::STAKE.hundredths;
        Self {
            hundredths: won - lost,
        }
    }

    /// The mean profit of a game that is won with probability `chance`.
    pub fn expected(chance: f64) -> f64 {
        chance * Self::PRIZE.to_f64() - (1.0 - chance) * Self::STAKE.to_f64()
    }

    /// The amount in whole units, as nearly as a float can hold it.
    pub fn to_f64(self) -> f64 {
        self.hundredths as f64 / 100.0
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.hundredths.unsigned_abs();
        let digits = format!("{}.{:02}", size / 100, size % 100);
        f.pad_integral(self.hundredths >= 0, "", &digits)
    }
}

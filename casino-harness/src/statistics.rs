//! How far a result can be trusted.
//!
//! Two good strategies win mostly the same games. So on the same numbers their difference is known
//! far more sharply than either result: only the games that one of them wins alone add to its noise.

use crate::Tally;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_963_984_540_054;

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Interval {
    /// Wilson's interval for the chance of a win, which stays honest when wins are few or none.
    pub fn of_win_rate(tally: Tally) -> Self {
        let (games, wins) = (tally.games as f64, tally.wins as f64);
        let centre = wins + Z * Z / 2.0;
        let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        Self {
            low: ((centre - margin) / (games + Z * Z)).max(0.0),
            high: ((centre + margin) / (games + Z * Z)).min(1.0),
        }
    }
}

/// A strategy's results, game by game against those of a reference on the same numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paired {
    /// The strategy's own results.
    pub tally: Tally,
    won_alone: u64,
    lost_alone: u64,
}

impl Paired {
    /// Counts one game that both have played.
    pub fn record(&mut self, won: bool, reference_won: bool) {
        self.tally.record(won);
        self.won_alone += u64::from(won & !reference_won);
        self.lost_alone += u64::from(!won & reference_won);
    }

    /// The strategy's wins less the reference's.
    pub fn difference(self) -> i64 {
        self.won_alone as i64 - self.lost_alone as i64
    }

    /// Half the width of the 95% interval around [`Paired::difference`].
    pub fn margin(self) -> f64 {
        let disagreements = (self.won_alone + self.lost_alone) as f64;
        let difference = self.difference() as f64;
        Z * (disagreements - difference * difference / self.tally.games as f64)
            .max(0.0)
            .sqrt()
    }
}

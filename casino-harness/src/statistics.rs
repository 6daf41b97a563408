//! How far a result can be trusted.
//!
//! Two good strategies win mostly the same games. So on the same numbers their difference is known
//! far more precisely than either result: only the games that one of them wins alone add to its noise.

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
    /// Wilson's interval for the chance of a win, which is accurate even when wins are few or none.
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

    /// The strategy's wins minus the reference's.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilsons_interval_has_its_textbook_values() {
        for (wins, low, high) in [(50, 0.4038, 0.5962), (0, 0.0, 0.0370)] {
            let interval = Interval::of_win_rate(Tally { games: 100, wins });
            assert!((interval.low - low).abs() < 1e-4 && (interval.high - high).abs() < 1e-4);
        }
    }

    #[test]
    fn a_paired_difference_counts_the_games_won_by_one_side() {
        let mut paired = Paired::default();
        for (won, reference_won, times) in [(true, true, 50), (true, false, 20), (false, true, 30)]
        {
            (0..times).for_each(|_| paired.record(won, reference_won));
        }
        assert_eq!(
            paired.tally,
            Tally {
                games: 100,
                wins: 70
            }
        );
        assert_eq!(paired.difference(), -10);
        assert!((paired.margin() - 1.96 * 7.0).abs() < 1e-3);
    }
}

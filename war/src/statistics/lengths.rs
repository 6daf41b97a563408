//! How long the games that end have lasted.
//!
//! One counter for each length is enough for every figure, even the exact median. The longest
//! game lasts about a thousand steps, so this takes a few kilobytes for any number of games.

use std::ops::RangeInclusive;

/// The histogram has at most this many bars of equal width, and one more for the long tail.
const BARS: u64 = 16;

/// The number of games of each length.
#[derive(Default)]
pub struct Lengths(Vec<u64>);

/// Summary statistics of the lengths, in steps.
#[derive(Debug, PartialEq)]
pub struct Summary {
    pub mean: f64,
    pub deviation: f64,
    pub median: f64,
    pub longest: u64,
}

/// One bar of the histogram.
#[derive(Debug, PartialEq)]
pub struct Bar {
    pub steps: RangeInclusive<u64>,
    pub games: u64,
}

impl Lengths {
    pub fn add(&mut self, steps: u64, games: u64) {
        let steps = steps as usize;
        if self.0.len() <= steps {
            self.0.resize(steps + 1, 0);
        }
        self.0[steps] += games;
    }

    pub fn merge(&mut self, other: &Self) {
        other
            .entries()
            .for_each(|(steps, games)| self.add(steps, games));
    }

    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    /// `None` if no game has ended.
    pub fn summary(&self) -> Option<Summary> {
        let last = self.games().checked_sub(1)?;
        let mean = self.average(|steps| steps);
        Some(Summary {
            mean,
            deviation: self.average(|steps| (steps - mean).powi(2)).sqrt(),
            median: (self.nth_shortest(last / 2)? + self.nth_shortest(last.div_ceil(2))?) as f64
                / 2.0,
            longest: self.nth_shortest(last)?,
        })
    }

    /// Equal bars, a multiple of 5 steps wide, cover the shortest 99% of the games. One last bar
    /// covers the rest.
    pub fn histogram(&self) -> Vec<Bar> {
        let Some(Summary { longest, .. }) = self.summary() else {
            return Vec::new();
        };
        let percentile_99 = self
            .nth_shortest(self.games() - self.games() / 100)
            .unwrap_or(longest);
        let width = percentile_99.div_ceil(BARS).next_multiple_of(5);
        let equal_bars = percentile_99.div_ceil(width);
        let equal = (0..equal_bars).map(|bar| bar * width + 1..=(bar + 1) * width);
        let tail = Some(equal_bars * width + 1..=longest).filter(|steps| !steps.is_empty());
        equal.chain(tail).map(|steps| self.bar(steps)).collect()
    }

    fn bar(&self, steps: RangeInclusive<u64>) -> Bar {
        let within = self.entries().filter(|(length, _)| steps.contains(length));
        Bar {
            games: within.map(|(_, games)| games).sum(),
            steps,
        }
    }

    fn average(&self, value: impl Fn(f64) -> f64) -> f64 {
        let terms = self
            .entries()
            .map(|(steps, games)| value(steps as f64) * games as f64);
        terms.sum::<f64>() / self.games() as f64
    }

    /// The length of the game that has `n` others before it, shortest first.
    fn nth_shortest(&self, n: u64) -> Option<u64> {
        let mut passed = 0;
        self.entries().find_map(|(steps, games)| {
            passed += games;
            (passed > n).then_some(steps)
        })
    }

    fn entries(&self) -> impl Iterator<Item = (u64, u64)> {
        (0..).zip(self.0.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lengths(of: &[u64]) -> Lengths {
        let mut lengths = Lengths::default();
        of.iter().for_each(|&steps| lengths.add(steps, 1));
        lengths
    }

    #[test]
    fn the_summary_is_the_textbook_one() {
        let expected = Summary {
            mean: 5.0,
            deviation: 2.0,
            median: 4.5,
            longest: 9,
        };
        assert_eq!(lengths(&[9, 2, 4, 4, 5, 4, 5, 7]).summary(), Some(expected));
        assert_eq!(lengths(&[30, 1, 7]).summary().unwrap().median, 7.0);
        assert_eq!(lengths(&[]).summary(), None);
    }

    #[test]
    fn one_very_long_game_does_not_stretch_the_histogram() {
        let mut lengths = lengths(&[5, 900]);
        lengths.add(6, 300);
        let expected = [(1..=5, 1), (6..=10, 300), (11..=900, 1)];
        assert_eq!(
            lengths.histogram(),
            expected.map(|(steps, games)| Bar { steps, games })
        );
    }
}

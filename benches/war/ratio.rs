//! The ratio of two speeds on a machine whose own speed drifts.
//!
//! The two sides take turns in short rounds, so each pair of rounds meets the same conditions, and
//! the median over the pairs ignores those that were disturbed.

use std::fmt;
use std::time::Instant;

/// The median speeds of two sides, in games a second, and the median of their ratios.
pub struct Comparison {
    first: f64,
    second: f64,
    ratio: f64,
}

impl Comparison {
    /// Calls `first` and `second` in turn, `rounds` times each. One call must play `games` games.
    pub fn run(
        games: u64,
        rounds: usize,
        mut first: impl FnMut(),
        mut second: impl FnMut(),
    ) -> Self {
        let speed = |side: &mut dyn FnMut()| {
            let start = Instant::now();
            side();
            games as f64 / start.elapsed().as_secs_f64()
        };
        let pairs: Vec<_> = (0..rounds)
            .map(|_| (speed(&mut first), speed(&mut second)))
            .collect();
        Self {
            first: median(pairs.iter().map(|(first, _)| *first)),
            second: median(pairs.iter().map(|(_, second)| *second)),
            ratio: median(pairs.iter().map(|(first, second)| first / second)),
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:.2} : {:.2} = {:.2}×",
            self.first / 1e6,
            self.second / 1e6,
            self.ratio
        )
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

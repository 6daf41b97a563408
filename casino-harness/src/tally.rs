//! From wins to profit, and from profit to the Olympiad's score.

use std::fmt;

use crate::{Contest, Money};

/// Points, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u8);

impl Score {
    /// Full marks.
    pub const FULL: Self = Self(100);

    /// Every score, from 0 upwards.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::FULL.0).map(Self)
    }

    /// The score as a number.
    pub fn points(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many games were played, and how many of them won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games played.
    pub games: u64,
    /// Games won.
    pub wins: u64,
}

impl Tally {
    /// Counts one more game.
    #[inline]
    pub fn record(&mut self, won: bool) {
        self.games += 1;
        self.wins += u64::from(won);
    }

    /// The share of games won.
    pub fn win_rate(self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    /// Prizes minus stakes.
    pub fn profit(self) -> Money {
        Money::after(self.wins, self.games - self.wins)
    }

    /// A point for every 10,000 of the profit scaled to 1,000,000 games, rounded to the nearest
    /// within 0 to 100.
    pub fn score(self) -> Score {
        const HUNDREDTHS_PER_POINT: i128 = 10_000 * 100;
        let scaled = i128::from(self.profit().hundredths) * i128::from(Contest::OLYMPIAD_GAMES);
        let point = HUNDREDTHS_PER_POINT * i128::from(self.games.max(1));
        let nearest = (scaled + point / 2) / point;
        Score(nearest.clamp(0, Score::FULL.0.into()) as u8)
    }
}

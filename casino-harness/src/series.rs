//! The games that the driver plays: a seed's, or the Olympiad's own.

use std::fmt;

use anyhow::Result;

use crate::olympiad::OlympiadDealer;
use crate::{Dealer, Game, ILE_LICZB, Numbers, Seed, Strategy};

/// Where the numbers come from.
#[derive(Clone, Copy)]
pub enum Source {
    Seeded(Seed),
    Olympiad,
}

impl Source {
    /// A dealer at the first game.
    pub fn dealer(self) -> AnyDealer {
        match self {
            Self::Seeded(seed) => AnyDealer::Seeded(Box::new(Dealer::new(seed))),
            Self::Olympiad => AnyDealer::Olympiad(OlympiadDealer::new()),
        }
    }

    /// The value of `--seed` that gives these numbers.
    pub fn key(self) -> Option<u64> {
        match self {
            Self::Seeded(seed) => Some(seed.key),
            Self::Olympiad => None,
        }
    }

    /// The seed for a strategy that makes random choices of its own.
    pub fn seed(self) -> Seed {
        match self {
            Self::Seeded(seed) => seed,
            Self::Olympiad => Seed::new(0),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeded(Seed { key, run: 0 }) => write!(f, "{key}"),
            Self::Seeded(Seed { key, run }) => write!(f, "{key}, run {}", run + 1),
            Self::Olympiad => write!(f, "the Olympiad's"),
        }
    }
}

/// The first `games` games of a source.
#[derive(Clone, Copy)]
pub struct Series {
    pub games: u64,
    pub source: Source,
}

impl Series {
    /// Initialises `strategy`, plays the games, and passes every one with its index to `each`,
    /// which returns whether to go on.
    pub fn play<S: Strategy + ?Sized>(
        self,
        strategy: &mut S,
        mut each: impl FnMut(u64, &Game) -> Result<bool>,
    ) -> Result<()> {
        strategy.inicjalizuj();
        let mut dealer = self.source.dealer();
        for index in 0..self.games {
            let mut game = Game {
                numbers: dealer.deal(),
                answers: [0; ILE_LICZB],
            };
            game.ask(strategy);
            if !each(index, &game)? {
                break;
            }
        }
        Ok(())
    }
}

/// The dealer of either kind of [`Source`].
pub enum AnyDealer {
    Seeded(Box<Dealer>),
    Olympiad(OlympiadDealer),
}

impl AnyDealer {
    /// The next game's numbers.
    #[inline]
    pub fn deal(&mut self) -> Numbers {
        match self {
            Self::Seeded(dealer) => dealer.deal(),
            Self::Olympiad(dealer) => dealer.deal(),
        }
    }
}

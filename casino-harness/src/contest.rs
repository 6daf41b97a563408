//! A contest: games from one seed, played one at a time, so that memory does not grow with them.

use crate::{Dealer, Game, Seed, Strategy, Tally};

/// A series of games. Every strategy that plays it meets the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    /// How many games are played: from 1 to [`Contest::MAX_GAMES`].
    pub games: u64,
    /// Where their numbers come from.
    pub seed: Seed,
}

impl Contest {
    /// How many games the Olympiad played.
    pub const OLYMPIAD_GAMES: u64 = 1_000_000;

    /// The longest contest: hours of play, and far from overflowing [`Money`](crate::Money).
    pub const MAX_GAMES: u64 = 1_000_000_000_000;

    /// Initialises `strategy`, then plays one game for each item taken.
    pub fn games(self, strategy: &mut dyn Strategy) -> impl Iterator<Item = Game> {
        strategy.inicjalizuj();
        let mut dealer = Dealer::new(self.seed);
        (0..self.games).map(move |_| Game::play(strategy, dealer.deal()))
    }

    /// Plays all the games.
    pub fn play(self, strategy: &mut dyn Strategy) -> Tally {
        let mut tally = Tally::default();
        for game in self.games(strategy) {
            tally.record(game.is_won());
        }
        tally
    }
}

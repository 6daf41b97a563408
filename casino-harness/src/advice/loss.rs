//! What a wrong answer costs.
//!
//! The loss of an answer (its *regret*) is the chance of winning after the best answer, minus the
//! chance after the answer given. Both assume perfect play from then on. Summed over a game, the
//! losses telescope: their expected sum is the optimum's chance minus the player's. So the luck of
//! the later numbers plays no part, and a flaw shows long before the count of wins would show it.
//!
//! For example, take two free ranks and a number at position 0.6. The higher rank wins if the last
//! number falls below it, with chance 0.6. The lower rank wins with chance 0.4. Answering with the
//! lower rank loses 0.2 of a win, times the chance that the other gaps are won.
//!
//! An answer that is several ranks off has crossed several thresholds. Each gets the loss of its
//! own step.

use crate::Game;

/// The sum of the losses that have one cause.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// The expected number of wins lost, over all the games.
    pub wins: f64,
    /// `None` if there was no loss.
    pub example: Option<Example>,
}

impl Loss {
    pub fn add(&mut self, other: Self) {
        self.wins += other.wins;
        if other.example.map(|it| it.clarity) > self.example.map(|it| it.clarity) {
            self.example = other.example;
        }
    }
}

/// A game that shows a flaw.
#[derive(Clone, Copy)]
pub struct Example {
    /// Whether the best answer was also the true rank, and how many answers were right. The game
    /// with the highest value is kept, as the flaw is most plainly what lost it.
    clarity: (bool, usize),
    /// The game's number, from 1.
    pub number: u64,
    pub game: Game,
}

impl Example {
    /// The answer at index `turn` should have been `best`.
    pub fn new(number: u64, game: &Game, turn: usize, best: i32) -> Self {
        let ranks = Game::ranks(&game.numbers);
        let right = ranks.iter().zip(&game.answers).filter(|(a, b)| a == b);
        Self {
            clarity: (ranks[turn] == best, right.count()),
            number,
            game: *game,
        }
    }
}

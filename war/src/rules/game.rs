//! A game from the deal to its outcome. Both the screen and the statistics play it.

use rand::{Rng, RngExt};
use rand_chacha::ChaCha8Rng;

use super::cycle::CycleDetector;
use super::procedures::{podziel, tasuj, tworz_talie, zagranie};
use super::{Outcome, Pickup, Piles, Player, Seed, Table};
use crate::cards::{Heap, List};

/// Calls [`tasuj`] with numbers from a generator.
pub fn shuffle(pile: &mut List<'_>, rng: &mut impl Rng) {
    // The range must stay `u32`: with another type, each seed would give a different deal.
    tasuj(pile, |n| rng.random_range(0..n as u32) as usize);
}

/// A game in progress. Dropping it gives all its cards back to the heap.
///
/// ```
/// use war::cards::Heap;
/// use war::rules::{Game, Outcome, Pickup, Seed, procedures::tworz_talie};
///
/// // A deck that nobody has shuffled is one long tie.
/// let heap = Heap::new();
/// let mut game = Game::with_deck(tworz_talie(&heap), Pickup::WinnerFirst, Seed(0));
/// assert_eq!((game.play_out(), game.steps()), (Outcome::Draw, 1));
/// ```
pub struct Game<'heap> {
    hands: Piles<'heap>,
    pickup: Pickup,
    rng: ChaCha8Rng,
    steps: u64,
    cycles: CycleDetector,
}

impl<'heap> Game<'heap> {
    /// Builds a deck, shuffles it and deals it.
    pub fn shuffled(heap: &'heap Heap<'heap>, pickup: Pickup, seed: Seed) -> Self {
        let mut rng = seed.rng();
        let mut deck = tworz_talie(heap);
        shuffle(&mut deck, &mut rng);
        Self::dealt(deck, pickup, rng)
    }

    /// Deals a deck without shuffling it. The seed is used only by the random pick-up.
    pub fn with_deck(deck: List<'heap>, pickup: Pickup, seed: Seed) -> Self {
        Self::dealt(deck, pickup, seed.rng())
    }

    fn dealt(deck: List<'heap>, pickup: Pickup, rng: ChaCha8Rng) -> Self {
        Self {
            hands: podziel(deck),
            pickup,
            rng,
            steps: 0,
            cycles: CycleDetector::default(),
        }
    }

    /// What the players hold.
    pub fn hands(&self) -> &Piles<'heap> {
        &self.hands
    }

    /// How many steps have been played.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Plays one step, and returns the outcome if it is now known. An endless game may be played on.
    ///
    /// `watch` is shown the table and its winner, just before the cards are picked up.
    pub fn step(&mut self, watch: impl FnOnce(&Table<'_>, Option<Player>)) -> Option<Outcome> {
        zagranie(&mut self.hands, |table, winner| {
            watch(&table, winner);
            let Some(winner) = winner else {
                return table.gather(Player::One);
            };
            let mut prize = table.gather(self.pickup.first(winner));
            if self.pickup == Pickup::Random {
                shuffle(&mut prize, &mut self.rng);
            }
            prize
        });
        self.steps += 1;
        if !self.hands.both_have_cards() {
            return Some(self.hands.survivor().map_or(Outcome::Draw, Outcome::Win));
        }
        let endless =
            self.pickup != Pickup::Random && self.cycles.finds_repeat(self.steps, &self.hands);
        endless.then_some(Outcome::Endless)
    }

    /// Plays until the outcome is known.
    pub fn play_out(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.step(|_, _| ()) {
                return outcome;
            }
        }
    }
}

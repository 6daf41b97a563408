//! War on `VecDeque`s, as one would write it with no rule about lists. The tests compare results
//! with it, and the benchmark compares speed. It shares no game logic with the real game.
//!
//! It does the same work: the same generator seeded for each game, a uniform shuffle, and the same
//! exact check for an endless game. It reuses its buffers from game to game. A card is a byte, and
//! its rank is that byte divided by four.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;
use war::rules::{Outcome, Pickup, Player, Seed};

/// The simulator's buffers, reused from game to game.
#[derive(Default)]
pub struct DequeGame {
    hands: [VecDeque<u8>; 2],
    checkpoint: [VecDeque<u8>; 2],
    laid: [Vec<u8>; 2],
}

impl DequeGame {
    /// Shuffles a deck and plays it: the outcome, and the number of steps.
    pub fn play_shuffled(&mut self, pickup: Pickup, seed: Seed) -> (Outcome, u64) {
        let mut rng = seed.rng();
        let mut deck: [u8; 24] = std::array::from_fn(|card| card as u8);
        deck.shuffle(&mut rng);
        self.play(&deck, pickup, &mut rng)
    }

    /// Plays a deck without shuffling it.
    pub fn play(&mut self, deck: &[u8], pickup: Pickup, rng: &mut impl Rng) -> (Outcome, u64) {
        for (player, hand) in self.hands.iter_mut().enumerate() {
            hand.clear();
            hand.extend(deck[player..].iter().step_by(2));
        }
        let mut steps: u64 = 0;
        loop {
            self.step(pickup, rng);
            steps += 1;
            match (self.hands[0].is_empty(), self.hands[1].is_empty()) {
                (true, true) => return (Outcome::Draw, steps),
                (false, true) => return (Outcome::Win(Player::One), steps),
                (true, false) => return (Outcome::Win(Player::Two), steps),
                (false, false) => {}
            }
            if pickup != Pickup::Random && steps >= 64 {
                let same_top = self.hands[0].front() == self.checkpoint[0].front();
                if steps > 64 && same_top && self.hands == self.checkpoint {
                    return (Outcome::Endless, steps);
                }
                if steps.is_power_of_two() {
                    self.checkpoint.clone_from(&self.hands);
                }
            }
        }
    }

    fn step(&mut self, pickup: Pickup, rng: &mut impl Rng) {
        self.laid.iter_mut().for_each(Vec::clear);
        let Some(winner) = self.lay_cards() else {
            return;
        };
        let first = match pickup {
            Pickup::WinnerFirst => winner,
            Pickup::LoserFirst => 1 - winner,
            Pickup::Player1First => 0,
            Pickup::Random => {
                let [one, two] = &mut self.laid;
                one.append(two);
                one.shuffle(rng);
                0
            }
        };
        for player in [first, 1 - first] {
            for &card in &self.laid[player] {
                self.hands[winner].push_back(card);
            }
        }
    }

    /// Lays cards until the table has a winner; in a draw it has none.
    fn lay_cards(&mut self) -> Option<usize> {
        loop {
            let (one, two) = match (self.hands[0].front(), self.hands[1].front()) {
                (Some(&one), Some(&two)) => (one, two),
                (Some(_), None) => return Some(0),
                (None, Some(_)) => return Some(1),
                (None, None) => return None,
            };
            self.hands[0].pop_front();
            self.hands[1].pop_front();
            self.laid[0].push(one);
            self.laid[1].push(two);
            if self.laid[0].len() % 2 == 1 && one / 4 != two / 4 {
                return Some(usize::from(one < two));
            }
        }
    }
}

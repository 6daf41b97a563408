//! One game and its verdict.
//!
//! Nearly every lost game leaves some rank unnamed, which is quick to see. Only the few others
//! need their true ranks worked out.

use crate::{ILE_LICZB, Strategy};

/// A game's numbers in the order drawn: distinct, and between 0 and 1.
pub type Numbers = [f64; ILE_LICZB];

/// The numbers of one game and the ranks that were named for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    /// What was drawn.
    pub numbers: Numbers,
    /// What was answered.
    pub answers: [i32; ILE_LICZB],
}

impl Game {
    /// Starts a game and asks `strategy` about every number, whatever it answers.
    #[inline]
    pub fn play(strategy: &mut dyn Strategy, numbers: Numbers) -> Self {
        let answers = [0; ILE_LICZB];
        let mut game = Self { numbers, answers };
        game.ask(strategy);
        game
    }

    /// Fills in the answers in place, which is measurably faster than returning a new game.
    #[inline]
    pub(crate) fn ask<S: Strategy + ?Sized>(&mut self, strategy: &mut S) {
        strategy.nowa_rozgrywka();
        for (answer, &x) in self.answers.iter_mut().zip(&self.numbers) {
            *answer = strategy.kolejna_liczba(x);
        }
    }

    /// Whether all nine answers are right.
    #[inline]
    pub fn is_won(&self) -> bool {
        const EVERY_RANK: u64 = (1 << (ILE_LICZB + 1)) - 2;
        let bit = |&answer: &i32| 1_u64.wrapping_shl(answer as u32);
        let named = self
            .answers
            .iter()
            .map(bit)
            .fold(0, |named, bit| named | bit);
        named == EVERY_RANK && self.answers == Self::ranks(&self.numbers)
    }

    /// The answers that win with these numbers.
    #[inline]
    pub fn ranks(numbers: &Numbers) -> [i32; ILE_LICZB] {
        numbers.map(|x| numbers.iter().filter(|&&other| other <= x).count() as i32)
    }
}

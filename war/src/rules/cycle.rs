//! Recognising a game that can never end, exactly and in constant memory.
//!
//! With a fixed pick-up order the two hands (the position) decide all that follows. So a game is
//! endless if and only if a position is repeated.
//!
//! This is Brent's cycle detection. One position, the checkpoint, is saved after steps 64, 128, 256
//! and so on, and each later position is compared with it. The gaps double, so in the end a
//! checkpoint lies on the cycle and is kept for a whole round of it. Suppose that a cycle of 100
//! steps starts at step 30. The checkpoint of step 64 would come back at step 164, but is replaced
//! before then. The checkpoint of step 128 comes back at step 228, and the game is called endless.

use super::{Piles, Player};
use crate::cards::Card;

/// Most games are over by this step, so they never run the check.
const FIRST_CHECKPOINT: u64 = 64;

/// Finds a repeated position in one game.
#[derive(Default)]
pub struct CycleDetector {
    checkpoint: Option<Position>,
}

impl CycleDetector {
    /// Whether the hands equal the checkpoint. It must be called after every step, in order.
    #[inline]
    pub fn finds_repeat(&mut self, step: u64, hands: &Piles<'_>) -> bool {
        if step < FIRST_CHECKPOINT {
            return false;
        }
        let repeated = self
            .checkpoint
            .is_some_and(|checkpoint| checkpoint.matches(hands));
        if step.is_power_of_two() {
            self.checkpoint = Some(Position::of(hands));
        }
        repeated
    }
}

/// Both hands packed without loss, five bits a card: player 1's, a divider, then player 2's.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Position(u128);

impl Position {
    const CARD_BITS: u32 = 5;
    /// No card has this number.
    const DIVIDER: u8 = Card::COUNT;
    /// Player 1's top card is followed by all the others and the divider.
    const TOP_CARD_SHIFT: u32 = Card::COUNT as u32 * Self::CARD_BITS;

    fn of(hands: &Piles<'_>) -> Self {
        let numbers = |player| hands[player].cards().map(Card::number);
        let all = numbers(Player::One)
            .chain([Self::DIVIDER])
            .chain(numbers(Player::Two));
        Self(all.fold(0, |bits, number| {
            bits << Self::CARD_BITS | u128::from(number)
        }))
    }

    /// Compares one card first. That nearly always differs, which saves packing both lists.
    fn matches(self, hands: &Piles<'_>) -> bool {
        let top_card = (self.0 >> Self::TOP_CARD_SHIFT) as u8;
        hands[Player::One].top().map(Card::number) == Some(top_card) && self == Self::of(hands)
    }
}

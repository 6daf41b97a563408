//! The cards laid in one step: a list in front of each player.
//!
//! Who takes the table is a toss of a coin, which a processor would guess wrongly every other
//! step. So the winner is a value that selects a list, and never a branch.

use std::hint::select_unpredictable;
use std::mem;

use super::{Piles, Player};
use crate::cards::{Card, List, Rank};

/// What both players have laid, in the order laid.
#[derive(Default)]
pub struct Table<'heap>(Piles<'heap>);

impl<'heap> Table<'heap> {
    /// Each player lays the top card. If either has none, nothing is laid and the answer is `false`.
    #[inline]
    pub fn lay(&mut self, hands: &mut Piles<'heap>) -> bool {
        let both_can = hands.both_have_cards();
        if both_can {
            self.0[Player::One].append(hands[Player::One].take_top());
            self.0[Player::Two].append(hands[Player::Two].take_top());
        }
        both_can
    }

    /// What one player has laid.
    pub fn laid_by(&self, player: Player) -> &List<'heap> {
        &self.0[player]
    }

    /// Whether the cards laid last are of one rank.
    #[inline]
    pub fn is_tied(&self) -> bool {
        self.last_rank(Player::One) == self.last_rank(Player::Two)
    }

    /// Whether a player ran out of cards before a tie was settled.
    pub fn was_cut_short(&self) -> bool {
        self.is_tied() || self.0[Player::One].len().is_multiple_of(2)
    }

    /// Whose last card is the higher, on a table that is not tied.
    #[inline]
    pub fn higher(&self) -> Player {
        let first_is_higher = self.last_rank(Player::One) > self.last_rank(Player::Two);
        select_unpredictable(first_is_higher, Player::One, Player::Two)
    }

    /// Joins the two players' cards into one list, with those of `first` on top.
    #[inline]
    pub fn gather(mut self, first: Player) -> List<'heap> {
        let mut pile = mem::take(&mut self.0[first]);
        pile.append(mem::take(&mut self.0[first.rival()]));
        pile
    }

    #[inline]
    fn last_rank(&self, player: Player) -> Option<Rank> {
        self.0[player].bottom().map(Card::rank)
    }
}

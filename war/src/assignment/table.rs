//! The cards laid in one step: a list in front of each player.

use super::card::Rank;
use super::list::List;
use super::player::{Piles, Player};

/// What both players have laid, in the order laid.
#[derive(Default)]
pub struct Table<'heap> {
    pub(crate) laid: Piles<'heap>,
}

impl<'heap> Table<'heap> {
    /// Each player lays the top card. If either has none, lays nothing and returns `false`.
    pub fn lay(&mut self, hands: &mut Piles<'heap>) -> bool {
        if !hands.both_have_cards() {
            return false;
        }
        for player in Player::BOTH {
            self.laid[player].append(hands[player].take_top());
        }
        true
    }

    /// Whether the cards laid last have the same rank.
    pub fn is_tied(&self) -> bool {
        self.last_rank(Player::One) == self.last_rank(Player::Two)
    }

    /// Whether a higher card has won. Only the first, third, fifth, … cards are compared.
    pub fn is_decided(&self) -> bool {
        self.laid[Player::One].len() % 2 == 1 && !self.is_tied()
    }

    /// Whose last card is the higher, on a table that is not tied.
    pub fn higher(&self) -> Player {
        if self.last_rank(Player::One) > self.last_rank(Player::Two) {
            Player::One
        } else {
            Player::Two
        }
    }

    /// Joins the two players' cards into one list, with those of `first` on top.
    pub fn gather(self, first: Player) -> List<'heap> {
        let (mut upper, lower) = match first {
            Player::One => (self.laid.one, self.laid.two),
            Player::Two => (self.laid.two, self.laid.one),
        };
        upper.append(lower);
        upper
    }

    fn last_rank(&self, player: Player) -> Option<Rank> {
        self.laid[player].bottom().map(|card| card.rank)
    }
}

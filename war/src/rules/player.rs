//! The two players, and a list for each: their hands, or what they have laid.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::cards::List;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Is dealt the deck's first card.
    One,
    /// Is dealt the second.
    Two,
}

impl Player {
    /// Both players, in the order of the deal.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The other player.
    pub fn rival(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u8 + 1)
    }
}

/// A list of cards for each player.
#[derive(Default)]
pub struct Piles<'heap>([List<'heap>; 2]);

impl Piles<'_> {
    /// Whether neither player is out of cards.
    #[inline]
    pub fn both_have_cards(&self) -> bool {
        !self[Player::One].is_empty() && !self[Player::Two].is_empty()
    }

    /// The player who has cards when the rival has none.
    #[inline]
    pub fn survivor(&self) -> Option<Player> {
        match (self[Player::One].is_empty(), self[Player::Two].is_empty()) {
            (false, true) => Some(Player::One),
            (true, false) => Some(Player::Two),
            _ => None,
        }
    }
}

impl<'heap> Index<Player> for Piles<'heap> {
    type Output = List<'heap>;

    #[inline]
    fn index(&self, player: Player) -> &List<'heap> {
        &self.0[player as usize]
    }
}

impl IndexMut<Player> for Piles<'_> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut Self::Output {
        &mut self.0[player as usize]
    }
}

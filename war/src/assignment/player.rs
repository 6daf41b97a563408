//! The two players, and a list for each: their hands, or what they have laid.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::list::List;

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

    pub(crate) fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One => write!(f, "1"),
            Self::Two => write!(f, "2"),
        }
    }
}

/// A list of cards for each player: `piles[player]` is that player's.
#[derive(Default)]
pub struct Piles<'heap> {
    pub(super) one: List<'heap>,
    pub(super) two: List<'heap>,
}

impl Piles<'_> {
    /// Whether neither player is out of cards.
    pub fn both_have_cards(&self) -> bool {
        !self[Player::One].is_empty() && !self[Player::Two].is_empty()
    }

    /// The player who has cards when the other has none.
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

    fn index(&self, player: Player) -> &List<'heap> {
        match player {
            Player::One => &self.one,
            Player::Two => &self.two,
        }
    }
}

impl IndexMut<Player> for Piles<'_> {
    fn index_mut(&mut self, player: Player) -> &mut Self::Output {
        match player {
            Player::One => &mut self.one,
            Player::Two => &mut self.two,
        }
    }
}

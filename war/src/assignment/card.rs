//! The cards, nine to ace in four suits. Only ranks can be compared, so a suit never decides.

use std::fmt;

pub(crate) const RANK_NAMES: [&str; 6] = ["9", "10", "J", "Q", "K", "A"];
/// Spades, hearts, diamonds and clubs.
pub(crate) const SUIT_LETTERS: [char; 4] = ['S', 'H', 'D', 'C'];

/// How high a card is: from 0 for a nine to 5 for an ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub(crate) u8);

/// One of the four suits: from 0 for spades to 3 for clubs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suit(pub(crate) u8);

/// One card. It prints as `9S`, `10H`, `JD` or `AC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// Decides who takes the table.
    pub rank: Rank,
    /// Is only printed.
    pub suit: Suit,
}

impl Card {
    /// How many cards a deck has: four of each rank.
    pub const COUNT: u8 = 24;

    /// Makes each card of a new deck in turn: `9S 9H 9D 9C 10S` and so on.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|number| Self {
            rank: Rank(number / 4),
            suit: Suit(number % 4),
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", RANK_NAMES[usize::from(self.rank.0)])?;
        write!(f, "{}", SUIT_LETTERS[usize::from(self.suit.0)])
    }
}

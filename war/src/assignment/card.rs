//! The cards, nine to ace in four suits. Only ranks can be compared, so a suit never decides.

use std::fmt;

/// How high a card is: from 0 for a nine to 5 for an ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub(crate) u8);

impl Rank {
    /// The rank as it stands in the corner of a card.
    pub fn name(self) -> &'static str {
        ["9", "10", "J", "Q", "K", "A"][usize::from(self.0)]
    }
}

/// The four cards of a rank differ in their suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♦
    Diamonds,
    /// ♣
    Clubs,
}

impl Suit {
    const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// The suit's initial.
    pub fn letter(self) -> char {
        ['S', 'H', 'D', 'C'][self as usize]
    }
}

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
            suit: Suit::ALL[usize::from(number % 4)],
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.name(), self.suit.letter())
    }
}

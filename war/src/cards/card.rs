//! The 24 cards, nine to ace. Only a rank has an order, so a suit cannot decide anything.

use std::fmt;
use std::str::FromStr;

const RANK_NAMES: [&str; 6] = ["9", "10", "J", "Q", "K", "A"];
const SUITS: u8 = Suit::ALL.len() as u8;

/// How high a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    /// The highest rank.
    pub const ACE: Self = Self(5);

    /// The rank as it stands in the corner of a card.
    pub fn name(self) -> &'static str {
        RANK_NAMES[usize::from(self.0)]
    }
}

/// What tells apart the four cards of a rank.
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

    /// The suit as it is printed on a card.
    pub fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }
}

/// One card. It is written with the suit's letter, and read with its letter or its symbol.
///
/// ```
/// let card: war::cards::Card = "10♥".parse().unwrap();
/// assert_eq!(card.to_string(), "10H");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(u8);

impl Card {
    /// How many cards a deck has.
    pub const COUNT: u8 = RANK_NAMES.len() as u8 * SUITS;

    /// Makes each card of a new deck in turn: `9S 9H 9D 9C 10S` and so on.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The card's place in a new deck, from 0.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Decides who takes the table.
    pub fn rank(self) -> Rank {
        Rank(self.0 / SUITS)
    }

    /// Decides nothing.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % SUITS)]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().name(), self.suit().letter())
    }
}

/// A word that names no card. It keeps only the word's beginning, which is enough to find it by.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card: write a rank (9 10 J Q K A) and a suit (S H D C), as in 10H")]
pub struct NotACard(String);

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(word: &str) -> Result<Self, NotACard> {
        let capitals = word.to_ascii_uppercase();
        let is_named = |card: &Self| {
            let suit = [card.suit().letter(), card.suit().symbol()];
            capitals.strip_suffix(suit) == Some(card.rank().name())
        };
        Self::all()
            .find(is_named)
            .ok_or_else(|| NotACard(word.chars().take(16).collect()))
    }
}

//! The ways in which a card is written.

use std::str::FromStr;

use super::{Card, Rank, Suit};
use crate::assignment::card::{RANK_NAMES, SUIT_LETTERS};

/// Invisible characters that may follow a suit's symbol, to show it as text or as an emoji.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

impl Rank {
    /// The rank as it stands in the corner of a card.
    pub fn name(self) -> &'static str {
        RANK_NAMES[usize::from(self.0)]
    }
}

impl Suit {
    /// The suit's initial.
    pub fn letter(self) -> char {
        SUIT_LETTERS[usize::from(self.0)]
    }

    /// The suit as it is printed on a card.
    pub(crate) fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][usize::from(self.0)]
    }

    pub(crate) fn is_red(self) -> bool {
        matches!(self.letter(), 'H' | 'D')
    }

    fn outline(self) -> char {
        ['♤', '♡', '♢', '♧'][usize::from(self.0)]
    }
}

/// A word that is not a card. Only its first 16 characters are kept, so the message stays short.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card: write a rank (9 10 J Q K A) and a suit (S H D C), as in 10H")]
pub struct NotACard(String);

/// Reads a rank and a suit in either case. Ten may be `T`, and the suit a letter or a symbol.
///
/// ```
/// let card: war::cards::Card = "t♥".parse().unwrap();
/// assert_eq!(card.to_string(), "10H");
/// ```
impl FromStr for Card {
    type Err = NotACard;

    fn from_str(word: &str) -> Result<Self, NotACard> {
        let plain = word.trim_end_matches(VARIATION_SELECTORS);
        let plain = plain.to_ascii_uppercase().replace('T', "10");
        let is_named = |&Self { rank, suit }: &Self| {
            let signs = [suit.letter(), suit.symbol(), suit.outline()];
            plain.strip_suffix(signs) == Some(rank.name())
        };
        Self::all()
            .find(is_named)
            .ok_or_else(|| NotACard(word.chars().take(16).collect()))
    }
}

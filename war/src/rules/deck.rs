//! Reading a deck from text. Cards may be held only in lists, so the check for a doubled or
//! missing card searches the list instead of keeping a set.

use crate::cards::{Card, Heap, List, NotACard};

/// Why a text is not a deck.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    /// A word is not a card.
    #[error(transparent)]
    NotACard(#[from] NotACard),
    /// A card comes a second time.
    #[error("{0} is doubled: a deck has each of the 24 cards once")]
    Doubled(Card),
    /// A card does not come at all.
    #[error("{card} is missing: the deck has only {found} of the 24 cards")]
    Missing {
        /// The lowest card that is missing.
        card: Card,
        /// How many cards there are.
        found: usize,
    },
}

/// Reads all 24 cards, top first, in any letter case and with white space or commas between them.
pub fn parse_deck<'heap>(text: &str, heap: &'heap Heap<'heap>) -> Result<List<'heap>, DeckError> {
    let mut deck = List::new();
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        let card = word.parse()?;
        if holds(&deck, card) {
            return Err(DeckError::Doubled(card));
        }
        deck.push(card, heap);
    }
    match Card::all().find(|&card| !holds(&deck, card)) {
        Some(card) => Err(DeckError::Missing {
            card,
            found: deck.len(),
        }),
        None => Ok(deck),
    }
}

fn is_separator(character: char) -> bool {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const CTRL_Z: char = '\u{1a}';
    character.is_whitespace() || matches!(character, ',' | ';' | BYTE_ORDER_MARK | CTRL_Z)
}

fn holds(deck: &List<'_>, card: Card) -> bool {
    deck.cards().any(|held| held == card)
}

//! Cards, the lists they live in, and the heap those lists are made from.
//!
//! ```
//! use war::cards::{Card, Heap, List};
//!
//! let heap = Heap::new();
//! let mut pile = List::new();
//! Card::all().take(3).for_each(|card| pile.push(card, &heap));
//! let top = pile.take_top();
//! pile.append(top);
//! assert_eq!(pile.top().unwrap().to_string(), "9H");
//! assert_eq!(pile.bottom().unwrap().to_string(), "9S");
//! ```
//!
//! A list borrows the heap, so it cannot outlive its own nodes:
//!
//! ```compile_fail,E0505
//! # use war::cards::{Card, Heap, List};
//! let heap = Heap::new();
//! let mut pile = List::new();
//! Card::all().for_each(|card| pile.push(card, &heap));
//! drop(heap); // The pile still needs it.
//! ```

mod spelling;

use std::iter;

pub use self::spelling::NotACard;
pub use crate::assignment::card::{Card, Rank, Suit};
pub use crate::assignment::heap::{Heap, Memory};
pub use crate::assignment::list::List;

impl Rank {
    pub(crate) const ACE: Self = Self(5);
}

impl Card {
    /// The card's place in a new deck, from 0.
    pub fn number(self) -> u8 {
        self.rank.0 * 4 + self.suit.0
    }
}

impl<'heap> List<'heap> {
    /// Makes a node for a new card, at the bottom.
    ///
    /// # Panics
    ///
    /// If the heap is full.
    pub fn push(&mut self, card: Card, heap: &'heap Heap<'heap>) {
        self.append(Self::from_cards(iter::once(card), heap));
    }

    /// The first card.
    pub fn top(&self) -> Option<Card> {
        self.cards().next()
    }
}

impl Default for Heap<'_> {
    fn default() -> Self {
        Self::new()
    }
}

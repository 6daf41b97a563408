//! One element of a list: a card, and a pointer to the next element.

use std::cell::Cell;

use super::card::Card;

/// Several pointers may lead to one node. Rust lets them change it only through a `Cell`, which
/// is read with `get` and written with `set`. As in Turbo Pascal, the size is a multiple of 8.
#[derive(Default)]
#[repr(align(8))]
pub struct Node<'heap> {
    /// `None` while the node's memory is free.
    card: Cell<Option<Card>>,
    /// `None` is Pascal's `nil`. A `Box` would put the next node on Rust's heap, not on ours.
    next: Cell<Option<&'heap Node<'heap>>>,
}

impl<'heap> Node<'heap> {
    pub fn is_free(&self) -> bool {
        self.card.get().is_none()
    }

    /// Pascal's `New`, once a free block has been found.
    pub fn occupy(&self, card: Card) {
        self.card.set(Some(card));
    }

    /// Pascal's `Dispose`: the node's memory is free again.
    pub fn dispose(&self) {
        self.card.set(None);
    }

    pub fn card(&self) -> Card {
        self.card.get().expect("a node in a list is not free")
    }

    pub fn next(&self) -> Option<&'heap Self> {
        self.next.get()
    }

    pub fn link_to(&self, next: Option<&'heap Self>) {
        self.next.set(next);
    }
}

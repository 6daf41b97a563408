//! A singly linked list of cards that also remembers its last node.
//!
//! ```text
//! top ──▶ [9S|•]──▶ [KH|•]──▶ [AC|nil]
//! bottom ─────────────────────▲
//! ```
//!
//! Only `from_cards` takes memory, and only `drop` gives it back. Everything else changes links.

use std::iter;

use super::card::Card;
use super::heap::Heap;
use super::node::Node;

/// A pile of cards, top first. `'heap` is the time for which the heap exists: the compiler checks
/// that no list and no pointer to a node is used after it.
#[derive(Default)]
pub struct List<'heap> {
    top: Option<&'heap Node<'heap>>,
    /// Means nothing while the list is empty.
    bottom: Option<&'heap Node<'heap>>,
}

impl<'heap> List<'heap> {
    /// A list with no cards.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a node on the heap for each of the cards, and links them in that order.
    pub(crate) fn from_cards(cards: impl Iterator<Item = Card>, heap: &'heap Heap<'heap>) -> Self {
        let mut list = Self::new();
        let mut free_blocks = heap.free_blocks();
        for card in cards {
            let node = free_blocks.next().expect("heap overflow");
            node.occupy(card);
            list.append(Self::of_one(node));
        }
        list
    }

    /// The list of a single node, which is cut off from whatever followed it.
    fn of_one(node: &'heap Node<'heap>) -> Self {
        node.link_to(None);
        Self {
            top: Some(node),
            bottom: Some(node),
        }
    }

    fn last_node(&self) -> Option<&'heap Node<'heap>> {
        if self.is_empty() { None } else { self.bottom }
    }

    /// Follows the links from the top down.
    fn nodes(&self) -> impl Iterator<Item = &'heap Node<'heap>> + 'heap {
        iter::successors(self.top, |node| node.next())
    }

    /// Reads the cards from the top down.
    pub fn cards(&self) -> impl Iterator<Item = Card> + 'heap {
        self.nodes().map(Node::card)
    }

    /// Counts the cards.
    pub fn len(&self) -> usize {
        self.nodes().count()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        self.top.is_none()
    }

    /// The last card.
    pub fn bottom(&self) -> Option<Card> {
        self.last_node().map(Node::card)
    }

    /// Puts all of `other` under this list, by one link.
    pub fn append(&mut self, mut other: Self) {
        if other.is_empty() {
            return;
        }
        // `take` leaves `None` behind: the nodes no longer belong to `other`.
        match self.last_node() {
            Some(bottom) => bottom.link_to(other.top.take()),
            None => self.top = other.top.take(),
        }
        self.bottom = other.bottom;
    }

    /// Unlinks the top card, as a list of its own. An empty list gives an empty list.
    pub fn take_top(&mut self) -> Self {
        match self.top {
            Some(top) => {
                self.top = top.next();
                Self::of_one(top)
            }
            None => Self::new(),
        }
    }

    /// Unlinks the card `depth` places below the top, and moves the top card into the gap.
    /// This is the exchange of two cards in the Fisher–Yates shuffle. At depth 3:
    ///
    /// ```text
    /// before:  top ▶ a ▶ above ▶ drawn ▶ b
    /// after:         a ▶ above ▶ top   ▶ b
    /// ```
    #[inline]
    pub(super) fn draw(&mut self, depth: usize) -> Self {
        if depth == 0 {
            return self.take_top();
        }
        let top = self.top.expect("too few cards");
        let above = self.nodes().nth(depth - 1).expect("too few cards");
        let drawn = above.next().expect("too few cards");
        // At depth 1, `above` is the top card itself, which is then in the gap already.
        if depth > 1 {
            self.top = top.next();
            above.link_to(Some(top));
        }
        top.link_to(drawn.next());
        if drawn.next().is_none() {
            self.bottom = Some(top);
        }
        Self::of_one(drawn)
    }
}

/// Rust calls this when a list goes out of use: every node is given back to the heap.
impl Drop for List<'_> {
    fn drop(&mut self) {
        while let Some(node) = self.top {
            self.top = node.next();
            node.dispose();
        }
    }
}

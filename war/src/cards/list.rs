//! A singly linked list of cards that also remembers its last node.
//!
//! ```text
//! top ──▶ [9S|•]──▶ [KH|•]──▶ [AC|nil]
//! bottom ─────────────────────▲
//! ```
//!
//! Cards leave at the top and arrive at the bottom, so neither takes a walk, and a whole list
//! joins another by one link. Only [`List::push`] takes memory and only dropping gives it back;
//! everything else works on the nodes that there are.
//!
//! Every `unsafe` below rests on one invariant: **the nodes from `top` on are alive and belong to
//! this list alone, and if there are any, `bottom` is the last of them.**

#![expect(unsafe_code, reason = "nodes are joined by pointers")]

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::{iter, mem};

use super::{Card, Heap};

type Link = Option<NonNull<Node>>;

struct Node {
    card: Cell<Card>,
    next: Link,
}

const _: () = assert!(align_of::<Node>() <= Heap::ALIGNMENT);

impl Node {
    #[inline]
    fn next(&self) -> Option<&Self> {
        // SAFETY: a node is only ever borrowed from its list, which keeps the next one alive too.
        self.next.map(|node| unsafe { node.as_ref() })
    }

    /// A node, and all that follow it.
    #[inline]
    fn chain(first: Option<&Self>) -> impl Iterator<Item = &Self> {
        iter::successors(first, |node| node.next())
    }

    /// The node `mine` places below this one, and the node `nexts` places below the next.
    ///
    /// The walk goes on to the end of the list. That is faster than stopping at a random place,
    /// which the processor cannot foresee.
    #[inline]
    fn partners(&self, mine: u32, nexts: u32) -> (&Self, &Self) {
        let mut found = (self, self);
        for (below_next, node) in (0..).zip(Self::chain(self.next())) {
            found.0 = select_unpredictable(below_next < mine, node, found.0);
            found.1 = select_unpredictable(below_next <= nexts, node, found.1);
        }
        found
    }

    #[inline]
    fn swap_cards(&self, other: &Self) {
        self.card.set(other.card.replace(self.card.get()));
    }
}

/// A pile of cards, top first. It borrows the heap, so it cannot outlive its own nodes.
///
/// ```
/// use war::cards::{Card, Heap, List};
///
/// let heap = Heap::new();
/// let mut pile = List::new();
/// Card::all().take(3).for_each(|card| pile.push(card, &heap));
/// let top = pile.take_top();
/// pile.append(top);
/// assert_eq!(pile.top().unwrap().to_string(), "9H");
/// assert_eq!(pile.bottom().unwrap().to_string(), "9S");
/// ```
///
/// ```compile_fail,E0505
/// # use war::cards::{Card, Heap, List};
/// let heap = Heap::new();
/// let mut pile = List::new();
/// Card::all().for_each(|card| pile.push(card, &heap));
/// drop(heap); // The pile still needs it.
/// ```
pub struct List<'heap> {
    top: Link,
    bottom: NonNull<Node>,
    heap: PhantomData<&'heap Heap>,
}

impl<'heap> List<'heap> {
    /// A list with no cards.
    #[inline]
    pub fn new() -> Self {
        Self {
            top: None,
            bottom: NonNull::dangling(),
            heap: PhantomData,
        }
    }

    /// Whether there are no cards.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.top.is_none()
    }

    /// The first card.
    #[inline]
    pub fn top(&self) -> Option<Card> {
        self.cards().next()
    }

    /// The last card.
    #[inline]
    pub fn bottom(&self) -> Option<Card> {
        // SAFETY: a list that has a top has a live bottom.
        self.top.map(|_| unsafe { self.bottom.as_ref() }.card.get())
    }

    /// Reads the cards from the top down.
    #[inline]
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        Node::chain(self.top_node()).map(|node| node.card.get())
    }

    /// Counts the cards.
    #[inline]
    pub fn len(&self) -> usize {
        self.cards().count()
    }

    /// Makes a node for a new card, at the bottom.
    ///
    /// # Panics
    ///
    /// If the heap is full.
    #[inline]
    pub fn push(&mut self, card: Card, heap: &'heap Heap) {
        let node = heap
            .get_mem(size_of::<Node>())
            .expect("heap overflow")
            .cast();
        // SAFETY: the block is new, has a node's size and alignment, and lasts for `'heap`.
        self.append(unsafe {
            node.write(Node {
                card: Cell::new(card),
                next: None,
            });
            Self::of_one(node)
        });
    }

    /// Puts all of `other` under this list.
    #[inline]
    pub fn append(&mut self, other: Self) {
        let (top, bottom) = (other.top, other.bottom);
        // The nodes change their owner, so `other` must not free them.
        mem::forget(other);
        if top.is_none() {
            return;
        }
        match self.top {
            None => self.top = top,
            // SAFETY: a list that has a top has a live bottom.
            Some(_) => unsafe { self.bottom.as_mut().next = top },
        }
        self.bottom = bottom;
    }

    /// Unlinks the top card, as a list of its own. An empty list gives an empty list.
    #[inline]
    pub fn take_top(&mut self) -> Self {
        let Some(mut node) = self.top else {
            return Self::new();
        };
        // SAFETY: the node is alive, and leaves this list as it loses its next.
        unsafe {
            self.top = node.as_mut().next.take();
            Self::of_one(node)
        }
    }

    /// Goes down the list, and exchanges each card with the one `distance(cards_below)` places
    /// below it, or with the last card if the list is not that long.
    #[inline]
    pub fn swap_each(&mut self, mut distance: impl FnMut(u32) -> u32) {
        let mut cards_left = self.len() as u32;
        let mut place = self.top_node();
        // Walking is the slow part, so each walk finds the partners of two cards.
        while let Some(first) = place
            && let Some(second) = first.next()
        {
            let partners = first.partners(distance(cards_left - 1), distance(cards_left - 2));
            first.swap_cards(partners.0);
            second.swap_cards(partners.1);
            place = second.next();
            cards_left -= 2;
        }
    }

    #[inline]
    fn top_node(&self) -> Option<&Node> {
        // SAFETY: the node is alive, and stays linked as it is while the list is borrowed.
        self.top.map(|node| unsafe { node.as_ref() })
    }

    /// # Safety
    ///
    /// `node` lasts for `'heap`, has no next, and belongs to no list.
    #[inline]
    unsafe fn of_one(node: NonNull<Node>) -> Self {
        Self {
            top: Some(node),
            bottom: node,
            heap: PhantomData,
        }
    }
}

impl Default for List<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for List<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        let mut link = self.top;
        while let Some(node) = link {
            // SAFETY: `push` made the node on a heap that is still borrowed, and nothing else
            // points to it once this list is gone.
            unsafe {
                link = node.as_ref().next;
                Heap::free_mem(node.cast(), size_of::<Node>());
            }
        }
    }
}

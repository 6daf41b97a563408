//! The assignment's five procedures: `TwórzTalię`, `Tasuj`, `Podziel`, `Zagranie` and `Wypisz`.
//!
//! Only the first takes memory. From then on the same 24 nodes pass from list to list.

use std::fmt::Display;
use std::io::{self, Write};

use rand::Rng;

use super::seed::from_zero_to;
use super::{Pickup, Piles, Player, Table};
use crate::cards::{Card, Heap, List};

/// Builds the deck of 24 cards as a list.
#[inline]
pub fn tworz_talie(heap: &Heap) -> List<'_> {
    let mut deck = List::new();
    for card in Card::all() {
        deck.push(card, heap);
    }
    deck
}

/// Shuffles a list by moving its cards within it.
///
/// Each place in turn gets one of the cards from there to the bottom, each as likely as another.
/// Every order comes from exactly one run of choices, so all orders are equally likely.
#[inline]
pub fn tasuj(pile: &mut List<'_>, rng: &mut impl Rng) {
    pile.swap_each(|cards_below| from_zero_to(cards_below, rng));
}

/// Deals every other card to each of two lists.
#[inline]
pub fn podziel(mut deck: List<'_>) -> Piles<'_> {
    let mut hands = Piles::default();
    while !deck.is_empty() {
        hands[Player::One].append(deck.take_top());
        hands[Player::Two].append(deck.take_top());
    }
    hands
}

/// Plays one step, ties included. `watch` sees the full table, and who is about to take it.
#[inline]
pub fn zagranie(
    hands: &mut Piles<'_>,
    pickup: Pickup,
    rng: &mut impl Rng,
    watch: impl FnOnce(&Table<'_>, Option<Player>),
) {
    // Each player lays the top card, and two more for as long as there is a tie.
    let mut table = Table::default();
    let mut both_laid = table.lay(hands);
    while both_laid && table.is_tied() {
        both_laid = table.lay(hands) && table.lay(hands);
    }

    // The higher card wins, unless a player had to lay a card and had none.
    let winner = if both_laid {
        Some(table.higher())
    } else {
        hands.survivor()
    };
    watch(&table, winner);

    // The winner takes the whole table to the bottom of the hand. In a draw nobody does.
    if let Some(winner) = winner {
        let mut prize = table.gather(pickup.first(winner));
        if pickup == Pickup::Random {
            tasuj(&mut prize, rng);
        }
        hands[winner].append(prize);
    }
}

/// Prints one list, top card first, to the end of the line. `face` says how a card looks.
pub fn wypisz<Face: Display>(
    out: &mut impl Write,
    pile: &List<'_>,
    face: impl Fn(Card) -> Face,
) -> io::Result<()> {
    for card in pile.cards() {
        write!(out, " {}", face(card))?;
    }
    writeln!(out)
}

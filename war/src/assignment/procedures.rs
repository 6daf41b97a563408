//! The assignment's five procedures: `TwórzTalię`, `Tasuj`, `Podziel`, `Zagranie`, `Wypisz`.
//!
//! Only the first takes memory. From then on the same 24 nodes pass from list to list.
//! A `List` is a singly linked list of cards. `Piles` is two lists, one for each player.
//! The marks `'heap` and `'_` only tell the compiler that a list must not outlive its heap.

use std::io::{self, Write};

use super::card::Card;
use super::heap::Heap;
use super::list::List;
use super::player::{Piles, Player};
use super::table::Table;

/// Builds the deck of 24 cards as a list.
pub fn tworz_talie<'heap>(heap: &'heap Heap<'heap>) -> List<'heap> {
    List::from_cards(Card::all(), heap)
}

/// Shuffles a list by relinking its nodes. `random_below(n)` picks one of 0, 1, …, n - 1.
///
/// This is the Fisher–Yates shuffle: each place in turn gets a random one of the cards that are
/// left. Three cards allow 3 × 2 × 1 choices, and each of them gives a different one of the six
/// orders. So all orders are equally likely.
#[inline]
pub fn tasuj(pile: &mut List<'_>, mut random_below: impl FnMut(usize) -> usize) {
    let mut shuffled = List::new();
    let mut cards_left = pile.len();
    while cards_left > 1 {
        let depth = random_below(cards_left);
        shuffled.append(pile.draw(depth));
        cards_left -= 1;
    }
    // For the last place there is no choice.
    shuffled.append(pile.take_top());
    *pile = shuffled;
}

/// Deals every other card to each of two lists.
pub fn podziel(mut deck: List<'_>) -> Piles<'_> {
    let mut hands = Piles::default();
    while !deck.is_empty() {
        hands[Player::One].append(deck.take_top());
        hands[Player::Two].append(deck.take_top());
    }
    hands
}

/// Plays one step, ties included.
///
/// The rules leave open the order in which the cards are picked up. The function `pick_up`
/// decides it: given the table and its winner, it joins the cards into one list.
pub fn zagranie<'heap>(
    hands: &mut Piles<'heap>,
    pick_up: impl FnOnce(Table<'heap>, Option<Player>) -> List<'heap>,
) {
    // Each player lays the top card, and two more for as long as there is a tie.
    let mut table = Table::default();
    let mut both_laid = table.lay(hands);
    while both_laid && table.is_tied() {
        // The first of the two cards is not compared, and the second is.
        both_laid = table.lay(hands) && table.lay(hands);
    }

    // The higher card wins, unless a player had to lay a card and had none.
    let winner = if both_laid {
        Some(table.higher())
    } else {
        hands.survivor()
    };

    // The winner takes the whole table to the bottom of the hand. In a draw nobody does, and
    // the cards go back to the heap.
    let prize = pick_up(table, winner);
    if let Some(winner) = winner {
        hands[winner].append(prize);
    }
}

/// Prints one list, top card first, to the end of the line. `face` gives the text of a card.
pub fn wypisz(
    out: &mut impl Write,
    pile: &List<'_>,
    face: impl Fn(Card) -> String,
) -> io::Result<()> {
    for card in pile.cards() {
        write!(out, " {}", face(card))?;
    }
    writeln!(out)
}

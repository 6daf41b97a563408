//! The card game War for two players and 24 cards, on singly linked lists.
//!
//! ```text
//! rustc -O war.rs
//! ./war
//! ```
//!
//! Type `n` for the next step or `k` to stop, and press Enter.
//!
//! The assignment's five procedures come first, and then the game that calls them. The rest is
//! what they are made of: the table, the players, the list, its nodes, the heap that the nodes
//! come from, the cards and the keys.

mod procedures;

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use heap::Heap;
use key::{Key, read_key};
use list::List;
use player::{Piles, Player};
use procedures::{podziel, tasuj, tworz_talie, wypisz, zagranie};
use table::Table;

fn main() -> ExitCode {
    match play(&mut io::stdin().lock(), &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("war: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Plays one game. The heap is empty before it, and empty again after it.
fn play(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let heap = Heap::new();
    writeln!(out, "{}", heap.memory())?;

    let mut deck = tworz_talie(&heap);
    tasuj(&mut deck, random_below);
    let mut hands = podziel(deck);
    print_hands(out, &hands)?;
    writeln!(out, "Type n for the next step or k to stop, then Enter.")?;

    let mut steps = 0;
    while hands.both_have_cards() && read_key(input)? == Key::Next {
        zagranie(&mut hands, winner_first);
        steps += 1;
        writeln!(out, "\nStep {steps}")?;
        print_hands(out, &hands)?;
        writeln!(out, "{}", heap.memory())?;
    }

    let result = match hands.survivor() {
        Some(winner) => format!("player {winner} wins"),
        None if hands.both_have_cards() => "stopped".to_owned(),
        None => "draw".to_owned(),
    };
    let noun = if steps == 1 { "step" } else { "steps" };
    writeln!(out, "\nResult: {result} after {steps} {noun}")?;

    // Dropping the two lists gives their nodes back to the heap.
    drop(hands);
    writeln!(out, "{}", heap.memory())
}

fn print_hands(out: &mut impl Write, hands: &Piles<'_>) -> io::Result<()> {
    for player in Player::BOTH {
        write!(out, "Player {player}:")?;
        wypisz(out, &hands[player], |card| card.to_string())?;
    }
    Ok(())
}

/// The winner's cards are picked up first, then the loser's. In a draw any order will do.
fn winner_first(table: Table<'_>, winner: Option<Player>) -> List<'_> {
    table.gather(winner.unwrap_or(Player::One))
}

/// Pascal's `Random(n)`. Rust's standard library has no random number generator. But each new
/// `RandomState` is a hash function picked at random, so a hash from it is a random number.
fn random_below(n: usize) -> usize {
    RandomState::new().build_hasher().finish() as usize % n
}

mod table;

mod player;

mod list;

mod node;

mod heap;

mod card;

mod key;

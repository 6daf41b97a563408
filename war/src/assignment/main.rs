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
//! what they are made of: the printing, the table, the players, the list, its nodes, the heap that
//! the nodes come from, and the cards.

mod procedures;

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use heap::Heap;
use player::Player;
use print::{print_hands, print_table};
use procedures::{podziel, tasuj, tworz_talie, zagranie};

const PROMPT: &str = "Type n for the next step or k to stop, then Enter.";

fn main() -> ExitCode {
    if let Some(argument) = std::env::args_os().nth(1) {
        eprintln!("war: this program takes no arguments, but got {argument:?}");
        return ExitCode::from(2);
    }
    // `read_key` asks for a key after each line end, so one is put before the first line.
    let mut input = b"\n".chain(io::stdin().lock());
    match play(&mut input, &mut io::stdout()) {
        // A broken pipe is no error: whoever read the output has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("war: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Plays one game. The heap is empty before it, and empty again after it.
fn play(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let heap = Heap::new();
    writeln!(out, "{}", heap.memory())?;

    let mut deck = tworz_talie(&heap);
    tasuj(&mut deck, random_below);
    let mut hands = podziel(deck);
    print_hands(out, &hands, |card| card.to_string())?;

    let mut steps = 0;
    while hands.both_have_cards() && read_key(input, out)? == b'n' {
        steps += 1;
        writeln!(out, "\nStep {steps}")?;
        let mut printed = Ok(());
        zagranie(&mut hands, |table, winner| {
            printed = print_table(out, &table, winner, |card| card.to_string());
            // The winner's cards are picked up first. In a draw any order will do.
            table.gather(winner.unwrap_or(Player::One))
        });
        printed?;
        print_hands(out, &hands, |card| card.to_string())?;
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

/// Waits for `n` or `k`, in either case. The end of the input counts as `k`.
fn read_key(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<u8> {
    // The first line end closes the line of the previous key, and any other a line without a key.
    let mut asked = false;
    for (skipped, byte) in input.bytes().enumerate() {
        match byte?.to_ascii_lowercase() {
            key @ (b'n' | b'k') => return Ok(key),
            b'\n' if asked => writeln!(out, "Wrong key. {PROMPT}")?,
            b'\n' => {
                writeln!(out, "{PROMPT}")?;
                asked = true;
            }
            _ => {}
        }
        // Such input is a mistake, and may have no end.
        if skipped > 1024 * 1024 {
            let message = "over 1 MB of input without a key";
            return Err(io::Error::new(ErrorKind::InvalidData, message));
        }
    }
    Ok(b'k')
}

/// Pascal's `Random(n)`. Rust's standard library has no random number generator. But each new
/// `RandomState` is a hash function picked at random, so a hash from it is a random number.
fn random_below(n: usize) -> usize {
    RandomState::new().build_hasher().finish() as usize % n
}

mod print;

mod table;

mod player;

mod list;

mod node;

mod heap;

mod card;

//! The game, tested through its library and as a program.

mod bad_input;
mod deque_game;
mod heap;
mod lists;
mod piped;
mod program;
mod rules;
mod shuffle;
#[cfg(unix)]
mod signals;
mod statistics;
mod terminal;

use proptest::test_runner::{Config, RngSeed};

/// One tie from the first card to the last.
const DRAWN_DECK: &str =
    "9S 9H 9D 9C 10S 10H 10D 10C JS JH JD JC QS QH QD QC KS KH KD KC AS AH AD AC";
/// Player 1 wins it in 20 steps.
const WON_DECK: &str =
    "AS AD 9C AH KC JD KD 10C QD QS QH 9D 9H 10H AC KS 10S JC 9S KH 10D JH JS QC";
/// Never ends under `player1-first`.
const ENDLESS_DECK: &str =
    "JD JC 10S QS AS QD KS KC 9C JH KH JS AH 10D QC AD AC 9D QH 10C 10H 9S 9H KD";

/// Property tests try the same cases on every run.
fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2005),
        failure_persistence: None,
        ..Config::default()
    }
}

//! The card game War on singly linked lists, with Turbo Pascal's memory figures.
//!
//! The assignment is [`rules::procedures`]: five procedures in one short file. Each module below
//! uses only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | [`cards`] | cards, the list, and the heap that its nodes come from |
//! | [`rules`] | the five procedures, and a game made of them |
//! | `play` | one game on the screen, a step for each key |
//! | [`survey`] | statistics over millions of games |
//! | `cli` | the command line and the exit status |

pub mod cards;
mod cli;
mod error;
mod play;
pub mod rules;
pub mod survey;
mod words;

pub use cli::run;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        rng_seed: RngSeed::Fixed(2005),
        failure_persistence: None,
        ..Config::default()
    }
}

//! The card game War on singly linked lists, with Turbo Pascal's memory figures.
//!
//! Start reading at `assignment/procedures.rs`, which has the assignment's five procedures. Each
//! module below uses only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `assignment` | Everything that is handed in: the five procedures, the list and its heap |
//! | [`cards`] | Exports the cards, the list and the heap, and reads a card from text |
//! | [`rules`] | Plays a game from a seed or a given deck, with any order of picking up |
//! | `play` | Shows one game on the screen, a step for each key |
//! | [`statistics`] | Plays millions of games and counts the results |
//! | `cli` | Reads the command line and sets the exit status |

mod assignment;
pub mod cards;
mod cli;
mod error;
mod play;
mod plural;
pub mod rules;
pub mod statistics;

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

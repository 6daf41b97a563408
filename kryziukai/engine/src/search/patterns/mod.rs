//! The board as the search needs it: with every threat of both players.
//!
//! | File | Its job |
//! |---|---|
//! | `lane` | Numbers the states of a row, a column or a diagonal |
//! | `pattern` | Tabulates, for each such state, what a stone would make on each place |
//! | `scatter` | Copies one entry of that table to the cells of its lane |
//! | `board` | Keeps the patterns of all cells up to date as moves are made |
//! | `tactics` | Tells which moves the threats force |

mod board;
mod lane;
mod pattern;
mod scatter;
mod tactics;

pub use board::PatternBoard;
pub use pattern::{CLASSES, FULL_LINE, TRAINED_K};
pub use tactics::Tactics;

//! The judge's protocol.
//!
//! ```text
//! in:   3 3 3     width, height, and how many in a row win
//! in:   o         the opponent's mark; x moves first
//! out:  2 2       a move: column, then row, from 1
//! in:   1 1
//! ```
//!
//! Moves alternate until somebody has won or the board is full. Everything here works on any
//! reader and writer, so the program and the tests share it.

mod budget;
mod error;
mod lines;
mod session;
mod words;

pub use crate::rules::BadInput;
pub use crate::rules::notation::{parse_game, parse_moves};
pub use budget::Budget;
pub use error::Error;
pub use lines::Lines;
pub use session::{Session, Settings};

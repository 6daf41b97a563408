//! The rules of k in a row: who may play where, and who has won.
//!
//! A [`Game`] is a board size and the number K of marks in a row that win. A *line* is a set of K
//! neighbouring cells in a row, a column or a diagonal. A [`Board`] is a game in progress, and
//! [`notation`] reads games and moves from text.

mod bad_input;
mod board;
mod cell;
mod cell_set;
mod game;
mod mark;
pub mod notation;
mod symmetry;

pub use bad_input::BadInput;
pub use board::{Board, IllegalMove, Outcome};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use game::{BadGame, Game};
pub use mark::Mark;
pub use symmetry::Symmetry;

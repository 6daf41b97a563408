//! The rules: who may play where, and who has won.

mod board;
mod cell;
mod cell_set;
mod game;
mod mark;
mod symmetry;

pub use board::{Board, IllegalMove, Outcome};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use game::{BadGame, Game};
pub use mark::Mark;
pub use symmetry::Symmetry;

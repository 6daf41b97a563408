//! The game itself. Start reading at [`procedures`], which is the assignment.

mod deck;
mod game;
mod outcome;
mod pickup;
mod player;
pub mod procedures;
mod repeat;
mod seed;
mod table;

pub use deck::{DeckError, parse_deck};
pub use game::Game;
pub use outcome::Outcome;
pub use pickup::Pickup;
pub use player::{Piles, Player};
pub use seed::Seed;
pub use table::Table;

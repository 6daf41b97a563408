//! A whole game made of the assignment's [`procedures`]: seeds, given decks, the orders of picking
//! up, and the check for a game that never ends.

mod cycle;
mod deck;
mod game;
mod outcome;
mod pickup;
mod seed;

pub use deck::{DeckError, parse_deck};
pub use game::{Game, shuffle};
pub use outcome::Outcome;
pub use pickup::Pickup;
pub use seed::Seed;

pub use crate::assignment::player::{Piles, Player};
pub use crate::assignment::procedures;
pub use crate::assignment::table::Table;

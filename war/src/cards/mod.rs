//! Cards, the lists they live in, and the heap those lists are made from.

mod card;
mod heap;
mod list;

pub use card::{Card, NotACard, Rank, Suit};
pub use heap::{Heap, Memory};
pub use list::List;

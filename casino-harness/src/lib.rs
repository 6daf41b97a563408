//! The casino of the task `zga`: it draws the numbers, calls a [`Strategy`] as the Olympiad's
//! judge did, and counts the money. It knows no particular strategy.
//!
//! ```
//! use casino_harness::{Contest, Seed, Strategy};
//!
//! struct AlwaysFive;
//!
//! impl Strategy for AlwaysFive {
//!     fn nowa_rozgrywka(&mut self) {}
//!
//!     fn kolejna_liczba(&mut self, _: f64) -> i32 {
//!         5
//!     }
//! }
//!
//! let tally = Contest { games: 100, seed: Seed::new(1) }.play(&mut AlwaysFive);
//! assert_eq!(tally.profit().to_string(), "-1353.00");
//! ```
//!
//! [`Casino`] is the whole program `kasyno`, with its options and reports. It is given a
//! [`Reference`], the optimal strategy, with which it compares answers.

mod advice;
mod console;
mod contest;
mod contestant;
mod dealer;
mod distribution;
mod driver;
mod export;
mod game;
mod module;
mod money;
mod olympiad;
mod profit;
mod reference;
mod report;
mod series;
mod statistics;
mod strategy;
mod tally;

pub use contest::Contest;
pub use contestant::Entry;
pub use dealer::{Dealer, Seed};
pub use distribution::Distribution;
pub use driver::Casino;
pub use game::{Game, Numbers};
pub use module::{Kit, Kits};
pub use money::Money;
pub use reference::{Choice, Reference};
pub use strategy::{ILE_LICZB, Strategy};
pub use tally::{Score, Tally};

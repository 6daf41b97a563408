//! Nine random numbers arrive one at a time, and the final rank of each must be named at once: the
//! task `zga` of the XI Polish Olympiad in Informatics.
//!
//! ```
//! use zga::zga::{Zga, OPTIMAL};
//!
//! let mut player = Zga::new(&OPTIMAL);
//! assert_eq!(player.kolejna_liczba(0.5), 5);
//! assert_eq!(player.kolejna_liczba(0.02), 1);
//! ```
//!
//! [`zga`] is the strategy, and [`derivation`] calculates its thresholds. The rest offers it to C
//! and Pascal ([`ffi`], [`c_source`], [`pascal_source`]), to an interactive [`judge`], and to the
//! [`casino`], where it plays beside three weaker [`BuiltIn`] strategies.

pub mod derivation;
pub mod ffi;
mod input;
pub mod judge;
mod reference;
mod sources;
mod strategies;
pub mod zga;

pub use reference::casino;
pub use sources::{c_source, pascal_source};
pub use strategies::BuiltIn;

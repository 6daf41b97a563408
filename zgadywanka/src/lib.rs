//! Nine random numbers arrive one at a time, and each must be told its final rank at once: the
//! task `zga` of the XI Polish Olympiad in Informatics.
//!
//! [`zga`] is the whole solution. The rest offers it to C and Pascal ([`ffi`], [`c_source`]), to an
//! interactive judge ([`judge`], [`line`](mod@line)) and to the casino ([`strategies`], [`audit`]).
//!
//! ```
//! use zga::zga::{Zga, OPTIMAL};
//!
//! let mut player = Zga::new(&OPTIMAL);
//! assert_eq!(player.kolejna_liczba(0.5), 5);
//! assert_eq!(player.kolejna_liczba(0.02), 1);
//! ```
//!
//! This library is also `libzga.a`, so it uses none of the crates that the two programs need.

pub mod audit;
pub mod c_source;
pub mod ffi;
pub mod judge;
pub mod line;
pub mod strategies;
pub mod zga;

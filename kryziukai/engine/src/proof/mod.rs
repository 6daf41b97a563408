//! Exact answers, with proofs that can be checked and played.
//!
//! Every question here has one form: can an attacker force a win? A game's value follows from asking
//! it of both sides. The [`Solver`] searches, and writes down [`Step`]s as it
//! goes. Those steps are a certificate when written to a file, a [`Strategy`] when followed move by
//! move, and a [`book`] when cut off where the solver can quickly find the rest again.
//!
//! Most draws are proved in the Maker–Breaker game, in which the defender gives up its own lines
//! and only blocks (Beck, "Combinatorial Games: Tic-Tac-Toe Theory", 2008).

pub mod book;
mod children;
mod cost;
#[cfg(not(submission))]
mod forcing;
#[cfg(not(submission))]
mod holding;
mod key;
mod log;
mod moves;
#[doc(hidden)]
pub mod pairing;
mod position;
mod potential;
mod reprove;
mod shared;
mod solver;
#[cfg(not(submission))]
pub(crate) mod specialist;
mod step;
mod strategy;
mod table;
mod threats;
mod value;
mod worker;

#[cfg(not(submission))]
#[doc(hidden)]
pub use holding::{
    guide, lesson,
    outline::{estimate, outline, Case, Outline},
};
pub use log::Log;
pub use position::{Pair, Position, Role};
pub use solver::{Finding, Solver};
pub use step::{Link, Step, PASS};
pub use strategy::{Advice, Strategy};
pub use value::{Solution, Value};

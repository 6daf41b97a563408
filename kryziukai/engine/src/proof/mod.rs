//! Exact answers, with proofs that can be checked and played.
//!
//! Every question here has one form: can an attacker force a win? A game's value follows from asking
//! it of both sides. The [`Solver`] answers by proof-number search and writes down [`Step`]s as it
//! goes. Those steps are a certificate when written to a file, a [`Strategy`] when followed move by
//! move, and a [`book`] when cut off where the solver can quickly find the rest again.

pub mod book;
mod children;
mod cost;
mod key;
mod log;
mod moves;
pub mod pairing;
mod position;
mod potential;
mod solver;
mod step;
mod strategy;
mod table;
mod threats;
#[cfg(not(submission))]
mod value;
mod worker;

pub use log::Log;
pub use position::{Pair, Position, Role};
pub use solver::{Finding, Solver};
pub use step::{Link, Step, PASS};
pub use strategy::{Advice, Strategy};
#[cfg(not(submission))]
pub use value::{Solution, Value};

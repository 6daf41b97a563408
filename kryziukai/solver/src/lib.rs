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
mod forcing;
mod holding;
mod key;
pub mod limits;
mod log;
mod moves;
mod pairing;
mod position;
mod potential;
mod reprove;
mod shared;
mod solver;
mod specialist;
mod step;
mod strategy;
mod table;
mod threats;
mod value;
mod worker;

pub use holding::{
    guide, lesson,
    outline::{Case, Outline, estimate, outline},
};
pub use log::Log;
pub use position::{Pair, Position, Role};
pub use solver::{Finding, Solver};
pub use step::{Link, PASS, Step};
pub use strategy::{Advice, Strategy};
pub use value::{Solution, Value};

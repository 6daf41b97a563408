//! The `kryziukai` program: the command line and the tools around the engine.

mod args;
pub mod bench;
pub mod check;
mod cli;
mod exit;
mod gomocup;
mod judge;
mod play;
mod players;
mod proofs;
mod record;
mod referee;
mod ruling;
mod signals;
pub mod solve;

pub use cli::run;

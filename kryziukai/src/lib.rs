//! The `kryziukai` program: the command line and the tools around the engine.

mod args;
mod bench;
mod cli;
mod exit;
mod gomocup;
mod judge;
mod play;
mod players;
mod record;
mod referee;
mod signals;

pub use cli::run;

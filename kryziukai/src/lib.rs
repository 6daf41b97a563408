//! The `kryziukai` program: the command line and the tools around the engine.

mod args;
mod bench;
mod cli;
mod exit;
mod judge;

pub use cli::run;

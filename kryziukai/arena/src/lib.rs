//! Games of k in a row between players, which may be built in or other people's programs.
//!
//! | Module | What it does |
//! |---|---|
//! | [`players`] | Starts a player by its name, asks it for moves, and times it |
//! | [`referee`] | Plays a match or a round robin, and says who is better |
//! | [`audit`] | Checks a program's protocol, and searches for a game that beats it |
//! | [`record`] | Reads and appends to files of games |
//! | [`gomocup`] | The notation of the Gomocup protocol |
//! | [`signals`] | Turns Ctrl-C into a flag, so that no program is left running |

pub mod audit;
pub mod gomocup;
mod json;
mod platform;
pub mod players;
pub mod record;
pub mod referee;
pub mod signals;
mod threads;

/// The most threads, or games at once, that may be asked for.
pub const MAX_THREADS: u64 = 256;

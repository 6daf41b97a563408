//! The errors that end the program. Clap reports those of the command line itself.

use std::io;

use crate::rules::DeckError;

/// The status that a shell reports for a program ended by Ctrl-C.
pub const INTERRUPTED: u8 = 130;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("--deck: {0}")]
    Deck(#[from] DeckError),
    #[error("over 1 MB of input without a key: n is the next step, k stops")]
    NoKeys,
    #[error("interrupted")]
    Interrupted,
    #[error("cannot read the keys: {0}")]
    Input(io::Error),
    #[error("cannot start the games: {0}")]
    Start(io::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Error {
    /// 2 if the input is at fault, 1 if the system is.
    pub fn status(&self) -> u8 {
        match self {
            Self::Deck(_) | Self::NoKeys => 2,
            Self::Input(_) | Self::Start(_) | Self::Output(_) => 1,
            Self::Interrupted => INTERRUPTED,
        }
    }
}

//! What can go wrong in a conversation.

use crate::rules::{BadGame, BadInput};
use std::{fmt, io};

/// Why a conversation broke off.
#[derive(Debug)]
pub enum Error {
    /// The line of this number, from 1, cannot be used.
    Line(u64, BadInput),
    /// The opening does not fit the game.
    Opening(BadInput),
    /// Reading or writing failed, or the input is an endless stream of blank lines.
    Io(io::Error),
}

/// Which of the numbers of a game or a move is at fault, from 0, if it is not the last.
pub fn culprit(cause: &BadInput) -> Option<usize> {
    match *cause {
        BadInput::Game(BadGame::Width(_)) => Some(0),
        BadInput::Game(BadGame::Height(_)) => Some(1),
        BadInput::Outside(column, _, game) if column == 0 || column > game.width() => Some(0),
        _ => None,
    }
}

impl Error {
    /// Whether the other side has merely stopped listening.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Error::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Line(number, cause) => write!(f, "line {number}: {cause}"),
            Error::Opening(cause) => write!(f, "--moves: {cause}"),
            Error::Io(cause) => write!(f, "{cause}"),
        }
    }
}

impl std::error::Error for Error {}

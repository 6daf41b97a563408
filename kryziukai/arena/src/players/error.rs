//! Why a player gave no move, or did not end properly.

use kryziukai_rules::BadInput;
use std::io;
use std::time::Duration;

/// A breach of the rules, which forfeits the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    /// It ended too early, with this status and last error line.
    #[error("crashed or quit in mid-game ({0})")]
    Crash(String),
    /// It gave no move in this time.
    #[error("ran out of time: no move within {} ms", .0.as_millis())]
    Late(Duration),
    /// A program that had just been started gave no move in this time.
    #[error("ran out of time: no first move within {} ms; if it is slow to start, give it start-ms, as in judge:start-ms=5000:PLAYER", .0.as_millis())]
    LateFirstMove(Duration),
    /// A Gomocup program did not answer `START` in this time.
    #[error("ran out of time: no OK within {} ms; gomocup:start-ms=N:… allows more", .0.as_millis())]
    LateToStart(Duration),
    /// It printed too long a line, or too much in all.
    #[error("flooded its output")]
    Flood,
    /// It printed this text instead of a move.
    #[error("printed something that is not a move: {}", quoted(.0))]
    NotAMove(String),
    /// Its move is off the board, or on a cell that is taken.
    #[error("made an illegal move: {0}")]
    Illegal(BadInput),
}

impl Foul {
    /// How long the referee waited in vain for a move, if that is the foul.
    pub fn time_waited(&self) -> Option<Duration> {
        match *self {
            Foul::Late(time) | Foul::LateFirstMove(time) => Some(time),
            _ => None,
        }
    }
}

/// What a program did wrong after the game. The game's result stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadExit {
    /// It did not exit.
    #[error("did not end after the game, and was stopped")]
    KeptRunning,
    /// It ended with this signal or status, and this last error line.
    #[error("crashed after the game ({0})")]
    Crashed(String),
}

/// Why there is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    /// The player loses the game.
    #[error(transparent)]
    Foul(#[from] Foul),
    /// The game never began, so it says nothing about the player's strength.
    #[error("cannot be started: {0}")]
    CannotStart(String),
    /// The same, for a source file. It holds the compiler's first error.
    #[error("does not compile: {0}")]
    DoesNotCompile(String),
    /// The move was no longer wanted.
    #[error("was stopped")]
    Stopped,
}

impl From<io::Error> for PlayerError {
    fn from(cause: io::Error) -> PlayerError {
        PlayerError::CannotStart(cause.to_string())
    }
}

impl From<BadInput> for Foul {
    fn from(cause: BadInput) -> Foul {
        match cause {
            BadInput::TooLong(_) => Foul::Flood,
            BadInput::Unexpected { found, .. } => Foul::NotAMove(found),
            BadInput::Game(_) | BadInput::Outside(..) | BadInput::Illegal(_) => {
                Foul::Illegal(cause)
            }
        }
    }
}

fn quoted(output: &str) -> String {
    if output.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        "it is not UTF-8 text".into()
    } else {
        format!("{output:?}")
    }
}

//! Why a player gave no move.

use kryziukai_engine::judge::BadInput;
use std::time::Duration;

/// What loses a game apart from the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("crashed or quit in mid-game ({0})")]
    Crash(String),
    #[error("ran out of time: no move within {} ms", .0.as_millis())]
    Late(Duration),
    #[error("ran out of time: no OK within {} ms; gomocup:start-ms=N:… allows more", .0.as_millis())]
    LateToStart(Duration),
    #[error("flooded its output")]
    Flood,
    #[error("printed something that is not a move: {}", quoted(.0))]
    NotAMove(String),
    #[error("made an illegal move: {0}")]
    Illegal(BadInput),
}

/// Why there is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    /// The player loses the game.
    #[error(transparent)]
    Foul(#[from] Foul),
    /// The game never began, so it says nothing about the player's strength.
    #[error("cannot be started: {0}")]
    CannotStart(String),
    /// The move was no longer wanted.
    #[error("was stopped")]
    Stopped,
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

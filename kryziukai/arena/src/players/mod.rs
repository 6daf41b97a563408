//! The players of a match, an audit or the terminal board.
//!
//! A [`Spec`] is a player's name, such as `easy`, `mine.pas` or `./mine -q`. It creates a [`Player`],
//! which gets a board and returns it with one more move. The board may be any position: an external
//! program that has seen other moves is started again.

mod built_in;
mod clock;
mod command;
mod error;
mod folder;
mod gomocup;
mod judge;
mod ladder;
mod log;
mod output;
mod overrides;
mod process;
mod program;
mod source;
mod spec;

pub use crate::platform::Orphans;
pub use error::{BadExit, Foul, PlayerError};
pub use log::MessageLog;
pub use spec::{PLAYERS_HELP, Spec};
pub(crate) use {clock::Clock, ladder::LadderPlayer, ladder::Level};
pub(crate) use {process::Process, process::Protocol, program::Program};

use kryziukai_engine::judge::Budget;
use kryziukai_engine::search::Verdict;
use kryziukai_rules::Board;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A flag that another thread sets when the answer is no longer wanted.
pub type Stop = Arc<AtomicBool>;

/// One side of a game.
pub trait Player {
    /// Moves in a game that is not over.
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, PlayerError>;

    /// Tells the player how the game ended. Its program should then exit with status 0.
    fn finish(&mut self, _board: &Board, _stop: &Stop) -> Result<(), BadExit> {
        Ok(())
    }

    /// A line for standard error, if this is the engine and it has lost its guarantee in this game.
    fn stall_warning(&self, _: &Board) -> Option<&'static str> {
        None
    }
}

/// A player's move.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The board after it. This is the board that was shown and one move more, unless a program
    /// had to play the game again from the start and chose differently on the way.
    pub board: Board,
    /// From the question to the answer.
    pub time: Duration,
    /// Our engine's verdict on the position that it was shown.
    pub verdict: Option<Verdict>,
}

/// The limits and settings of a player in one game.
#[derive(Clone, Debug)]
pub struct PlayerConfig {
    /// What each move may cost.
    pub budget: Budget,
    /// How late a move may come before it is a foul.
    pub margin: Duration,
    /// The seed of the player's random choices.
    pub seed: u64,
    /// Where an external program's standard error goes.
    pub log: MessageLog,
}

impl PlayerConfig {
    /// The time limit of a move when only `--nodes` is given. A slower player has hung.
    const UNTIMED: Duration = Duration::from_secs(60);

    /// The longest that a move may take.
    pub(crate) fn allowance(&self) -> Duration {
        self.budget.time.unwrap_or(Self::UNTIMED) + self.margin
    }
}

//! Whoever can sit at the board, in a match and in the visualiser alike.
//!
//! A player is shown a board and gives it back with one more move. It may be shown any board:
//! a foreign program that has seen other moves is started again.

mod built_in;
mod clock;
mod foul;
mod gomocup;
mod judge;
mod output;
mod overrides;
mod process;
mod remarks;
mod spec;

pub use crate::platform::Orphans;
pub use foul::{Foul, Trouble};
pub use remarks::RemarkLog;
pub use spec::{PLAYERS_HELP, Spec};

use kryziukai_engine::judge::Budget;
use kryziukai_engine::rules::Board;
use kryziukai_engine::search::Verdict;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// What is noted of a program that outstays the game.
pub const LINGERED: &str = "did not end after the game, and was stopped";

/// A flag that another thread sets when the answer is no longer wanted.
pub type Stop = Arc<AtomicBool>;

/// One side of a game.
pub trait Player {
    /// Moves in a game that is not over.
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, Trouble>;

    /// Shows the last board of the game, and tells whether the player then left as it should.
    fn leave(&mut self, _board: &Board) -> bool {
        true
    }
}

/// A move.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The board after it. This is the board that was shown and one move more, unless a program
    /// had to play the game again from the start and chose differently on the way.
    pub board: Board,
    /// From the question to the answer.
    pub time: Duration,
    /// What our engine thought of the position that it was shown.
    pub verdict: Option<Verdict>,
}

/// The terms on which a player plays.
#[derive(Clone, Debug)]
pub struct Terms {
    /// What each move may cost.
    pub budget: Budget,
    /// How late a move may come before it is a foul.
    pub margin: Duration,
    /// The source of the player's chances.
    pub seed: u64,
    /// Where a foreign program's remarks go.
    pub log: RemarkLog,
}

impl Terms {
    /// The wait for a move that only nodes limit. Beyond it, the player is taken to hang.
    const UNTIMED: Duration = Duration::from_secs(60);

    /// The longest that a move may take.
    fn allowance(&self) -> Duration {
        self.budget.time.unwrap_or(Self::UNTIMED) + self.margin
    }
}

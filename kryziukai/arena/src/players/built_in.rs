//! The players that run inside this program.

use super::clock::Moment;
use super::{Answer, Foul, Player, PlayerConfig, PlayerError, Stop};
use kryziukai_coach::players::{BuiltInPlayer, Choice, Style};
use kryziukai_rules::Board;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::Ordering;

/// A built-in player. It has the same time limit as any other.
#[derive(Debug)]
pub struct BuiltIn {
    player: BuiltInPlayer,
    config: PlayerConfig,
}

impl BuiltIn {
    /// A player with empty search tables.
    pub fn new(style: Style, config: PlayerConfig) -> BuiltIn {
        let player = BuiltInPlayer::new(style, config.seed);
        BuiltIn { player, config }
    }
}

impl Player for BuiltIn {
    fn stall_warning(&self, board: &Board) -> Option<&'static str> {
        // With too little time, the user has been warned before the game.
        let has_time = self.config.budget.warning(board.game()).is_none();
        self.player.stall_warning().filter(|_| has_time)
    }

    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, PlayerError> {
        let asked = Moment::now();
        let mut limits = self.config.budget.start();
        limits.stop = Some(stop.clone());
        // A panic in the engine forfeits one game instead of ending the match.
        let played = panic::catch_unwind(AssertUnwindSafe(|| {
            let Choice { cell, verdict } = self
                .player
                .choose(board, &limits)
                .expect("the game goes on");
            let mut board = board.clone();
            board.play(cell).expect("our own move is legal");
            (board, verdict)
        }));
        let (board, verdict) = played.map_err(|_| Foul::Crash("it panicked".into()))?;
        let time = asked.elapsed();
        if stop.load(Ordering::Relaxed) {
            Err(PlayerError::Stopped)
        } else if self.config.budget.time.is_some() && time > self.config.allowance() {
            Err(Foul::Late(self.config.allowance()).into())
        } else {
            Ok(Answer {
                board,
                time,
                verdict,
            })
        }
    }
}

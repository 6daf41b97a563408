//! The players that run inside this program.

use super::clock::Moment;
use super::{Answer, Foul, Player, Stop, Terms, Trouble};
use kryziukai_coach::players::{BuiltInPlayer, Choice};
pub use kryziukai_coach::players::{Handicap, Style};
use kryziukai_engine::rules::Board;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::Ordering;

/// A built-in player. It is held to the clock like any other.
#[derive(Debug)]
pub struct BuiltIn {
    player: BuiltInPlayer,
    terms: Terms,
}

impl BuiltIn {
    /// A player that has not thought about anything yet.
    pub fn new(style: Style, terms: Terms) -> BuiltIn {
        let player = BuiltInPlayer::new(style, terms.seed);
        BuiltIn { player, terms }
    }
}

impl Player for BuiltIn {
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, Trouble> {
        let asked = Moment::now();
        let mut limits = self.terms.budget.start();
        limits.stop = Some(stop.clone());
        // An engine under development forfeits a game, and does not take the match with it.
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
            Err(Trouble::Stopped)
        } else if self.terms.budget.time.is_some() && time > self.terms.allowance() {
            Err(Foul::Late(self.terms.allowance()).into())
        } else {
            Ok(Answer {
                board,
                time,
                verdict,
            })
        }
    }
}

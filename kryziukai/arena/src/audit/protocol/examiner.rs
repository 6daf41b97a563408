//! Plays trials with waits that suit the program.
//!
//! A slow program is silent for a while, and must not be blamed for that. So every wait grows with
//! the slowest move seen so far, and `play_patiently` tells thinking from waiting.

use super::dialect::Dialect;
use super::runner::{Ending, Runner, TrialResult, Waits};
use super::trial::Trial;
use crate::audit::plan::AuditPlan;
use crate::players::{PlayerError, Program, Stop};
use std::time::Duration;

/// The least wait for a move. `SLOWEST_FACTOR` times the program's slowest move is added to it.
const MOVE_WAIT: Duration = Duration::from_secs(2);
const SLOWEST_FACTOR: u32 = 4;
/// The first wait for an exit. It only raises a suspicion, so it can be short.
const EXIT_WAIT: Duration = Duration::from_millis(300);
/// A program hangs if it thinks about a 3×3 board for this long, and beyond its time limit.
const HANG_TIME: Duration = Duration::from_secs(20);

pub type Result<T> = std::result::Result<T, PlayerError>;

/// The trials of one program, and what is known about how to talk to it.
#[derive(Debug)]
pub struct Examiner {
    pub runner: Runner,
    pub trials: Vec<Trial>,
    /// The dialect that the program has been shown to need.
    pub dialect: Dialect,
    /// The time that the user allows for a first move.
    pub allowance: Duration,
    /// `MOVE_WAIT`, or the whole allowance before a silence is finally called a foul.
    pub least_wait: Duration,
}

impl Examiner {
    pub fn new(program: &Program, plan: &AuditPlan, stop: Stop) -> Examiner {
        Examiner {
            runner: Runner::new(program, stop),
            trials: Trial::suite(&plan.games),
            dialect: Dialect::default(),
            allowance: plan.player_config().allowance() + program.start_up(),
            least_wait: MOVE_WAIT,
        }
    }

    pub fn play(&mut self, trial: &Trial, dialect: Dialect) -> Result<TrialResult> {
        self.runner.play(trial, dialect, self.waits())
    }

    /// Plays a trial, and gives the program much longer than usual to exit.
    pub fn play_and_await_exit(&mut self, trial: &Trial) -> Result<TrialResult> {
        let mut waits = self.waits();
        waits.for_exit = waits.for_move + MOVE_WAIT;
        self.runner.play(trial, self.dialect, waits)
    }

    /// Plays a trial, and tells a program that thinks from one that waits for input.
    ///
    /// After a silence the input is closed, and the trial is played again with a longer wait. A
    /// thinking program now has enough time. A waiting one is silent again, and both times it reacts
    /// to the end of its input at once. Returns `None` if the program is too slow to tell.
    pub fn play_patiently(&mut self, trial: &Trial) -> Result<Option<TrialResult>> {
        let mut waits = self.waits();
        if trial.is_smallest() {
            waits.after_close = self.allowance.max(HANG_TIME);
        }
        let mut was_waiting = false;
        for _ in 0..3 {
            let result = self.runner.play(trial, self.dialect, waits)?;
            let reaction = match result.ending {
                Ending::Silent(Some(reaction)) => reaction,
                Ending::Silent(None) if !trial.is_smallest() => break,
                _ => return Ok(Some(result)),
            };
            let is_waiting = reaction.after < waits.for_move / 4;
            if is_waiting && was_waiting {
                return Ok(Some(result));
            }
            was_waiting = is_waiting;
            waits.for_move = 2 * (waits.for_move + reaction.after);
        }
        Ok(None)
    }

    fn waits(&self) -> Waits {
        let for_move = self.least_wait + SLOWEST_FACTOR * self.runner.slowest;
        Waits {
            for_move,
            after_close: for_move,
            for_exit: EXIT_WAIT,
        }
    }
}

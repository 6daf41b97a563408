//! Checks that a program keeps the judge's protocol, and finds the cause if it does not.
//!
//! The symptom rarely shows the cause. A program that counts from 0 may crash, take an occupied cell
//! or just play badly. So the check experiments. It plays a fixed suite of small games (`trial`).
//! When one goes wrong, it plays again in a `dialect`: the protocol as the author may have
//! misunderstood it. For example, a program that fails with `1 1` as the top left cell, but plays
//! every game correctly with `0 0`, counts from 0. A cause is named only after such a second trial.
//!
//! | Symptom | Second trial | Cause |
//! |---|---|---|
//! | Silence | It answers when its output is a terminal, or when it exits | `no_flush` |
//! | Silence | It answers when told its own mark | `wrong_mark` |
//! | Any foul | It plays the suite in another notation | `swapped_coordinates`, `counts_from_zero` |
//! | Other text | It prints some again, beside legal moves | `extra_output` |
//! | No exit | It does not exit after a much longer wait either | `does_not_stop` |
//!
//! A slow program is silent too, and must not be blamed. So every wait grows with the slowest move
//! seen so far, and `play_patiently` tells thinking from waiting.

mod diagnosis;
mod dialect;
mod fault;
mod reader;
mod runner;
mod trial;

pub use fault::{Fault, ProtocolReport};

use super::AuditPlan;
use super::game::AuditGame;
use crate::players::{Foul, PlayerError, Program, Stop};
use dialect::Dialect;
use runner::{Ending, Runner, TrialResult, Waits};
use std::time::{Duration, Instant};
use trial::Trial;

/// The least wait for a move. `SLOWEST_FACTOR` times the program's slowest move is added to it.
const MOVE_WAIT: Duration = Duration::from_secs(2);
const SLOWEST_FACTOR: u32 = 4;
/// The first wait for an exit. It only raises a suspicion, so it can be short.
const EXIT_WAIT: Duration = Duration::from_millis(300);
/// A program hangs if it thinks about a 3×3 board for this long, and beyond its time limit.
const HANG_TIME: Duration = Duration::from_secs(20);
/// The check starts no new trial after half of the audit's budget, or after this if it is more.
const MIN_TIME: Duration = Duration::from_secs(10);

type Result<T> = std::result::Result<T, PlayerError>;

/// The check of one program.
#[derive(Debug)]
pub struct ProtocolCheck {
    runner: Runner,
    trials: Vec<Trial>,
    /// The dialect that the program has been shown to need.
    dialect: Dialect,
    /// The time that the user allows for a first move.
    allowance: Duration,
    /// `MOVE_WAIT`, or the whole allowance before a silence is finally called a foul.
    least_wait: Duration,
    time_limit: Duration,
}

impl ProtocolCheck {
    pub fn new(program: &Program, plan: &AuditPlan, stop: Stop) -> ProtocolCheck {
        ProtocolCheck {
            runner: Runner::new(program, stop),
            trials: Trial::suite(&plan.games),
            dialect: Dialect::default(),
            allowance: plan.player_config().allowance() + program.start_up(),
            least_wait: MOVE_WAIT,
            time_limit: MIN_TIME.max(plan.budget / 2),
        }
    }

    /// Plays the suite, in one dialect after another, until it passes or no dialect helps.
    pub fn run(&mut self, report: &mut ProtocolReport) -> Result<()> {
        loop {
            let results = self.play_suite(report)?;
            let Some((trial, failure)) = results.last().filter(|(_, last)| last.has_foul()) else {
                self.confirm_extra_output(&results, report)?;
                let late = results
                    .into_iter()
                    .filter(|(_, r)| r.ending == Ending::KeptRunning);
                let games = Vec::from_iter(late.map(|(_, result)| result.game));
                return self.confirm_late_exits(&games, report);
            };
            if let Some(dialect) = self.find_dialect(trial, failure)? {
                self.dialect = dialect;
                dialect
                    .faults()
                    .for_each(|fault| report.add_with_game(fault, &failure.game));
            } else if let Some(dialect) = self.flushes_only_at_exit(trial, failure)? {
                report.add_with_game(Fault::NoFlush, &failure.game);
                dialect.faults().for_each(|fault| report.add(fault));
                return Ok(());
            } else if !self.answers_within_allowance(trial, failure)? {
                self.confirm_extra_output(&results, report)?;
                self.report_foul(failure.game.clone(), report);
                return Ok(());
            }
        }
    }

    /// Reports a foul for which no cause was found.
    fn report_foul(&self, mut game: AuditGame, report: &mut ProtocolReport) {
        if let Some(Foul::Late(time)) = &mut game.foul {
            // It has had at least this long, in one trial or another.
            *time = self.allowance;
        }
        // Moves that are picked from other text may be misread, and then the text is the cause.
        if !self.runner.moves_follow_text || report.faults.is_empty() {
            report.add_with_game(Fault::other(&game), &game);
        }
    }

    /// Repeats the games after which the program was late to exit, and waits longer this time.
    pub fn confirm_late_exits(
        &mut self,
        games: &[AuditGame],
        report: &mut ProtocolReport,
    ) -> Result<()> {
        for game in games {
            let mut waits = self.waits();
            waits.for_exit = waits.for_move + MOVE_WAIT;
            let again = self
                .runner
                .play(&Trial::repeating(game), self.dialect, waits)?;
            if again.ending == Ending::KeptRunning {
                report.add_with_game(Fault::does_not_stop(&again.game), &again.game);
                break;
            }
        }
        Ok(())
    }

    fn confirm_extra_output(
        &mut self,
        results: &[(Trial, TrialResult)],
        report: &mut ProtocolReport,
    ) -> Result<()> {
        for (_, result) in results
            .iter()
            .filter(|(_, result)| result.extra_text.is_some())
        {
            let again = self.play(&Trial::repeating(&result.game), self.dialect)?;
            if let Some(text) = again.extra_text {
                let start: String = text.chars().take(60).collect();
                report.add_with_game(Fault::ExtraOutput(format!("{start:?}")), &again.game);
                break;
            }
        }
        Ok(())
    }

    /// Plays the trials in order, up to and including the first one with a foul.
    fn play_suite(&mut self, report: &mut ProtocolReport) -> Result<Vec<(Trial, TrialResult)>> {
        let (start, mut results) = (Instant::now(), Vec::new());
        report.unchecked.clear();
        for trial in self.trials.clone() {
            let is_too_slow = !report.unchecked.is_empty() || start.elapsed() > self.time_limit;
            let result = if is_too_slow {
                None
            } else {
                self.play_patiently(&trial)?
            };
            match result {
                Some(result) if result.has_foul() => {
                    results.push((trial, result));
                    break;
                }
                Some(result) => results.push((trial, result)),
                None => report.unchecked.push(trial.game),
            }
        }
        report.unchecked.dedup();
        Ok(results)
    }

    /// Plays a trial, and tells a program that thinks from one that waits for input.
    ///
    /// After a silence the input is closed, and the trial is played again with a longer wait. A
    /// thinking program now has enough time. A waiting one is silent again, and both times it reacts
    /// to the end of its input at once. Returns `None` if the program is too slow to tell.
    fn play_patiently(&mut self, trial: &Trial) -> Result<Option<TrialResult>> {
        let (mut waits, mut was_waiting) = (self.waits(), false);
        if trial.is_smallest() {
            waits.after_close = self.allowance.max(HANG_TIME);
        }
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

    fn play(&mut self, trial: &Trial, dialect: Dialect) -> Result<TrialResult> {
        self.runner.play(trial, dialect, self.waits())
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

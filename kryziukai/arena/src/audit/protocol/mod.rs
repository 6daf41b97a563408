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
//! | A foul beyond 3×3 | It cannot play 4×4 either | `only_3x3` |

mod diagnosis;
mod dialect;
mod examiner;
mod fault;
mod reader;
mod report;
mod runner;
mod trial;

pub use fault::Fault;
pub use report::ProtocolReport;

use super::game::AuditGame;
use super::plan::AuditPlan;
use crate::players::{BadExit, Foul, Program, Stop};
use examiner::{Examiner, Result};
use runner::TrialResult;
use std::time::{Duration, Instant};
use trial::Trial;

/// The check of one program.
#[derive(Debug)]
pub struct ProtocolCheck {
    examiner: Examiner,
    /// After this time in one dialect, it starts no new trial.
    time_limit: Duration,
}

/// The trials of one run through the suite.
#[derive(Default)]
struct SuiteResult {
    passed: Vec<TrialResult>,
    /// The trial with a foul, which ended the run.
    failed: Option<(Trial, TrialResult)>,
}

impl ProtocolCheck {
    pub fn new(program: &Program, plan: &AuditPlan, stop: Stop) -> ProtocolCheck {
        ProtocolCheck {
            examiner: Examiner::new(program, plan, stop),
            time_limit: plan.protocol_time(),
        }
    }

    /// Plays the suite, in one dialect after another, until it passes or no dialect helps.
    pub fn run(&mut self, report: &mut ProtocolReport) -> Result<()> {
        loop {
            let SuiteResult { passed, failed } = self.play_suite(report)?;
            let Some((trial, failure)) = failed else {
                self.report_extra_output(passed.iter(), report)?;
                return self.report_bad_exits(&bad_exits(&passed), report);
            };
            if let Some(dialect) = self.examiner.find_dialect(&trial, &failure)? {
                self.examiner.dialect = dialect;
                for fault in dialect.faults() {
                    report.add_with_game(fault, &failure.game);
                }
            } else if let Some(dialect) = self.examiner.flushes_only_at_exit(&trial, &failure)? {
                report.add_with_game(Fault::NoFlush, &failure.game);
                dialect.faults().for_each(|fault| report.add(fault));
                return Ok(());
            } else if !self.examiner.answers_within_allowance(&trial, &failure)? {
                self.report_extra_output(passed.iter().chain([&failure]), report)?;
                self.report_foul(&trial, failure.game, report)?;
                return self.report_bad_exits(&bad_exits(&passed), report);
            }
        }
    }

    /// Plays the trials in order, up to the first one with a foul.
    fn play_suite(&mut self, report: &mut ProtocolReport) -> Result<SuiteResult> {
        let start = Instant::now();
        let mut suite = SuiteResult::default();
        report.unchecked.clear();
        for trial in self.examiner.trials.clone() {
            // Even a slow program crashes at once on a cell that its array lacks.
            let is_too_slow = !report.unchecked.is_empty() && !trial.is_largest();
            let result = if is_too_slow || start.elapsed() > self.time_limit {
                None
            } else {
                self.examiner.play_patiently(&trial)?
            };
            match result {
                Some(result) if result.has_foul() => {
                    suite.failed = Some((trial, result));
                    break;
                }
                Some(result) => suite.passed.push(result),
                None => report.unchecked.push(trial.game),
            }
        }
        report.unchecked.dedup();
        Ok(suite)
    }

    /// Reports a foul that no dialect avoids.
    fn report_foul(
        &mut self,
        trial: &Trial,
        mut game: AuditGame,
        report: &mut ProtocolReport,
    ) -> Result<()> {
        if let Some(Foul::Late(time)) = &mut game.foul {
            // It has had at least this long, in one trial or another.
            *time = self.examiner.allowance;
        }
        // Moves that are picked from other text may be misread, and then the text is the cause.
        if self.examiner.runner.moves_follow_text && !report.faults.is_empty() {
            return Ok(());
        }
        let fault = if trial.is_largest() {
            Fault::fails_on_10x10(&game)
        } else if self.examiner.plays_only_3x3(trial)? {
            Fault::only_3x3(&game)
        } else {
            Fault::other(&game)
        };
        report.add_with_game(fault, &game);
        Ok(())
    }

    /// Reports how the program ended after these games. If it was only late to exit, the game is
    /// repeated with a longer wait first.
    pub fn report_bad_exits(
        &mut self,
        exits: &[(AuditGame, BadExit)],
        report: &mut ProtocolReport,
    ) -> Result<()> {
        let mut keeps_running = false;
        for (game, exit) in exits {
            if *exit != BadExit::KeptRunning {
                report.add_with_game(Fault::bad_exit(game, exit), game);
            } else if !keeps_running {
                let again = self.examiner.play_and_await_exit(&Trial::repeating(game))?;
                if let Some(exit) = again.bad_exit {
                    report.add_with_game(Fault::bad_exit(&again.game, &exit), &again.game);
                    keeps_running = exit == BadExit::KeptRunning;
                }
            }
        }
        Ok(())
    }

    /// Reports text that comes again when its game is repeated. Text during a game is the worse
    /// fault, so it is looked for first.
    fn report_extra_output<'a>(
        &mut self,
        results: impl Iterator<Item = &'a TrialResult>,
        report: &mut ProtocolReport,
    ) -> Result<()> {
        let mut suspects = Vec::from_iter(results.filter_map(|result| {
            let text = result.extra_text.as_ref()?;
            Some((text.is_after_game, &result.game))
        }));
        suspects.sort_by_key(|&(is_after_game, _)| is_after_game);
        for (_, game) in suspects {
            let dialect = self.examiner.dialect;
            let again = self.examiner.play(&Trial::repeating(game), dialect)?;
            if let Some(text) = again.extra_text {
                report.add_with_game(Fault::ExtraOutput(text), &again.game);
                break;
            }
        }
        Ok(())
    }
}

fn bad_exits(results: &[TrialResult]) -> Vec<(AuditGame, BadExit)> {
    let with_game = |result: &TrialResult| Some((result.game.clone(), result.bad_exit.clone()?));
    results.iter().filter_map(with_game).collect()
}

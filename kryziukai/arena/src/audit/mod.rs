//! Whether a program keeps the protocol, and whether it can be beaten.
//!
//! An audit of one program has two steps. First `protocol` plays a few short games, and names the
//! cause if one goes wrong. Then, on each board, `search` looks for a game in which the program gets
//! less than perfect play would. `report` and `json` present one program, and `ranking` a class.

mod frontier;
mod game;
mod json;
mod opponent;
mod protocol;
mod ranking;
mod report;
mod search;
#[cfg(test)]
mod tests;
mod worker;

use crate::players::{MessageLog, Orphans, PlayerConfig, PlayerError, Spec};
use crate::record::Recorder;
use crate::signals::Signals;
use anyhow::bail;
use indicatif::ProgressBar;
use kryziukai_engine::judge::Budget;
use kryziukai_engine::rules::Game;
use protocol::{Fault, ProtocolCheck};
use ranking::Ranking;
use report::{ProgramReport, Verdict};
use std::io::{self, Write};
use std::time::Duration;

/// What to audit, and within which limits.
#[derive(Debug)]
pub struct AuditPlan {
    /// One or more programs, or built-in players.
    pub players: Vec<Spec>,
    /// One or more boards.
    pub games: Vec<Game>,
    /// What each of a player's moves may cost.
    pub move_budget: Budget,
    /// How late a move may come before it is a foul.
    pub margin: Duration,
    /// The time for searching one player on one board.
    pub budget: Duration,
    /// The number of games that are played at once.
    pub concurrency: usize,
    /// Whether the result is printed as JSON.
    pub json: bool,
}

impl AuditPlan {
    fn player_config(&self) -> PlayerConfig {
        PlayerConfig {
            // With a fixed seed, a random player would seem to repeat its moves.
            seed: rand::random(),
            log: MessageLog::default(),
            budget: self.move_budget,
            margin: self.margin,
        }
    }
}

/// Audits each player and prints the result, also if it was cut short. The games that show a flaw
/// go to the recorder. Returns the number of flawed players.
pub fn run(plan: &AuditPlan, mut recorder: Option<Recorder>) -> anyhow::Result<usize> {
    let signals = Signals::catch()?;
    let _orphans = Orphans::adopt();
    let (mut reports, mut printed) = (Vec::new(), Ok(()));
    for player in &plan.players {
        let mut report = ProgramReport::new(player, plan);
        if signals.check().is_ok() && printed.is_ok() {
            audit_player(&mut report, &signals)?;
            if !plan.json {
                let gap = if reports.is_empty() { "" } else { "\n" };
                printed = write!(io::stdout(), "{gap}{report}");
            }
        }
        if let Some(recorder) = &mut recorder {
            for record in report.records() {
                recorder.append(&record)?;
            }
            recorder.sync()?;
        }
        reports.push(report);
    }
    if plan.json {
        printed = writeln!(io::stdout(), "{}", json::to_line(&reports)?);
    } else if plan.players.len() > 1 {
        printed = printed.and(write!(io::stdout(), "\n{}", Ranking(&reports)));
    }
    signals.check()?;
    let verdicts = reports.iter().map(ProgramReport::verdict);
    match verdicts
        .filter(|&verdict| verdict == Verdict::Flawed)
        .count()
    {
        0 => Ok(printed.map(|()| 0)?),
        // A closed output must not turn the exit status into a success.
        flawed => Ok(flawed),
    }
}

fn audit_player(report: &mut ProgramReport, signals: &Signals) -> anyhow::Result<()> {
    let (plan, player) = (report.plan, report.player);
    let Err(error) = check_and_search(report, signals) else {
        report.is_complete = signals.check().is_ok();
        return Ok(());
    };
    match error.downcast::<PlayerError>()? {
        PlayerError::Stopped => {}
        error if plan.players.len() == 1 => bail!("player \"{player}\" {error}"),
        // One pupil's missing program must not cost the teacher the rest of the class.
        error => {
            report.protocol.add(Fault::Other(format!("It {error}.")));
            report.is_complete = true;
        }
    }
    Ok(())
}

fn check_and_search(report: &mut ProgramReport, signals: &Signals) -> anyhow::Result<()> {
    let (plan, player) = (report.plan, report.player);
    let program = player.judge_program();
    let mut check = program.map(|program| ProtocolCheck::new(program, plan, signals.stop_flag()));
    if let Some(check) = &mut check {
        let spinner = ProgressBar::new_spinner().with_message("checking the protocol");
        spinner.tick();
        let ending = check.run(&mut report.protocol);
        spinner.finish_and_clear();
        ending?;
    }
    if !report.protocol.allows_play() {
        return Ok(());
    }
    for &game in &plan.games {
        let watch_endings = check.is_some() && report.protocol.faults.is_empty();
        let result = search::run(plan, player, game, watch_endings, signals)?;
        let suspects = result.findings.late_exits.clone();
        report.add_board(result);
        if signals.check().is_err() {
            break;
        } else if let Some(check) = &mut check {
            check.confirm_late_exits(&suspects, &mut report.protocol)?;
        }
    }
    Ok(())
}

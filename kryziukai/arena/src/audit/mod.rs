//! Whether a program can be beaten.
//!
//! The judge's protocol cannot set up a position, so every line costs a whole game from the first
//! move. `tree` orders the lines, `walker` plays them with the moves of `opponent`,
//! and `report` says what came of it.

mod opponent;
mod report;
#[cfg(test)]
mod tests;
mod tree;
mod walker;

pub use report::AuditReport;

use crate::players::{Foul, Orphans, Spec, Stop};
use crate::record::Record;
use crate::referee::millis;
use crate::room;
use crate::signals::Signals;
use indicatif::{ProgressBar, ProgressStyle};
use kryziukai_coach::{Coach, Mistake, Review, game_value};
use kryziukai_engine::judge::Budget;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Board, Game, Mark};
use kryziukai_solver::Value;
use std::sync::atomic::Ordering;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};
use tree::Tree;
use walker::Walker;

/// After the first flaw, the search for a shorter one takes at most this long.
const SHORTENING: Duration = Duration::from_millis(1500);
/// The time for finding the move that lost: what the budget has left, within these bounds.
const EXPLAINING: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(4)];
const TICK: Duration = Duration::from_millis(20);
/// The name of the other side in a record.
const AUDITOR: &str = "audit";

/// An audit that can be made.
#[derive(Debug)]
pub struct AuditPlan {
    pub game: Game,
    pub player: Spec,
    /// What each of the player's moves may cost, and how late it may come.
    pub move_budget: Budget,
    pub margin: Duration,
    /// The time for the whole audit.
    pub budget: Duration,
    pub concurrency: usize,
}

/// A game in which the player did worse than it should.
#[derive(Clone, Debug)]
struct Flaw {
    /// The player's mark.
    side: Mark,
    board: Board,
    times: Vec<Duration>,
    foul: Option<Foul>,
}

/// The least that a side should get. Where the value is not known, that is to be unbeaten.
fn due(game: Game, side: Mark) -> Value {
    match (game_value(game), side) {
        (Some(Value::Win), Mark::X) => Value::Win,
        (Some(Value::Win), Mark::O) => Value::Loss,
        _ => Value::Draw,
    }
}

/// Plays the player until it has failed, every line is walked, the budget is spent or a signal comes.
pub fn run<'a>(plan: &'a AuditPlan, signals: &Signals) -> anyhow::Result<AuditReport<'a>> {
    let _orphans = Orphans::adopt();
    let (tree, stop, start) = (Tree::new(), Stop::default(), Instant::now());
    let style = ProgressStyle::with_template("{bar:30} {elapsed} of {prefix}  {msg}")?;
    let bar = ProgressBar::new(plan.budget.as_millis() as u64).with_style(style);
    bar.set_prefix(format!("{}s", plan.budget.as_secs()));
    let ending = thread::scope(|scope| {
        let walk = || {
            let seat = |terms| plan.player.seat(terms);
            let ending = Walker::new(plan, &seat, &tree, &stop).walk();
            ending.inspect_err(|_| stop.store(true, Ordering::Relaxed))
        };
        let walkers = room::start_games(scope, plan.concurrency, || walk)?;
        let mut limit = plan.budget;
        while !walkers.iter().all(ScopedJoinHandle::is_finished) {
            let (games, is_flawed) = tree.progress();
            if is_flawed {
                limit = limit.min(start.elapsed() + SHORTENING);
            }
            if start.elapsed() >= limit || signals.check().is_err() {
                stop.store(true, Ordering::Relaxed);
            }
            let aim = if is_flawed {
                "a shorter game"
            } else {
                "a flaw"
            };
            bar.set_message(format!("games: {games}, looking for {aim}"));
            bar.set_position(start.elapsed().as_millis() as u64);
            thread::sleep(TICK);
        }
        let mut endings = walkers.into_iter().map(ScopedJoinHandle::join);
        endings.try_for_each(|ending| ending.expect("a walker does not panic"))
    });
    let findings = tree.into_findings();
    let left = plan.budget.saturating_sub(start.elapsed());
    let limits = Limits {
        stop: Some(signals.stop_flag()),
        ..Limits::time(left.clamp(EXPLAINING[0], EXPLAINING[1]))
    };
    bar.set_message("looking for the move that lost");
    let mistake = (findings.flaw.as_ref()).and_then(|flaw| flaw.decisive_mistake(&limits));
    bar.finish_and_clear();
    ending.map(|()| AuditReport::new(plan, findings, mistake, signals.check().is_err()))
}

impl Flaw {
    /// The last move with which the player fell below what it should get.
    fn decisive_mistake(&self, limits: &Limits) -> Option<Mistake> {
        if self.foul.is_some() {
            return None;
        }
        let mut review = Review::new(&self.board, 0);
        let mut coach = Coach::new(room::table_bytes(128 << 20));
        while !review.is_done() && !limits.reached(coach.nodes()) {
            review.step(&mut coach, limits);
        }
        let due = due(self.board.game(), self.side);
        let decides = |m: &Mistake| m.mark == self.side && m.from >= due && m.to < due;
        review.mistakes().into_iter().rfind(decides)
    }

    fn record(&self, player: &Spec) -> Record {
        let name = player.to_string();
        let mut names = [AUDITOR; 2];
        names[self.side.index()] = &name;
        let foul = self.foul.as_ref().map(Foul::to_string);
        Record {
            times_ms: self.times.iter().copied().map(millis).collect(),
            ..Record::ended(&self.board, names, foul).expect("a flaw is a whole game")
        }
    }
}

//! The search for a flaw of one player on one board.
//!
//! The judge's protocol cannot set up a position, so each line of play costs a whole game from the
//! first move. Several workers play such games at once. They share a `Frontier` of untried lines.

use super::AuditPlan;
use super::frontier::{Findings, Frontier};
use super::game::AuditGame;
use super::worker::{Worker, expected_value};
use crate::players::{Spec, Stop};
use crate::signals::Signals;
use crate::threads;
use indicatif::{ProgressBar, ProgressStyle};
use kryziukai_coach::{Coach, Mistake, Review};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::memory::Overhead;
use kryziukai_engine::rules::Game;
use std::sync::atomic::Ordering;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

/// After the first flaw, the search for a shorter one takes at most this long.
const SHORTENING_TIME: Duration = Duration::from_millis(1500);
/// Finding the move that lost gets what is left of the budget, within these bounds.
const REVIEW_TIME: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(4)];
const REVIEW_BYTES: usize = 128 << 20;
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// What the search has shown.
#[derive(Debug)]
pub struct BoardResult {
    pub game: Game,
    pub findings: Findings,
    /// The move that caused the flaw.
    pub mistake: Option<Mistake>,
    pub was_interrupted: bool,
}

/// Plays until the player has failed, every line is played, the budget is spent or a signal comes.
/// With `watch_endings` it also notes the games after which the program keeps running.
pub fn run(
    plan: &AuditPlan,
    player: &Spec,
    game: Game,
    watch_endings: bool,
    signals: &Signals,
) -> anyhow::Result<BoardResult> {
    let (frontier, stop, start) = (
        Frontier::new(watch_endings),
        Stop::default(),
        Instant::now(),
    );
    let style = ProgressStyle::with_template("{bar:30} {elapsed} of {prefix}  {msg}")?;
    let bar = ProgressBar::new(plan.budget.as_millis() as u64).with_style(style);
    bar.set_prefix(format!("{}s", plan.budget.as_secs()));
    let ending = thread::scope(|scope| -> anyhow::Result<()> {
        let work = || {
            let create_player = |config| player.create(config);
            let ending = Worker::new(plan, game, &create_player, &frontier, &stop).run();
            ending.inspect_err(|_| stop.store(true, Ordering::Relaxed))
        };
        let workers = threads::start_games(scope, plan.concurrency, || work)?;
        let mut limit = plan.budget;
        while !workers.iter().all(ScopedJoinHandle::is_finished) {
            let (games, is_flawed) = frontier.progress();
            if is_flawed {
                limit = limit.min(start.elapsed() + SHORTENING_TIME);
            }
            if start.elapsed() >= limit || signals.check().is_err() {
                stop.store(true, Ordering::Relaxed);
            }
            let aim = if is_flawed {
                "a shorter game"
            } else {
                "a flaw"
            };
            bar.set_message(format!("{game}, games: {games}, looking for {aim}"));
            bar.set_position(start.elapsed().as_millis() as u64);
            thread::sleep(POLL_INTERVAL);
        }
        let mut endings = workers.into_iter().map(ScopedJoinHandle::join);
        Ok(endings.try_for_each(|ending| ending.expect("a worker does not panic"))?)
    });
    let findings = frontier.into_findings();
    let left = plan.budget.saturating_sub(start.elapsed());
    let limits = Limits {
        stop: Some(signals.stop_flag()),
        ..Limits::time(left.clamp(REVIEW_TIME[0], REVIEW_TIME[1]))
    };
    bar.set_message("looking for the move that lost");
    let lost_game = findings.flaw.as_ref().filter(|flaw| flaw.foul.is_none());
    let mistake = lost_game.and_then(|flaw| decisive_mistake(flaw, &limits));
    bar.finish_and_clear();
    ending.map(|()| BoardResult {
        game,
        findings,
        mistake,
        was_interrupted: signals.check().is_err(),
    })
}

/// The last move with which the player fell below the value that it should get.
fn decisive_mistake(flaw: &AuditGame, limits: &Limits) -> Option<Mistake> {
    let mut review = Review::new(&flaw.board, 0);
    let mut coach = Coach::new(Overhead::SOLVER.fit(REVIEW_BYTES, 1).0);
    review.run(&mut coach, limits);
    let expected = expected_value(flaw.board.game(), flaw.side);
    let decides = |m: &Mistake| m.mark == flaw.side && m.from >= expected && m.to < expected;
    review.mistakes().into_iter().rfind(decides)
}

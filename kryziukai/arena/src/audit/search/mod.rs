//! The search for a flaw of one player on one board.
//!
//! The judge's protocol cannot set up a position, so each line of play costs a whole game from the
//! first move. Several workers play such games at once. They share a `Frontier` of untried lines.

mod frontier;
mod opponent;
mod repetition;
#[cfg(test)]
mod tests;
mod worker;

pub use frontier::Findings;

use super::game::AuditGame;
use super::workers::Subject;
use crate::players::Stop;
use frontier::Frontier;
use kryziukai_coach::{Coach, Mistake, Review};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::memory::Overhead;
use std::time::{Duration, Instant};
use worker::Worker;

/// After the first flaw, the search for a shorter one takes at most this long.
const SHORTENING_TIME: Duration = Duration::from_millis(1500);
/// Finding the move that lost gets what is left of the search's time, within these bounds.
const REVIEW_TIME: [Duration; 2] = [Duration::from_millis(300), Duration::from_secs(4)];
const REVIEW_BYTES: usize = 128 << 20;

/// What the search has shown.
#[derive(Debug, Default)]
pub struct SearchResult {
    pub findings: Findings,
    /// Whether every possible game was played again, with the same moves.
    pub was_repeated: bool,
    /// The move that caused the flaw.
    pub mistake: Option<Mistake>,
    pub was_interrupted: bool,
}

/// Plays until the player has failed, every line is played, the time is spent or a signal comes.
/// If a flaw is known, it only looks for a shorter one. With `watch_endings` it also notes the games
/// after which the program does not end properly.
pub fn run(
    subject: Subject,
    known_flaws: impl Iterator<Item = AuditGame>,
    watch_endings: bool,
) -> anyhow::Result<SearchResult> {
    let start = Instant::now();
    let frontier = Frontier::new(watch_endings);
    known_flaws.for_each(|flaw| frontier.note_flaw(flaw));
    play_lines(subject, &frontier, "looking for a flaw")?;
    let was_repeated = repeat_every_game(subject, &frontier)?;
    let findings = frontier.into_findings();

    subject.status.set_message("looking for the move that lost");
    let left = (subject.plan.search_time(subject.game)).saturating_sub(start.elapsed());
    let limits = Limits {
        stop: Some(subject.signals.stop_flag()),
        ..Limits::time(left.clamp(REVIEW_TIME[0], REVIEW_TIME[1]))
    };
    let lost_game = findings.flaw.as_ref().filter(|flaw| flaw.foul.is_none());
    Ok(SearchResult {
        mistake: lost_game.and_then(|flaw| decisive_mistake(flaw, &limits)),
        findings,
        was_repeated,
        was_interrupted: subject.signals.check().is_err(),
    })
}

/// Plays the frontier's lines, for at most the time of a search. `aim` is shown to the user.
fn play_lines(subject: Subject, frontier: &Frontier, mut aim: &str) -> anyhow::Result<()> {
    let Subject { plan, game, .. } = subject;
    let work = |stop: &Stop| {
        let create_player = |config| subject.player.create(config);
        Worker::new(plan, game, &create_player, frontier, stop).run()
    };
    let start = Instant::now();
    let mut limit = plan.search_time(game);
    let is_time_up = || {
        let (games, is_flawed) = frontier.progress();
        if is_flawed {
            limit = limit.min(start.elapsed() + SHORTENING_TIME);
            aim = "looking for a shorter game";
        }
        let time = format!("{} of {} s", start.elapsed().as_secs(), limit.as_secs());
        let status = format!("{game}, {aim}: {time}, games: {games}");
        subject.status.set_message(status);
        start.elapsed() >= limit
    };
    subject.run_workers(usize::MAX, work, is_time_up)
}

/// Tells whether every game has been played without a flaw, and then repeated.
fn repeat_every_game(subject: Subject, frontier: &Frontier) -> anyhow::Result<bool> {
    let Some(games) = frontier.every_game() else {
        return Ok(false);
    };
    for round in repetition::rounds(&games, subject.player.program().is_some()) {
        round.into_iter().for_each(|line| frontier.add(line));
        play_lines(subject, frontier, "repeating its games")?;
        if !frontier.is_exhausted_without_flaw() || subject.signals.check().is_err() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The last move with which the player fell below the value that it should get.
fn decisive_mistake(flaw: &AuditGame, limits: &Limits) -> Option<Mistake> {
    let mut review = Review::new(&flaw.board, 0);
    let mut coach = Coach::new(Overhead::SOLVER.fit(REVIEW_BYTES, 1).0);
    review.run(&mut coach, limits);
    let expected = flaw.expected_result();
    let decides = |m: &Mistake| m.mark == flaw.side && m.from >= expected && m.to < expected;
    review.mistakes().into_iter().rfind(decides)
}

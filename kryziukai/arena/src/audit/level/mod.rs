//! A program's level on one board: the highest opponent of the ladder that it holds its own against.
//!
//! `scores` decides which opponent comes next. This file plays the games. Their seeds are fixed, so
//! a program without chance or a clock always gets the same level.

mod scores;

pub use scores::Score;

use super::game::AuditGame;
use super::workers::Subject;
use crate::players::{LadderPlayer, Level, Player, PlayerError, Stop};
use kryziukai_coach::ruling;
use kryziukai_rules::{Board, Mark};
use scores::Scores;
use std::sync::Mutex;
use std::time::Instant;

/// Where a program stands on one board.
#[derive(Debug, Default)]
pub struct Placement {
    pub level: Level,
    /// False if the time ran out. The level is then the highest that it had reached.
    pub is_confirmed: bool,
    scores: Scores,
    /// Each game in which it got less than the game's value, and the opponent's level.
    shortfalls: Vec<(Level, AuditGame)>,
}

impl Placement {
    /// Its results against the opponent of this level.
    pub fn score(&self, opponent: Level) -> Score {
        self.scores.against(opponent)
    }

    pub fn game_count(&self) -> usize {
        self.scores.game_count()
    }

    /// The shortest game in which it fell short against the opponent of the next level.
    pub fn lost_to_next(&self) -> Option<&AuditGame> {
        let next = self.level.next()?;
        let games = self.shortfalls.iter().filter(|(level, _)| *level == next);
        let games = games.map(|(_, game)| game);
        games.min_by_key(|game| game.board.moves().len())
    }

    /// The games that show a flaw.
    pub fn flaws(&self) -> impl Iterator<Item = AuditGame> {
        self.shortfalls.iter().map(|(_, game)| game.clone())
    }
}

/// Plays pairs of games until the level is confirmed, the time is spent or a signal comes.
pub fn place(subject: Subject) -> anyhow::Result<Placement> {
    let deadline = Instant::now() + subject.plan.level_time();
    let mut placement = Placement::default();
    while let Some(opponent) = placement.scores.next_opponent() {
        let Some(pair) = play_pair(subject, opponent, placement.score(opponent), deadline)? else {
            break;
        };
        placement.scores.add(opponent, &pair);
        let shortfalls = pair.into_iter().filter(AuditGame::is_flaw);
        (placement.shortfalls).extend(shortfalls.map(|game| (opponent, game)));
    }
    placement.level = placement.scores.level();
    placement.is_confirmed = placement.scores.next_opponent().is_none();
    Ok(placement)
}

/// The next game as x and as o, or `None` if they were stopped.
fn play_pair(
    subject: Subject,
    opponent: Level,
    so_far: Score,
    deadline: Instant,
) -> anyhow::Result<Option<[AuditGame; 2]>> {
    let sides = Mutex::new([Mark::X, Mark::O].into_iter());
    let next_side = || sides.lock().ok()?.next();
    let played = Mutex::new(Vec::new());
    let work = |stop: &Stop| {
        while let Some(side) = next_side() {
            let seed = (so_far.games() + side.index()) as u64;
            match play(subject, side, LadderPlayer::new(opponent, seed), stop) {
                Ok(game) => played.lock().expect("a worker does not panic").push(game),
                Err(PlayerError::Stopped) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    };
    let status = format!(
        "{}, playing against {}",
        subject.game,
        opponent.opponent_name()
    );
    let is_time_up = || {
        subject.status.set_message(status.clone());
        Instant::now() >= deadline
    };
    subject.run_workers(2, work, is_time_up)?;
    let mut played = played.into_inner()?;
    played.sort_by_key(|game| game.side.index());
    Ok(played.try_into().ok())
}

/// Plays one game, until it is over or every line is blocked.
fn play(
    subject: Subject,
    side: Mark,
    mut opponent: LadderPlayer,
    stop: &Stop,
) -> Result<AuditGame, PlayerError> {
    let config = subject.plan.player_config();
    let log = config.log.clone();
    let mut player = subject.player.create(config);
    let mut game = AuditGame::new(Board::new(subject.game), side);
    while ruling::outcome(&game.board, game.foul.is_some()).is_none() {
        let answer = if game.board.to_move() == side {
            player.answer(&game.board, stop)
        } else {
            opponent.answer(&game.board, stop)
        };
        match answer {
            Ok(answer) => {
                game.board = answer.board;
                game.times.push(answer.time);
            }
            Err(PlayerError::Foul(foul)) => game.foul = Some(foul),
            Err(error) => return Err(error),
        }
    }
    game.last_error = log.last();
    Ok(game)
}

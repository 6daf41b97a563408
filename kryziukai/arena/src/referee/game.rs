//! One game of a match.

use super::plan::Match;
use super::schedule::ScheduledGame;
use crate::players::{BadExit, Foul, MessageLog, PlayerConfig, PlayerError, Stop};
use crate::record::{Record, millis};
use kryziukai_coach::ruling;
use kryziukai_rules::{Board, Cell, Mark, Outcome};
use serde::Serialize;
use std::fmt;
use std::io::{self, Write};
use std::sync::Once;
use std::time::Duration;

/// One of the two players of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    A,
    B,
}

impl Side {
    /// Who has this mark in the game of this number.
    pub fn of(mark: Mark, number: u64) -> Side {
        [Side::A, Side::B][(mark.index() + (number % 2) as usize) % 2]
    }
}

/// A game that has ended.
#[derive(Debug)]
pub struct PlayedGame {
    pub match_index: usize,
    /// Its number in the match, from 0.
    pub number: u64,
    pub board: Board,
    /// Who made each move after the opening, and in what time.
    pub times: Vec<(Side, Duration)>,
    /// What ended the game early.
    pub foul: Option<(Side, Foul)>,
    /// The players whose programs did not end properly after the game.
    pub bad_exits: Vec<(Side, BadExit)>,
}

/// A game had no result, because one of its players does not compile or start.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct NoGame {
    /// Its index in the tournament's players.
    pub player: usize,
    pub error: PlayerError,
}

/// Plays a game until its result is certain. Its programs are gone when this returns.
pub fn play(plan: &Match, scheduled: ScheduledGame, stop: &Stop) -> Result<PlayedGame, NoGame> {
    let number = scheduled.number;
    let mut players = [Mark::X, Mark::O].map(|mark| {
        let side = Side::of(mark, number);
        let config = PlayerConfig {
            budget: plan.tournament.budget,
            margin: plan.tournament.margin,
            seed: scheduled.seeds[mark.index()],
            log: MessageLog::default(),
        };
        (side, plan.players()[side as usize].create(config))
    });
    let mut played = PlayedGame {
        match_index: scheduled.match_index,
        number,
        board: scheduled.opening,
        times: Vec::new(),
        foul: None,
        bad_exits: Vec::new(),
    };
    while played.board.outcome().is_none()
        && (plan.tournament.play_out || !ruling::is_blocked(&played.board))
    {
        let (side, player) = &mut players[played.board.to_move().index()];
        match player.answer(&played.board, stop) {
            Ok(answer) => {
                played.board = answer.board;
                played.times.push((*side, answer.time));
            }
            Err(PlayerError::Foul(foul)) => {
                played.foul = Some((*side, foul));
                break;
            }
            Err(error) => {
                let player = plan.indices[*side as usize];
                return Err(NoGame { player, error });
            }
        }
    }
    for (side, player) in &mut players {
        if let Some(warning) = player.stall_warning(&played.board) {
            static WARNED: Once = Once::new();
            // The games do not depend on the warning.
            WARNED.call_once(|| drop(writeln!(io::stderr(), "{warning}")));
        }
        if let Err(exit) = player.finish(&played.board, stop) {
            played.bad_exits.push((*side, exit));
        }
    }
    Ok(played)
}

impl PlayedGame {
    pub fn outcome(&self) -> Outcome {
        ruling::outcome(&self.board, self.foul.is_some()).expect("the game has ended")
    }

    /// The game as it goes on file.
    pub fn record(&self, plan: &Match) -> Record {
        let name = |side: Side| plan.players()[side as usize].name();
        let names = [Mark::X, Mark::O].map(|mark| name(Side::of(mark, self.number)));
        let foul = self.foul.as_ref().map(|(_, foul)| foul.to_string());
        let note = |(side, exit): &(Side, BadExit)| format!("{} {exit}", name(*side));
        Record {
            game: self.number + 1,
            opening: self.board.moves().len() - self.times.len(),
            times_ms: self.times.iter().map(|&(_, time)| millis(time)).collect(),
            notes: self.bad_exits.iter().map(note).collect(),
            ..Record::ended(&self.board, names, foul).expect("the game has ended")
        }
    }
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [x, o] = [Mark::X, Mark::O].map(|mark| Side::of(mark, self.number));
        writeln!(f, "Game {}: {x:?} is x, {o:?} is o", self.number + 1)?;
        for moves in self.board.moves().chunks(14) {
            let moves: Vec<_> = moves.iter().map(Cell::to_string).collect();
            writeln!(f, "{}", moves.join(" "))?;
        }
        writeln!(f, "\n{}", self.board)?;
        match self.outcome() {
            Outcome::Won(mark) if self.foul.is_some() => writeln!(f, "{mark} wins by forfeit"),
            Outcome::Won(mark) => writeln!(f, "{mark} wins"),
            Outcome::Drawn if self.board.outcome().is_none() => writeln!(f, "{}", ruling::BLOCKED),
            Outcome::Drawn => writeln!(f, "A draw"),
        }
    }
}

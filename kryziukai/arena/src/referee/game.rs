//! One game of a match.

use super::plan::MatchPlan;
use super::schedule::Fixture;
use crate::players::{Foul, LINGERED, RemarkLog, Stop, Terms, Trouble};
use crate::record::{self, Record};
use anyhow::bail;
use kryziukai_coach::ruling;
use kryziukai_engine::rules::{Board, Cell, Mark, Outcome};
use serde::Serialize;
use std::fmt;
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
pub struct Played {
    /// From 0.
    pub number: u64,
    pub board: Board,
    /// Who made each move after the opening, and in what time.
    pub times: Vec<(Side, Duration)>,
    /// What ended the game early.
    pub foul: Option<(Side, Foul)>,
    /// Who had to be stopped afterwards.
    pub lingered: Vec<Side>,
}

/// Plays a game until its result is certain. Its programs are gone when this returns.
pub fn play(plan: &MatchPlan, fixture: Fixture, stop: &Stop) -> anyhow::Result<Played> {
    let number = fixture.number;
    let mut players = [Mark::X, Mark::O].map(|mark| {
        let side = Side::of(mark, number);
        let terms = Terms {
            budget: plan.budget,
            margin: plan.margin,
            seed: fixture.seeds[mark.index()],
            log: RemarkLog::default(),
        };
        (side, plan.players[side as usize].seat(terms))
    });
    let mut played = Played {
        number,
        board: fixture.opening,
        times: Vec::new(),
        foul: None,
        lingered: Vec::new(),
    };
    while played.board.outcome().is_none() && (plan.play_out || !ruling::is_blocked(&played.board))
    {
        let (side, player) = &mut players[played.board.to_move().index()];
        match player.answer(&played.board, stop) {
            Ok(answer) => {
                played.board = answer.board;
                played.times.push((*side, answer.time));
            }
            Err(Trouble::Foul(foul)) => {
                played.foul = Some((*side, foul));
                break;
            }
            Err(trouble) => bail!("player \"{}\" {trouble}", plan.players[*side as usize]),
        }
    }
    for (side, player) in &mut players {
        played
            .lingered
            .extend((!player.leave(&played.board)).then_some(*side));
    }
    Ok(played)
}

impl Played {
    pub fn outcome(&self) -> Outcome {
        ruling::outcome(&self.board, self.foul.is_some()).expect("the game has ended")
    }

    /// The game as it goes on file.
    pub fn record(&self, plan: &MatchPlan) -> Record {
        let name = |side: Side| plan.players[side as usize].to_string();
        let moves = self.board.moves();
        Record {
            version: record::VERSION,
            game: self.number + 1,
            width: plan.game.width(),
            height: plan.game.height(),
            k: plan.game.k(),
            x: name(Side::of(Mark::X, self.number)),
            o: name(Side::of(Mark::O, self.number)),
            opening: moves.len() - self.times.len(),
            moves: moves
                .iter()
                .map(|cell| [cell.column() + 1, cell.row() + 1])
                .collect(),
            times_ms: self.times.iter().map(|&(_, time)| millis(time)).collect(),
            result: self.outcome().into(),
            forfeit: self.foul.as_ref().map(|(_, foul)| foul.to_string()),
            notes: self
                .lingered
                .iter()
                .map(|&side| format!("{} {LINGERED}", name(side)))
                .collect(),
        }
    }
}

impl fmt::Display for Played {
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

/// Milliseconds, to one decimal place.
pub fn millis(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e4).round() / 10.0
}

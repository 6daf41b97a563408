//! A game that the audit has played against a program.

use crate::players::{Foul, Spec};
use crate::record::{Record, millis};
use kryziukai_coach::{game_value, ruling};
use kryziukai_rules::notation::Spoken;
use kryziukai_rules::{Board, Game, Mark, Outcome};
use kryziukai_solver::Value;
use std::fmt;
use std::time::Duration;

/// The name of the program's opponent in a record.
const AUDITOR: &str = "audit";

/// The moves of a game, and the foul that ended it early.
#[derive(Clone, Debug)]
pub struct AuditGame {
    /// The program's mark.
    pub side: Mark,
    pub board: Board,
    /// The time of each move, or nothing if the game was not timed.
    pub times: Vec<Duration>,
    pub foul: Option<Foul>,
    /// The last line of the program's standard error.
    pub last_error: Option<String>,
}

impl AuditGame {
    /// A game that has not started yet.
    pub fn new(board: Board, side: Mark) -> AuditGame {
        AuditGame {
            side,
            board,
            times: Vec::new(),
            foul: None,
            last_error: None,
        }
    }

    /// What the program got from a game that has ended. A foul loses.
    pub fn result(&self) -> Value {
        match ruling::outcome(&self.board, self.foul.is_some()) {
            Some(Outcome::Won(mark)) if mark == self.side => Value::Win,
            Some(Outcome::Won(_)) => Value::Loss,
            _ => Value::Draw,
        }
    }

    pub fn expected_result(&self) -> Value {
        expected_result(self.board.game(), self.side)
    }

    /// Whether the program committed a foul, or got less than it should.
    pub fn is_flaw(&self) -> bool {
        self.foul.is_some() || self.result() < self.expected_result()
    }

    /// Whether the program committed a foul instead of its first move.
    pub fn has_no_move(&self) -> bool {
        self.foul.is_some() && self.board.stones(self.side).is_empty()
    }

    /// Whether the program broke the protocol. A late move does not: it may only be slow.
    pub fn breaks_protocol(&self) -> bool {
        !matches!(
            self.foul,
            None | Some(Foul::Late(_) | Foul::LateFirstMove(_) | Foul::LateToStart(_))
        )
    }

    /// The lines that the program read, exactly as the judge's protocol has them.
    pub fn input(&self) -> Vec<String> {
        let game = self.board.game();
        let opponent = !self.side;
        let size = format!("{} {} {}", game.width(), game.height(), game.k());
        let moves = self.board.moves().iter().skip(opponent.index()).step_by(2);
        let mut lines = vec![size, opponent.to_string()];
        lines.extend(moves.map(|&cell| Spoken(cell).to_string()));
        lines
    }

    /// Writes the input without indentation, so that it can be pasted.
    pub fn write_input(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "To see it again, start the program and type these lines:"
        )?;
        writeln!(f, "{}", self.input().join("\n"))
    }

    /// The game as it goes on file, if it has a result.
    pub fn record(&self, player: &Spec) -> Option<Record> {
        let mut names = [AUDITOR; 2];
        names[self.side.index()] = player.name();
        let foul = self.foul.as_ref().map(Foul::to_string);
        Some(Record {
            times_ms: self.times.iter().copied().map(millis).collect(),
            ..Record::ended(&self.board, names, foul)?
        })
    }
}

/// The least that a side should get. Where the value is not known, that is a draw.
pub fn expected_result(game: Game, side: Mark) -> Value {
    match (game_value(game), side) {
        (Some(Value::Win), Mark::X) => Value::Win,
        (Some(Value::Win), Mark::O) => Value::Loss,
        _ => Value::Draw,
    }
}

/// Boards as in `(3,3,3) (5,5,4)`.
pub fn list(games: &[Game]) -> String {
    Vec::from_iter(games.iter().map(Game::to_string)).join(" ")
}

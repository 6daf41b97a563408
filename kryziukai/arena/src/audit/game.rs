//! A game that the audit has played against a program.

use crate::players::{Foul, Spec};
use crate::record::{Record, millis};
use kryziukai_engine::rules::notation::Spoken;
use kryziukai_engine::rules::{Board, Mark};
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

    /// Whether the program broke the protocol. A late move does not: it may only be slow.
    pub fn breaks_protocol(&self) -> bool {
        !matches!(
            self.foul,
            None | Some(Foul::Late(_) | Foul::LateFirstMove(_) | Foul::LateToStart(_))
        )
    }

    /// The lines that the program read, exactly as the judge's protocol has them.
    pub fn input(&self) -> Vec<String> {
        let (game, opponent) = (self.board.game(), !self.side);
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

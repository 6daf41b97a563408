//! The result of one program's audit, and its text.

mod board;
mod verdict;

pub use board::BoardReport;
pub use verdict::Verdict;

use super::game::{AuditGame, list};
use super::plan::AuditPlan;
use super::protocol::ProtocolReport;
use crate::players::{Level, Spec};
use crate::record::Record;
use kryziukai_rules::Game;
use std::fmt;
use verdict::INTERRUPTED;

/// What the audit has shown about one program.
#[derive(Debug)]
pub struct ProgramReport<'a> {
    pub player: &'a Spec,
    pub plan: &'a AuditPlan,
    pub protocol: ProtocolReport,
    /// The boards that were played. One is left out if a protocol fault has spoiled its games.
    pub boards: Vec<BoardReport>,
    /// False if the audit was interrupted before it finished this program.
    pub is_complete: bool,
}

impl<'a> ProgramReport<'a> {
    pub fn new(player: &'a Spec, plan: &'a AuditPlan) -> ProgramReport<'a> {
        ProgramReport {
            player,
            plan,
            protocol: ProtocolReport::default(),
            boards: Vec::new(),
            is_complete: false,
        }
    }

    /// Adds a board. A foul on it may be a fault that the short protocol check has missed.
    pub fn add_board(&mut self, board: BoardReport) {
        if let Some(flaw) = board.flaw().filter(|flaw| flaw.breaks_protocol()) {
            self.protocol.add_foul(flaw);
        }
        self.boards.push(board);
    }

    pub fn board(&self, game: Game) -> Option<&BoardReport> {
        self.boards.iter().find(|board| board.game == game)
    }

    /// The first of the boards with the worst verdict.
    pub fn worst_board(&self) -> Option<&BoardReport> {
        self.boards.iter().min_by_key(|board| board.verdict())
    }

    pub fn verdict(&self) -> Verdict {
        match self.worst_board().map(BoardReport::verdict) {
            _ if !self.protocol.faults.is_empty() => Verdict::Flawed,
            Some(Verdict::Perfect) if !self.is_complete => Verdict::Undecided,
            verdict => verdict.unwrap_or(Verdict::Undecided),
        }
    }

    pub fn reason(&self) -> String {
        if let Some(error) = self.protocol.start_error() {
            return format!("it {error}");
        }
        match self.worst_board() {
            Some(board) if board.verdict() == self.verdict() => board.reason(self.plan),
            _ if self.protocol.faults.is_empty() => INTERRUPTED.into(),
            _ => format!("it breaks the protocol ({})", self.protocol_summary()),
        }
    }

    /// The names of its faults, or `correct`. It is empty if that is not known.
    pub fn protocol_summary(&self) -> String {
        match self.protocol.names() {
            names if !names.is_empty() || !self.is_complete => names.join(", "),
            _ if self.protocol.unchecked.is_empty() => "correct".into(),
            _ => "too slow to check fully".into(),
        }
    }

    /// Its level on each board of the audit. On a board that it could not play, that is 0.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        let boards = self.plan.games.iter().map(|&game| self.board(game));
        boards.map(|board| board.map_or(Level::BOTTOM, BoardReport::level))
    }

    /// The first of the boards with the lowest level, or `None` if some board was not played.
    pub fn weakest_board(&self) -> Option<&BoardReport> {
        let has_played_all = self.boards.len() == self.plan.games.len();
        let weakest = self.boards.iter().min_by_key(|board| board.level());
        weakest.filter(|_| has_played_all)
    }

    /// The boards on which it has a flaw, or `None` if its play was not judged.
    pub fn beaten(&self) -> Option<Vec<Game>> {
        let flawed = self.boards.iter().filter(|board| board.flaw().is_some());
        (!self.boards.is_empty()).then(|| flawed.map(|board| board.game).collect())
    }

    /// The game that shows each board's flaw, or else the one that shows the protocol fault.
    pub fn flaws(&self) -> Vec<&AuditGame> {
        let mut flaws = Vec::from_iter(self.boards.iter().filter_map(BoardReport::flaw));
        if flaws.is_empty() {
            flaws.extend(&self.protocol.example);
        }
        flaws
    }

    pub fn records(&self) -> Vec<Record> {
        let flaws = self.flaws().into_iter();
        flaws.filter_map(|flaw| flaw.record(self.player)).collect()
    }
}

impl fmt::Display for ProgramReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let games = &self.plan.games;
        writeln!(f, "Audit of {} on {}", self.player, list(games))?;
        writeln!(f, "Verdict: {}: {}", self.verdict(), self.reason())?;
        if self.protocol.start_error().is_some() {
            return Ok(());
        }
        write!(f, "{}", self.protocol)?;
        let is_spoiled = |&game: &Game| self.board(game).is_none() && self.protocol.may_spoil(game);
        let spoiled = Vec::from_iter(games.iter().copied().filter(is_spoiled));
        if !spoiled.is_empty() {
            let boards = list(&spoiled);
            writeln!(
                f,
                "Its play on {boards} is not judged until the protocol is right."
            )?;
        }
        for board in &self.boards {
            if games.len() > 1 || !self.protocol.faults.is_empty() {
                let verdict = board.verdict();
                let reason = board.reason(self.plan);
                writeln!(f, "\nIts play on {}: {verdict}: {reason}", board.game)?;
            }
            write!(f, "{board}")?;
        }
        Ok(())
    }
}

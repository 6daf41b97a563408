//! The result of one program's audit, and its text.

use super::AuditPlan;
use super::game::AuditGame;
use super::protocol::{Fault, ProtocolReport};
use super::search::BoardResult;
use crate::players::{Foul, Spec};
use crate::record::Record;
use kryziukai_coach::{diagram, game_value, spelled};
use kryziukai_engine::rules::{Game, Mark, Outcome};
use kryziukai_solver::Value;
use serde::Serialize;
use std::fmt;

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Flawed,
    Undecided,
    Perfect,
}

/// What the audit has shown about one program.
#[derive(Debug)]
pub struct ProgramReport<'a> {
    pub player: &'a Spec,
    pub plan: &'a AuditPlan,
    pub protocol: ProtocolReport,
    /// The boards that were searched: none if a protocol fault would spoil the games.
    pub boards: Vec<BoardResult>,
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

    /// Adds a board. A foul on it is a fault that the short protocol check has missed.
    pub fn add_board(&mut self, result: BoardResult) {
        let foul = result
            .findings
            .flaw
            .iter()
            .find(|flaw| flaw.breaks_protocol());
        if let Some(flaw) = foul {
            self.protocol.add(Fault::other(flaw));
        }
        self.boards.push(result);
    }

    /// The first of the boards with the worst verdict.
    pub fn worst_board(&self) -> Option<&BoardResult> {
        self.boards.iter().min_by_key(|board| board.verdict())
    }

    pub fn verdict(&self) -> Verdict {
        match self.worst_board().map(BoardResult::verdict) {
            _ if !self.protocol.faults.is_empty() => Verdict::Flawed,
            Some(Verdict::Perfect) if !self.is_complete => Verdict::Undecided,
            verdict => verdict.unwrap_or(Verdict::Undecided),
        }
    }

    pub fn reason(&self) -> String {
        match self.worst_board() {
            Some(board) if board.verdict() == self.verdict() => board.reason(self.plan),
            _ if self.protocol.faults.is_empty() => INTERRUPTED.into(),
            _ => format!(
                "it breaks the protocol ({})",
                self.protocol.names().join(", ")
            ),
        }
    }

    /// The boards on which it has a flaw, or `None` if its play was not judged.
    pub fn beaten(&self) -> Option<Vec<Game>> {
        let flawed = self
            .boards
            .iter()
            .filter(|b| b.verdict() == Verdict::Flawed);
        (!self.boards.is_empty()).then(|| flawed.map(|board| board.game).collect())
    }

    /// The game that shows each board's flaw, or else the one that shows the protocol fault.
    pub fn flaws(&self) -> Vec<&AuditGame> {
        let mut flaws = Vec::from_iter(self.boards.iter().flat_map(|board| &board.findings.flaw));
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

const INTERRUPTED: &str = "no flaw was found before the interruption";

impl BoardResult {
    pub fn verdict(&self) -> Verdict {
        let findings = &self.findings;
        if findings.flaw.is_some() {
            Verdict::Flawed
        } else if findings.inconsistency.is_none() && findings.walked_moves == [None; 2] {
            Verdict::Perfect
        } else {
            Verdict::Undecided
        }
    }

    pub fn reason(&self, plan: &AuditPlan) -> String {
        let (findings, seconds) = (&self.findings, plan.budget.as_secs());
        if let Some(flaw) = &findings.flaw {
            describe_flaw(flaw)
        } else if self.verdict() == Verdict::Perfect {
            "every possible game was played, and it always repeated its moves".into()
        } else if findings.inconsistency.is_some() {
            "no flaw was found, but its moves vary, so not every game can be tried".into()
        } else if self.was_interrupted {
            INTERRUPTED.into()
        } else if findings.games == [0; 2] {
            format!("no game ended within {seconds} s")
        } else {
            format!("no flaw was found, but there are too many games to try in {seconds} s")
        }
    }

    fn write_flaw(&self, f: &mut fmt::Formatter, flaw: &AuditGame) -> fmt::Result {
        let moves = flaw.board.moves();
        if !moves.is_empty() {
            writeln!(
                f,
                "\n{}",
                diagram::of_game(&flaw.board, self.mistake.as_slice())
            )?;
            writeln!(f, "Moves: {}", spelled(moves.iter().copied()))?;
        }
        match (&self.mistake, &flaw.foul) {
            (Some(mistake), _) => {
                writeln!(f, "{} at {}: {mistake}", mistake.mark, mistake.cell)?;
                if let Some(refutation) = mistake.refutation_text() {
                    writeln!(f, "  {refutation}")?;
                }
            }
            (None, Some(Foul::Late(_) | Foul::LateFirstMove(_))) => {
                writeln!(f, "If it is only slow, raise --time-ms.")?
            }
            (None, Some(_)) => {}
            (None, None) => writeln!(f, "The move that lost was not found in time: try `review`.")?,
        }
        flaw.write_input(f)?;
        writeln!(f, "Games: {}", self.findings.games.iter().sum::<u64>())
    }

    fn write_coverage(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for side in [Mark::X, Mark::O] {
            let games = self.findings.games[side.index()];
            let covered = match self.findings.walked_moves[side.index()] {
                None if self.findings.inconsistency.is_some() => "every game that it showed".into(),
                None => "all possible games".into(),
                Some(0) => "not yet every first move of the opponent".into(),
                Some(1) => "every first move of the opponent".into(),
                Some(moves) => format!("all choices for the opponent's first {moves} moves"),
            };
            writeln!(f, "Games as {side}: {games}, {covered}")?;
        }
        Ok(())
    }
}

fn describe_flaw(flaw: &AuditGame) -> String {
    let (side, game) = (flaw.side, flaw.board.game());
    let result = match (&flaw.foul, flaw.board.outcome()) {
        (Some(foul), _) => return format!("as {side} it {foul}"),
        (None, Some(Outcome::Won(_))) => "lost",
        (None, _) => "only drew",
    };
    let standard = match (game_value(game), side) {
        (Some(Value::Win), _) => format!("x can force a win on {game}"),
        (Some(_), _) => format!("{game} is a draw"),
        (None, Mark::X) => "the first player never has to lose".into(),
        (None, Mark::O) => format!("{game} is not solved, so it is not known whether o can hold"),
    };
    format!("it {result} as {side}, and {standard}")
}

/// Boards as in `(3,3,3) (5,5,4)`.
pub fn list(games: &[Game]) -> String {
    Vec::from_iter(games.iter().map(Game::to_string)).join(" ")
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for BoardResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((moves, [first, second])) = &self.findings.inconsistency {
            let position = match spelled(moves.iter().copied()) {
                moves if moves.is_empty() => "On the empty board".into(),
                moves => format!("After {moves}"),
            };
            writeln!(
                f,
                "{position} it played {first} in one game and {second} in another."
            )?;
        }
        match &self.findings.flaw {
            Some(flaw) => self.write_flaw(f, flaw),
            None => self.write_coverage(f),
        }
    }
}

impl fmt::Display for ProgramReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Audit of {} on {}", self.player, list(&self.plan.games))?;
        writeln!(f, "Verdict: {}: {}", self.verdict(), self.reason())?;
        write!(f, "{}", self.protocol)?;
        if self.boards.is_empty() && !self.protocol.faults.is_empty() {
            writeln!(f, "Its play is not judged until the protocol is right.")?;
        }
        for board in &self.boards {
            if self.plan.games.len() > 1 || !self.protocol.faults.is_empty() {
                let (verdict, reason) = (board.verdict(), board.reason(self.plan));
                writeln!(f, "\nIts play on {}: {verdict}: {reason}", board.game)?;
            }
            write!(f, "{board}")?;
        }
        Ok(())
    }
}

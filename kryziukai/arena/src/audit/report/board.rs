//! What the audit has shown on one board, and its text.

use super::verdict::{INTERRUPTED, Verdict};
use crate::audit::game::AuditGame;
use crate::audit::level::Placement;
use crate::audit::plan::AuditPlan;
use crate::audit::search::SearchResult;
use crate::players::{Foul, Level};
use kryziukai_coach::{diagram, game_value, spelled};
use kryziukai_rules::{Game, Mark};
use kryziukai_solver::Value;
use std::fmt;

/// One program's level on one board, and the result of the search for a flaw.
#[derive(Debug)]
pub struct BoardReport {
    pub game: Game,
    pub placement: Placement,
    pub search: SearchResult,
}

impl BoardReport {
    pub fn flaw(&self) -> Option<&AuditGame> {
        self.search.findings.flaw.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        if self.flaw().is_some() {
            Verdict::Flawed
        } else if self.search.was_repeated {
            Verdict::Perfect
        } else {
            Verdict::Undecided
        }
    }

    /// A perfect program holds any opponent, even if there was no time to play them all.
    pub fn level(&self) -> Level {
        match self.verdict() {
            Verdict::Perfect => Level::TOP,
            _ => self.placement.level,
        }
    }

    pub fn is_level_confirmed(&self) -> bool {
        self.placement.is_confirmed || self.verdict() == Verdict::Perfect
    }

    pub fn reason(&self, plan: &AuditPlan) -> String {
        let findings = &self.search.findings;
        let seconds = plan.search_time(self.game).as_secs();
        let time = format!("in {seconds} s; raise --budget-s for more");
        if let Some(flaw) = self.flaw() {
            describe_flaw(flaw)
        } else if self.search.was_repeated {
            "every possible game was played at least twice, with the same moves; \
             this holds for a program without chance"
                .into()
        } else if findings.inconsistency.is_some() {
            "no flaw was found, but its moves vary, so not every game can be tried".into()
        } else if self.search.was_interrupted {
            INTERRUPTED.into()
        } else if findings.games == [0; 2] {
            format!("no game ended {time}")
        } else if findings.walked_moves == [None; 2] {
            format!("no flaw was found, but there are too many games to repeat {time}")
        } else {
            format!("no flaw was found, but there are too many games to try {time}")
        }
    }

    fn write_flaw(&self, f: &mut fmt::Formatter, flaw: &AuditGame) -> fmt::Result {
        let mistake = &self.search.mistake;
        let moves = flaw.board.moves();
        if !moves.is_empty() {
            writeln!(f, "\n{}", diagram::of_game(&flaw.board, mistake.as_slice()))?;
            writeln!(f, "Moves: {}", spelled(moves.iter().copied()))?;
        }
        match (mistake, &flaw.foul) {
            (Some(mistake), _) => {
                writeln!(f, "{} at {}: {mistake}", mistake.mark, mistake.cell)?;
                if let Some(refutation) = mistake.refutation_text() {
                    writeln!(f, "  {refutation}")?;
                }
            }
            (None, Some(Foul::Late(_))) => writeln!(f, "If it is only slow, raise --time-ms.")?,
            (None, Some(Foul::LateFirstMove(_))) => {
                writeln!(f, "If its later moves are slow too, raise --time-ms.")?;
            }
            (None, Some(_)) => {}
            (None, None) => writeln!(f, "The move that lost was not found in time: try `review`.")?,
        }
        flaw.write_input(f)?;
        writeln!(f, "Games: {}", self.game_count())
    }

    /// The different games of the search, and those that placed it.
    pub fn game_count(&self) -> u64 {
        let searched: u64 = self.search.findings.games.iter().sum();
        searched + self.placement.game_count() as u64
    }

    fn write_coverage(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let findings = &self.search.findings;
        for side in [Mark::X, Mark::O] {
            let games = findings.games[side.index()];
            let covered = match findings.walked_moves[side.index()] {
                None if findings.inconsistency.is_some() => "every game that it showed".into(),
                None => "all possible games".into(),
                Some(0) => "not yet every first move of the opponent".into(),
                Some(1) => "every first move of the opponent".into(),
                Some(moves) => format!("all choices for the opponent's first {moves} moves"),
            };
            writeln!(f, "Games as {side}: {games}, {covered}")?;
        }
        Ok(())
    }

    fn write_level(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = self.level();
        write!(f, "\nLevel {level} of {} on {}: ", Level::TOP, self.game)?;
        if self.verdict() == Verdict::Perfect {
            return writeln!(f, "no opponent can do better against it.");
        } else if level == Level::BOTTOM {
            writeln!(f, "it has held its own against no opponent yet.")?;
        } else {
            writeln!(
                f,
                "it holds its own against {}.",
                self.describe_match(level)
            )?;
        }
        if !self.placement.is_confirmed {
            writeln!(
                f,
                "That is not confirmed, as the time ran out; raise --budget-s for more."
            )?;
        }
        let Some(next) = level.next() else {
            return Ok(());
        };
        writeln!(f, "Next, practise against {}.", self.describe_match(next))?;
        let Some(lost) = self.placement.lost_to_next() else {
            return Ok(());
        };
        let game = self.game;
        let size = format!("{} {} {}", game.width(), game.height(), game.k());
        let moves = spelled(lost.board.moves().iter().copied());
        writeln!(f, "In this game {}:", describe_ending(lost))?;
        writeln!(f, "  kryziukai review {size} --moves \"{moves}\"")
    }

    fn describe_match(&self, opponent: Level) -> String {
        let name = opponent.opponent_name();
        let description = opponent.opponent_description();
        match self.placement.score(opponent) {
            score if score.games() == 0 => format!("{name}, {description}"),
            score => format!("{name}, {description} ({score})"),
        }
    }
}

/// How a game with a flaw ended, as in `it lost as o`.
fn describe_ending(flaw: &AuditGame) -> String {
    let side = flaw.side;
    match (&flaw.foul, flaw.result()) {
        (Some(foul), _) => format!("as {side} it {foul}"),
        (None, Value::Loss) => format!("it lost as {side}"),
        (None, _) => format!("it only drew as {side}"),
    }
}

/// The ending, and why it is a flaw.
fn describe_flaw(flaw: &AuditGame) -> String {
    let game = flaw.board.game();
    let ending = describe_ending(flaw);
    let standard = match (game_value(game), flaw.side) {
        _ if flaw.foul.is_some() => return ending,
        (Some(Value::Win), _) => format!("x can force a win on {game}"),
        (Some(_), _) => format!("{game} is a draw"),
        (None, Mark::X) => "the first player never has to lose".into(),
        (None, Mark::O) => format!("{game} is not solved, so it is not known whether o can hold"),
    };
    format!("{ending}, and {standard}")
}

impl fmt::Display for BoardReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((moves, [first, second])) = &self.search.findings.inconsistency {
            let position = match spelled(moves.iter().copied()) {
                moves if moves.is_empty() => "On the empty board".into(),
                moves => format!("After {moves}"),
            };
            writeln!(
                f,
                "{position} it played {first} in one game and {second} in another."
            )?;
        }
        match self.flaw() {
            Some(flaw) => self.write_flaw(f, flaw)?,
            None => self.write_coverage(f)?,
        }
        self.write_level(f)
    }
}

//! The result of an audit, for people and as JSON.

use super::tree::Findings;
use super::{AuditPlan, Flaw};
use crate::players::Foul;
use crate::record::Record;
use kryziukai_coach::json::MistakeJson;
use kryziukai_coach::record::coordinates;
use kryziukai_coach::{Mistake, game_value, value_name};
use kryziukai_coach::{diagram, spelled};
use kryziukai_engine::rules::{Mark, Outcome};
use kryziukai_solver::Value;
use safe_output::escape;
use serde::Serialize;
use std::fmt;

/// What an audit has shown.
#[derive(Debug)]
pub struct AuditReport<'a> {
    plan: &'a AuditPlan,
    findings: Findings,
    /// The move behind the flaw.
    mistake: Option<Mistake>,
    was_interrupted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum AuditVerdict {
    Flawed,
    Perfect,
    Undecided,
}

#[derive(Serialize)]
struct AuditJson {
    verdict: AuditVerdict,
    reason: String,
    game: String,
    value: &'static str,
    player: String,
    games: u64,
    repeated_itself: bool,
    walked_moves: [Option<usize>; 2],
    #[serde(flatten)]
    flaw: Option<FlawJson>,
}

#[derive(Serialize)]
struct FlawJson {
    side: String,
    moves: Vec<[usize; 2]>,
    foul: Option<String>,
    mistake: Option<MistakeJson>,
}

impl<'a> AuditReport<'a> {
    pub(super) fn new(
        plan: &'a AuditPlan,
        findings: Findings,
        mistake: Option<Mistake>,
        was_interrupted: bool,
    ) -> AuditReport<'a> {
        AuditReport {
            plan,
            findings,
            mistake,
            was_interrupted,
        }
    }

    /// The game that shows the flaw, if there is one.
    pub fn record(&self) -> Option<Record> {
        (self.findings.flaw.as_ref()).map(|flaw| flaw.record(&self.plan.player))
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        let flaw = self.findings.flaw.as_ref().map(|flaw| FlawJson {
            side: flaw.side.to_string(),
            moves: flaw
                .board
                .moves()
                .iter()
                .copied()
                .map(coordinates)
                .collect(),
            foul: flaw.foul.as_ref().map(Foul::to_string),
            mistake: (self.mistake.as_ref()).map(|mistake| MistakeJson::new(1, mistake)),
        });
        serde_json::to_string(&AuditJson {
            verdict: self.verdict(),
            reason: self.reason(),
            game: self.plan.game.to_string(),
            value: game_value(self.plan.game).map_or("unknown", value_name),
            player: self.plan.player.to_string(),
            games: self.findings.games.iter().sum(),
            repeated_itself: self.findings.wavering.is_none(),
            walked_moves: self.findings.walked_moves,
            flaw,
        })
    }

    fn verdict(&self) -> AuditVerdict {
        match &self.findings {
            Findings { flaw: Some(_), .. } => AuditVerdict::Flawed,
            Findings {
                wavering: None,
                walked_moves: [None, None],
                ..
            } => AuditVerdict::Perfect,
            _ => AuditVerdict::Undecided,
        }
    }

    /// Why the verdict is what it is.
    fn reason(&self) -> String {
        if let Some(flaw) = &self.findings.flaw {
            return failure(flaw);
        }
        let seconds = self.plan.budget.as_secs();
        match self.verdict() {
            AuditVerdict::Perfect => "every line was walked, and it always repeated itself".into(),
            _ if self.findings.wavering.is_some() => {
                "no flaw was found, but it does not repeat itself, so no walk covers it".into()
            }
            _ if self.was_interrupted => "no flaw was found before the interruption".into(),
            _ if self.findings.games == [0; 2] => format!("no game ended within {seconds} s"),
            _ => format!("no flaw was found, but there are too many lines to walk in {seconds} s"),
        }
    }

    fn write_flaw(&self, f: &mut fmt::Formatter, flaw: &Flaw) -> fmt::Result {
        let (moves, opponent) = (flaw.board.moves(), !flaw.side);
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
                mistake
                    .refutation_text()
                    .map_or(Ok(()), |words| writeln!(f, "  {words}"))
            }
            (None, Some(Foul::Late(_))) => {
                writeln!(
                    f,
                    "If it is only slow, raise --time-ms. Does it flush its output?"
                )
            }
            (None, Some(_)) => Ok(()),
            (None, None) => writeln!(f, "The move that lost was not found in time: try `review`."),
        }?;
        let answers = spelled(moves.iter().copied().skip(opponent.index()).step_by(2));
        if !answers.is_empty() {
            writeln!(f, "To see it again, play {opponent}: {answers}")?;
        }
        Ok(())
    }

    fn write_coverage(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for side in [Mark::X, Mark::O] {
            let games = self.findings.games[side.index()];
            let covered = match self.findings.walked_moves[side.index()] {
                None if self.findings.wavering.is_some() => "every line that it showed".into(),
                None => "every line to its end".into(),
                Some(0) => "not yet every first move of the opponent".into(),
                Some(1) => "every first move of the opponent".into(),
                Some(moves) => format!("every line of the opponent's first {moves} moves"),
            };
            write!(f, "\nGames as {side}: {games}, {covered}")?;
        }
        Ok(())
    }
}

fn failure(flaw: &Flaw) -> String {
    let (side, game) = (flaw.side, flaw.board.game());
    let deed = match (&flaw.foul, flaw.board.outcome()) {
        (Some(foul), _) => return format!("as {side} it {}", escape(&foul)),
        (None, Some(Outcome::Won(_))) => "lost",
        (None, _) => "only drew",
    };
    let standard = match (game_value(game), side) {
        (Some(Value::Win), _) => format!("x can force a win on {game}"),
        (Some(_), _) => format!("{game} is a draw"),
        (None, Mark::X) => "the first player never has to lose".into(),
        (None, Mark::O) => format!("{game} is not solved, so it is not known whether o can hold"),
    };
    format!("it {deed} as {side}, and {standard}")
}

impl fmt::Display for AuditReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (player, game) = (escape(&self.plan.player), self.plan.game);
        let verdict = format!("{:?}", self.verdict()).to_lowercase();
        write!(
            f,
            "Audit of {player} on {game}\nVerdict: {verdict}: {}",
            self.reason()
        )?;
        if let Some((moves, [first, second])) = &self.findings.wavering {
            let place = match spelled(moves.iter().copied()) {
                moves if moves.is_empty() => "On the empty board".into(),
                moves => format!("After {moves}"),
            };
            write!(
                f,
                "\n{place} it played {first} in one game and {second} in another."
            )?;
        }
        let Some(flaw) = &self.findings.flaw else {
            return self.write_coverage(f);
        };
        writeln!(f)?;
        self.write_flaw(f, flaw)?;
        write!(f, "Games: {}", self.findings.games.iter().sum::<u64>())
    }
}

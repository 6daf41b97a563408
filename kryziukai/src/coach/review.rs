//! The review of games, as text or as JSON. Each game is printed as soon as it is reviewed, so a
//! record of any size takes bounded memory.

use kryziukai_arena::record::Entry;
use kryziukai_coach::json::{MistakeJson, ReviewJson};
use kryziukai_coach::{Coach, Mistake, Review, diagram, ruling};
use kryziukai_engine::judge::Budget;
use kryziukai_rules::{Board, Cell, Game, Outcome};
use safe_output::escape;
use std::collections::HashMap;
use std::io::Write;

/// The number of reviews that are kept, so that a game with the same moves needs no second one.
const CACHED_REVIEWS: usize = 2000;
/// How the text of a [`ReviewJson`] begins. Its list of mistakes is written piece by piece.
const JSON_START: &str = r#"{"mistakes":["#;

/// Reviews one game after another.
pub struct Reviewer<W> {
    out: W,
    json: bool,
    /// What each game may cost.
    budget: Budget,
    coach: Coach,
    /// By the game, the length of its opening and its moves.
    cache: HashMap<(Game, usize, Vec<Cell>), Findings>,
    games: u64,
    mistakes: u64,
    /// Whether every position so far was proved.
    is_proved: bool,
}

#[derive(Clone)]
struct Findings {
    mistakes: Vec<Mistake>,
    is_proved: bool,
}

impl<W: Write> Reviewer<W> {
    pub fn new(out: W, json: bool, budget: Budget) -> Reviewer<W> {
        Reviewer {
            out,
            json,
            budget,
            coach: super::new_coach(),
            cache: HashMap::new(),
            games: 0,
            mistakes: 0,
            is_proved: true,
        }
    }

    /// Reviews moves that come without a record, and need not be a whole game.
    pub fn moves(&mut self, board: &Board) -> anyhow::Result<()> {
        let findings = self.findings(board, 0);
        let heading = format!("{}: {}", board.game(), result(board));
        let text = format!("{heading}\n\n{}", in_words(board, &findings, None));
        self.write(1, &findings, &text)
    }

    /// Reviews a game of a record file.
    pub fn entry(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let (number, record, board) = (entry.number, &entry.record, &entry.board);
        let findings = self.findings(board, record.opening);
        let foul = record.forfeit.as_deref();
        let ending = match foul {
            Some(_) => format!("{} forfeits", board.to_move()),
            None => result(board),
        };
        let (game, x, o) = (board.game(), escape(&record.x), escape(&record.o));
        let heading = format!("Game {number}, {game}: {ending}\nx: {x}\no: {o}");
        let text = format!("{heading}\n\n{}", in_words(board, &findings, foul));
        self.write(number, &findings, &text)
    }

    /// Ends the output, if there was any. `skipped_lines` is `None` if the reading failed.
    pub fn finish(mut self, skipped_lines: Option<u64>) -> anyhow::Result<()> {
        if self.json && self.games > 0 {
            let totals = serde_json::to_string(&ReviewJson {
                mistakes: Vec::new(),
                games: self.games,
                skipped_lines: skipped_lines.unwrap_or(0),
                proved: self.is_proved && skipped_lines == Some(0),
            })?;
            let rest = totals.strip_prefix(JSON_START);
            writeln!(self.out, "{}", rest.expect("the mistakes come first"))?;
        }
        Ok(())
    }

    fn findings(&mut self, board: &Board, opening: usize) -> Findings {
        let key = (board.game(), opening, board.moves().to_vec());
        if let Some(findings) = self.cache.get(&key) {
            return findings.clone();
        }
        let mut review = Review::new(board, opening);
        review.run(&mut self.coach, &self.budget.start());
        let findings = Findings {
            mistakes: review.mistakes(),
            is_proved: review.is_proved(),
        };
        if self.cache.len() < CACHED_REVIEWS {
            self.cache.insert(key, findings.clone());
        }
        findings
    }

    /// Prints the findings of game number `game` as JSON, or else their `text`.
    fn write(&mut self, game: u64, findings: &Findings, text: &str) -> anyhow::Result<()> {
        let is_first = self.games == 0;
        if self.json {
            write!(self.out, "{}", if is_first { JSON_START } else { "" })?;
            for mistake in &findings.mistakes {
                let comma = if self.mistakes > 0 { "," } else { "" };
                let json = serde_json::to_string(&MistakeJson::new(game, mistake))?;
                write!(self.out, "{comma}{json}")?;
                self.mistakes += 1;
            }
        } else {
            write!(self.out, "{}{text}", if is_first { "" } else { "\n" })?;
        }
        self.games += 1;
        self.is_proved &= findings.is_proved;
        Ok(())
    }
}

fn result(board: &Board) -> String {
    match ruling::outcome(board, false) {
        Some(Outcome::Won(mark)) => format!("{mark} wins"),
        Some(Outcome::Drawn) => "a draw".into(),
        None => format!("{} to move", board.to_move()),
    }
}

/// The board, each mistake, and a conclusion. A `foul` is that of the side to move.
fn in_words(board: &Board, findings: &Findings, foul: Option<&str>) -> String {
    let mut lines = vec![diagram::of_game(board, &findings.mistakes)];
    for mistake in &findings.mistakes {
        lines.push(format!("{} at {}: {mistake}", mistake.mark, mistake.cell));
        lines.extend(mistake.refutation_text().map(|text| format!("  {text}")));
    }
    let conclusion = match (findings.is_proved, findings.mistakes.is_empty()) {
        // The foul is the mistake that decided such a game.
        (_, true) if foul.is_some() => None,
        (true, true) => Some("No mistakes: every move is proved to keep the value."),
        (true, false) => Some("Every other move is proved to keep the value."),
        (false, true) => Some("No mistake was found, but not every position was proved."),
        (false, false) => Some("Not every position was proved, so there may be other mistakes."),
    };
    lines.extend(conclusion.map(String::from));
    if let Some(foul) = foul {
        let (side, number) = (board.to_move(), board.moves().len() + 1);
        lines.push(format!(
            "{side} lost by a foul at move {number}: it {}",
            escape(foul)
        ));
    }
    lines.join("\n") + "\n"
}

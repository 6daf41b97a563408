//! The review of games, for people and as JSON. Each is printed as it is done, so a record of any
//! size takes bounded memory.

use kryziukai_arena::record::Entry;
use kryziukai_coach::json::MistakeJson;
use kryziukai_coach::ruling;
use kryziukai_coach::{Coach, Mistake, Review, diagram};
use kryziukai_engine::judge::Budget;
use kryziukai_engine::rules::{Board, Cell, Game, Outcome};
use safe_output::escape;
use std::collections::HashMap;
use std::io::Write;

/// So many games are remembered, so that their repeats need no second review.
const REMEMBERED: usize = 2000;

/// Reviews one game after another.
pub struct Reviewer<W> {
    out: W,
    json: bool,
    /// What each game may cost.
    budget: Budget,
    coach: Coach,
    /// By the game, the length of its opening and its moves.
    known: HashMap<(Game, usize, Vec<Cell>), Findings>,
    games: u64,
    mistakes: u64,
    /// Whether every position so far was proved.
    is_proved: bool,
}

#[derive(Clone)]
struct Findings {
    /// The number of the game in which they were made.
    game: u64,
    mistakes: Vec<Mistake>,
    is_proved: bool,
}

impl<W: Write> Reviewer<W> {
    pub fn new(out: W, json: bool, budget: Budget) -> Reviewer<W> {
        Reviewer {
            out,
            json,
            budget,
            coach: super::hire(),
            known: HashMap::new(),
            games: 0,
            mistakes: 0,
            is_proved: true,
        }
    }

    /// Reviews moves that come without a record, and need not be a whole game.
    pub fn moves(&mut self, board: &Board) -> anyhow::Result<()> {
        let heading = format!("{}: {}", board.game(), result(board));
        self.review(1, &heading, board, 0)
    }

    /// Reviews a game of a record file.
    pub fn entry(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let Entry {
            number,
            record,
            board,
        } = entry;
        let ending = match &record.forfeit {
            Some(foul) => format!("{} forfeits: it {}", board.to_move(), escape(foul)),
            None => result(board),
        };
        let (game, x, o) = (board.game(), escape(&record.x), escape(&record.o));
        let heading = format!("Game {number}, {game}: {ending}\nx: {x}\no: {o}");
        self.review(*number, &heading, board, record.opening)
    }

    /// Ends the output, if there was any.
    pub fn finish(mut self) -> anyhow::Result<()> {
        if self.json && self.games > 0 {
            let (games, proved) = (self.games, self.is_proved);
            writeln!(self.out, r#"],"games":{games},"proved":{proved}}}"#)?;
        }
        Ok(())
    }

    fn review(
        &mut self,
        game: u64,
        heading: &str,
        board: &Board,
        opening: usize,
    ) -> anyhow::Result<()> {
        let key = (board.game(), opening, board.moves().to_vec());
        let findings = self.known.get(&key).cloned().unwrap_or_else(|| {
            let mut review = Review::new(board, opening);
            super::work_on(&mut review, &mut self.coach, &self.budget.start());
            let (mistakes, is_proved) = (review.mistakes(), review.is_proved());
            Findings {
                game,
                mistakes,
                is_proved,
            }
        });
        let gap = if self.games > 0 { "\n" } else { "" };
        if self.json {
            self.write_json(game, &findings.mistakes)?;
        } else if findings.game == game {
            write!(self.out, "{gap}{heading}\n\n{}", in_words(board, &findings))?;
        } else {
            let first = findings.game;
            writeln!(self.out, "{gap}Game {game} has the moves of game {first}.")?;
        }
        self.games += 1;
        self.is_proved &= findings.is_proved;
        if self.known.len() < REMEMBERED {
            self.known.insert(key, findings);
        }
        Ok(())
    }

    fn write_json(&mut self, game: u64, mistakes: &[Mistake]) -> anyhow::Result<()> {
        if self.games == 0 {
            write!(self.out, r#"{{"mistakes":["#)?;
        }
        for mistake in mistakes {
            let comma = if self.mistakes > 0 { "," } else { "" };
            let json = serde_json::to_string(&MistakeJson::new(game, mistake))?;
            write!(self.out, "{comma}{json}")?;
            self.mistakes += 1;
        }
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

fn in_words(board: &Board, findings: &Findings) -> String {
    let mut text = diagram::of_game(board, &findings.mistakes) + "\n";
    for mistake in &findings.mistakes {
        text += &format!("{} at {}: {mistake}\n", mistake.mark, mistake.cell);
        text.extend(
            mistake
                .refutation_text()
                .map(|words| format!("  {words}\n")),
        );
    }
    text + match (findings.is_proved, findings.mistakes.is_empty()) {
        (true, true) => "No mistakes: every move is proved to keep the value.\n",
        (true, false) => "Every other move is proved to keep the value.\n",
        (false, true) => "No mistake was found, but not every position was proved.\n",
        (false, false) => "Not every position was proved, so there may be other mistakes.\n",
    }
}

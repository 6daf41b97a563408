//! One game against a judge.

use super::error::culprit;
use super::words::Words;
use super::{BadInput, Budget, Error};
use crate::player::{Engine, Options, Proved};
use crate::rules::notation::{Spoken, numbers, parse_cell, parse_game, parse_mark, parse_moves};
use crate::rules::{Board, Mark, Outcome};
use crate::search::{Report, Verdict};
use std::fmt::Display;
use std::io::{BufRead, Write};
use std::time::Instant;

/// How to play a game.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// What each move may cost.
    pub budget: Budget,
    /// What the engine may use.
    pub options: Options,
    /// The moves already on the board, as [`parse_moves`] reads them.
    pub opening: String,
    /// Whether to report each move's depth, score and speed, and what is proved about it.
    pub verbose: bool,
    /// Whether a person is typing, who is told what to type and asked again after a mistake.
    pub interactive: bool,
}

/// A conversation with a judge.
///
/// ```
/// # use kryziukai_engine::judge::{Session, Settings};
/// let opening = "1,1 2,2 3,3 1,2 3,2 1,3 2,3 2,1".into();
/// let settings = Settings { opening, ..Settings::default() };
/// let mut moves = Vec::new();
/// Session::new(settings, "3 3 3\no\n".as_bytes(), &mut moves, std::io::sink()).play()?;
/// assert_eq!(moves, b"3 1\n");
/// # Ok::<(), kryziukai_engine::judge::Error>(())
/// ```
#[derive(Debug)]
pub struct Session<R, W, D> {
    settings: Settings,
    words: Words<R>,
    moves: W,
    remarks: D,
    /// Created during the first move, so that its cost counts against that move's time limit.
    engine: Option<Engine>,
    /// Whether it has said that the guarantee is off.
    has_warned: bool,
}

impl<R: BufRead, W: Write, D: Write> Session<R, W, D> {
    /// A conversation that reads `input`, and writes nothing but moves to `moves`.
    pub fn new(settings: Settings, input: R, moves: W, remarks: D) -> Self {
        Session {
            settings,
            words: Words::new(input),
            moves,
            remarks,
            engine: None,
            has_warned: false,
        }
    }

    /// Plays until the game or the input ends.
    pub fn play(mut self) -> Result<(), Error> {
        let question = "Type the width, the height and how many in a row win, as in 3 3 3";
        let Some(game) = self.ask(question, 3, parse_game)? else {
            return Ok(());
        };
        let board = parse_moves(game, &self.settings.opening).map_err(Error::Opening)?;
        match self.ask("Type your mark, x or o (x moves first)", 1, parse_mark)? {
            Some(opponent) => self.alternate(board, opponent),
            None => Ok(()),
        }
    }

    fn alternate(&mut self, mut board: Board, opponent: Mark) -> Result<(), Error> {
        self.warn(self.settings.budget.warning(board.game()));
        while board.outcome().is_none() {
            if board.to_move() != opponent {
                self.answer(&mut board)?;
                continue;
            }
            let question = format!("{board}Type your move: column, then row, from 1");
            let play = |text: &str| {
                let cell = parse_cell(board.game(), text)?;
                board.play(cell).map_err(BadInput::Illegal)
            };
            if self.ask(&question, 2, play)?.is_none() {
                return Ok(());
            }
        }
        self.tell(match board.outcome() {
            Some(Outcome::Won(mark)) => format!("{board}{mark} wins"),
            _ => format!("{board}A draw"),
        });
        Ok(())
    }

    /// The next `count` words as `parse` reads them, or `None` at the end of the input.
    fn ask<T>(
        &mut self,
        question: &str,
        count: usize,
        mut parse: impl FnMut(&str) -> Result<T, BadInput>,
    ) -> Result<Option<T>, Error> {
        loop {
            self.tell(question);
            let answer = self.gather(count).and_then(|(text, lines)| {
                let Some(last) = lines.len().checked_sub(1) else {
                    return Ok(None);
                };
                let locate =
                    |cause: BadInput| Error::Line(lines[culprit(&cause).unwrap_or(last)], cause);
                parse(text.trim()).map(Some).map_err(locate)
            });
            match answer {
                Err(Error::Line(_, cause)) if self.settings.interactive => self.tell(cause),
                answer => return answer,
            }
            self.words.skip_line();
        }
    }

    /// Up to `count` words, and the line of each. It waits for no more after one that is no number.
    fn gather(&mut self, count: usize) -> Result<(String, Vec<u64>), Error> {
        let mut text = String::new();
        let mut lines = Vec::new();
        while lines.len() < count && numbers(&text).is_some() {
            if !text.is_empty() && self.words.is_at_line_end() {
                self.tell(format!("So far{text}; type the rest"));
            }
            let Some((word, line)) = self.words.read()? else {
                break;
            };
            text = text + " " + &word;
            lines.push(line);
        }
        Ok((text, lines))
    }

    /// Makes our move in a game that is not over.
    fn answer(&mut self, board: &mut Board) -> Result<(), Error> {
        let asked = Instant::now();
        let limits = self.settings.budget.start();
        if self.engine.is_none() {
            self.engine = Some(self.new_engine());
        }
        let engine = self.engine.as_mut().expect("it has just been made");
        let report = engine.choose(board, &limits).expect("the game goes on");
        let proved = engine.last_move_proved();
        let stall = engine.stall_warning();
        board.play(report.cell).expect("the engine's move is legal");
        writeln!(self.moves, "{}", Spoken(report.cell))?;
        self.moves.flush()?;
        self.warn(stall);
        if self.settings.verbose {
            self.explain(report, proved, asked.elapsed().as_secs_f64());
        }
        Ok(())
    }

    /// Makes the engine, and says so if it cannot have the threads or tables that were asked for.
    /// The default tables shrink in silence, since on a judge that is the rule.
    fn new_engine(&mut self) -> Engine {
        let options = self.settings.options;
        let engine = Engine::new(options);
        if let Some(note) = engine.memory_shortage()
            && options != Options::default()
        {
            self.remark(note);
        }
        engine
    }

    fn explain(&mut self, report: Report, proved: Option<Proved>, seconds: f64) {
        let Report {
            cell,
            verdict,
            depth,
            nodes,
        } = report;
        let verdict = match verdict {
            Verdict::Win(moves) => format!("win in {moves}"),
            Verdict::Loss(moves) => format!("loss in {moves}"),
            Verdict::Draw => "draw".into(),
            Verdict::Estimate(worth) => format!("{worth:+}"),
        };
        let millis = seconds * 1e3;
        let speed = nodes as f64 / seconds.max(1e-6);
        let proved = match proved {
            Some(Proved::Wins) => "  proved to win",
            Some(Proved::Holds) => "  proved not to lose",
            None => "",
        };
        self.remark(format_args!(
            "move {cell}  depth {depth}  score {verdict}  nodes {nodes}  \
             time {millis:.1} ms  speed {speed:.0} nodes/s{proved}"
        ));
    }

    /// Prints the first warning that there is, and no later one.
    fn warn(&mut self, warning: Option<impl Display>) {
        if let Some(warning) = warning.filter(|_| !self.has_warned) {
            self.has_warned = true;
            self.remark(warning);
        }
    }

    fn tell(&mut self, text: impl Display) {
        if self.settings.interactive {
            self.remark(text);
        }
    }

    fn remark(&mut self, text: impl Display) {
        // A closed standard error must not end the game.
        let _ = writeln!(self.remarks, "{text}");
    }
}

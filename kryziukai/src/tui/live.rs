//! A live game.

use super::action::Action;
use super::opinion::Opinion;
use super::seat::Seat;
use super::setup::Setup;
use super::thinker::{Thinker, Thought};
use kryziukai_arena::players::{Answer, Spec, Terms, Trouble};
use kryziukai_arena::record::Record;
use kryziukai_arena::referee::millis;
use kryziukai_engine::rules::{Board, Cell, Mark};
use std::time::{Duration, Instant};

/// The pause before each move when two programs play, so that the eye can follow.
const PACE: Duration = Duration::from_millis(400);

/// The board, the players around it, and their clocks. Arrays of two are for x and o.
pub struct LiveGame {
    pub board: Board,
    pub seats: [Seat; 2],
    pub terms: Terms,
    pub cursor: Cell,
    pub hint: Option<Cell>,
    /// The engine's latest.
    pub opinion: Option<Opinion>,
    /// Why the side to move cannot go on.
    pub trouble: Option<Trouble>,
    pub is_paused: bool,
    /// Whether the game as it stands has gone to the record.
    pub is_saved: bool,
    /// The moves that came with the command line, and cannot be taken back.
    opening: usize,
    spent: [Duration; 2],
    /// The time of each move on the board after the opening.
    times: Vec<Duration>,
    turn_began: Instant,
    /// A program's move, or on a person's turn, a hint. It must be dropped before the thinkers.
    thought: Option<Thought>,
    programs: [Option<Thinker>; 2],
    adviser: Thinker,
}

impl LiveGame {
    /// Fails if a program cannot play from this board.
    pub fn new(board: Board, seats: [Seat; 2], terms: Terms) -> anyhow::Result<LiveGame> {
        let (game, opening) = (board.game(), board.moves().len());
        let program = |mark: Mark| -> anyhow::Result<_> {
            let Seat::Program(spec) = &seats[mark.index()] else {
                return Ok(None);
            };
            spec.check(game, opening > 0)?;
            let seed = terms.seed.wrapping_add(mark.index() as u64);
            Ok(Some(Thinker::new(
                spec.clone(),
                Terms {
                    seed,
                    ..terms.clone()
                },
            )))
        };
        let centre = game.cell((game.width() - 1) / 2, (game.height() - 1) / 2);
        Ok(LiveGame {
            programs: [program(Mark::X)?, program(Mark::O)?],
            adviser: Thinker::new(Spec::engine(), terms.clone()),
            cursor: centre.expect("the centre is on the board"),
            board,
            seats,
            terms,
            hint: None,
            opinion: None,
            trouble: None,
            is_paused: false,
            is_saved: false,
            opening,
            spent: Default::default(),
            times: Vec::new(),
            turn_began: Instant::now(),
            thought: None,
        })
    }

    /// The next game, with other chances.
    pub fn successor(&self, setup: &Setup) -> anyhow::Result<LiveGame> {
        let seed = self.terms.seed.wrapping_add(2);
        let terms = Terms {
            seed,
            ..self.terms.clone()
        };
        LiveGame::new(Board::new(setup.game()?), setup.seats.clone(), terms)
    }

    /// The game as it goes on file, if it has a result.
    pub fn record(&self) -> Option<Record> {
        let [x, o] = self.seats.each_ref().map(Seat::to_string);
        let foul = match &self.trouble {
            Some(Trouble::Foul(foul)) => Some(foul.to_string()),
            _ => None,
        };
        Some(Record {
            opening: self.opening,
            times_ms: self.times.iter().copied().map(millis).collect(),
            ..Record::ended(&self.board, [&x, &o], foul)?
        })
    }

    /// Whether somebody is to move.
    pub fn goes_on(&self) -> bool {
        self.board.outcome().is_none() && self.trouble.is_none()
    }

    pub fn awaits_person(&self) -> bool {
        self.goes_on() && self.is_human(self.board.to_move())
    }

    pub fn is_watched(&self) -> bool {
        !self.seats.contains(&Seat::Human)
    }

    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    fn is_human(&self, mark: Mark) -> bool {
        self.seats[mark.index()] == Seat::Human
    }

    /// All the time that a side has thought.
    pub fn clock(&self, mark: Mark) -> Duration {
        let runs = mark == self.board.to_move() && (self.awaits_person() || self.is_thinking());
        self.spent[mark.index()]
            + if runs {
                self.turn_began.elapsed()
            } else {
                Duration::ZERO
            }
    }

    /// Takes in a finished thought, and sets a program thinking when it is its turn.
    pub fn advance(&mut self) {
        if let Some(reply) = self.thought.as_ref().and_then(Thought::reply) {
            self.thought = None;
            match reply {
                Ok(answer) if self.awaits_person() => self.take_hint(&answer),
                Ok(answer) => self.take_move(answer),
                Err(trouble) => self.take_trouble(trouble),
            }
        }
        let rests = self.is_paused || self.is_watched() && self.turn_began.elapsed() < PACE;
        if let Some(program) = &self.programs[self.board.to_move().index()]
            && self.goes_on()
            && !self.is_thinking()
            && !rests
        {
            self.thought = Some(program.ask(&self.board));
            self.turn_began = Instant::now();
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Step(right, down) => {
                let column = self.cursor.column().wrapping_add_signed(right);
                let row = self.cursor.row().wrapping_add_signed(down);
                self.cursor = self.board.game().cell(column, row).unwrap_or(self.cursor);
            }
            Action::Confirm => self.place(self.cursor),
            Action::Place(cell) => self.place(cell),
            Action::Undo => self.undo(),
            Action::Hint if self.awaits_person() && !self.is_thinking() => {
                self.thought = Some(self.adviser.ask(&self.board));
            }
            Action::PlayOrPause if self.is_watched() => self.is_paused = !self.is_paused,
            _ => {}
        }
    }

    fn place(&mut self, cell: Cell) {
        self.cursor = cell;
        let mut board = self.board.clone();
        if self.awaits_person() && board.play(cell).is_ok() {
            // An opinion stays up while the engine works out the next one.
            self.opinion.take_if(|_| self.hint.is_some());
            self.make_move(board, self.turn_began.elapsed());
        }
    }

    /// Goes back to a person's previous turn, or when watching, by one move.
    fn undo(&mut self) {
        let mut board = self.board.clone();
        while board.moves().len() > self.opening {
            board.undo();
            if self.is_watched() || self.is_human(board.to_move()) {
                (self.opinion, self.is_paused) = (None, self.is_watched());
                self.times.truncate(board.moves().len() - self.opening);
                return self.set_board(board);
            }
        }
    }

    fn take_hint(&mut self, answer: &Answer) {
        self.hint = answer.board.moves().last().copied();
        self.cursor = self.hint.unwrap_or(self.cursor);
        let opinion = |verdict| Opinion::new(&self.board, self.board.to_move(), verdict);
        self.opinion = answer.verdict.map(opinion);
    }

    fn take_move(&mut self, answer: Answer) {
        let mover = self.board.to_move();
        let opinion = answer
            .verdict
            .map(|verdict| Opinion::new(&answer.board, mover, verdict));
        self.opinion = opinion.or(self.opinion.take().filter(|_| self.is_watched()));
        let number = answer.board.moves().len();
        if number <= self.board.moves().len() {
            self.terms.log.push(&format!(
                "{mover} was started again, and now makes another move {number}"
            ));
        }
        self.make_move(answer.board, answer.time);
    }

    fn make_move(&mut self, board: Board, time: Duration) {
        self.spent[self.board.to_move().index()] += time;
        self.times
            .truncate(board.moves().len().saturating_sub(self.opening + 1));
        self.times.push(time);
        self.set_board(board);
    }

    fn take_trouble(&mut self, trouble: Trouble) {
        if self.awaits_person() {
            return self.terms.log.push(&format!("The adviser {trouble}"));
        }
        self.terms
            .log
            .push(&format!("{} {trouble}", self.board.to_move()));
        self.trouble = Some(trouble);
    }

    /// Begins a new turn.
    fn set_board(&mut self, board: Board) {
        (self.thought, self.hint, self.trouble) = (None, None, None);
        (self.board, self.turn_began, self.is_saved) = (board, Instant::now(), false);
        if self.board.outcome().is_some() {
            self.opinion = None;
            self.programs
                .iter()
                .flatten()
                .for_each(|program| program.dismiss(&self.board));
        }
    }
}

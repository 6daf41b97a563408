//! A live game.

use super::action::Action;
use super::evaluation::Evaluation;
use super::player_slot::PlayerSlot;
use super::player_thread::{PendingMove, PlayerThread};
use super::setup::Setup;
use anyhow::ensure;
use kryziukai_arena::players::{Answer, PlayerConfig, PlayerError, Spec};
use kryziukai_arena::record::Record;
use kryziukai_arena::record::millis;
use kryziukai_rules::{Board, Cell, Mark};
use std::time::{Duration, Instant};

/// The pause before each move when two programs play, so that a person can follow.
const MOVE_DELAY: Duration = Duration::from_millis(400);

/// The board, the players and their clocks. Arrays of two are for x and o.
pub struct LiveGame {
    pub board: Board,
    pub players: [PlayerSlot; 2],
    pub config: PlayerConfig,
    pub cursor: Cell,
    pub hint: Option<Cell>,
    /// The engine's latest evaluation.
    pub evaluation: Option<Evaluation>,
    /// Why the side to move cannot go on.
    pub error: Option<PlayerError>,
    pub is_paused: bool,
    /// Whether the game as it stands has gone to the record.
    pub is_saved: bool,
    /// The moves that came with the command line, and cannot be taken back.
    opening: usize,
    spent: [Duration; 2],
    /// The time of each move on the board after the opening.
    times: Vec<Duration>,
    turn_began: Instant,
    /// A program's move, or on a person's turn, a hint. It must be dropped before the threads.
    pending: Option<PendingMove>,
    programs: [Option<PlayerThread>; 2],
    hint_engine: PlayerThread,
}

impl LiveGame {
    /// Fails if a program cannot play this game. One that cannot be given the board's moves is led
    /// through them from the start, as after an undo.
    pub fn new(
        board: Board,
        players: [PlayerSlot; 2],
        config: PlayerConfig,
    ) -> anyhow::Result<LiveGame> {
        let game = board.game();
        let opening = board.moves().len();
        let program = |mark: Mark| -> anyhow::Result<_> {
            let PlayerSlot::Program(spec) = &players[mark.index()] else {
                return Ok(None);
            };
            ensure!(
                !spec.is_folder(),
                "player \"{spec}\" is a folder; name one program in it"
            );
            spec.check(game, false)?;
            if let Some(warning) = spec.warning(game, config.budget) {
                config.log.push(&warning);
            }
            let seed = config.seed.wrapping_add(mark.index() as u64);
            Ok(Some(PlayerThread::new(
                spec.clone(),
                PlayerConfig {
                    seed,
                    ..config.clone()
                },
            )))
        };
        let centre = game.cell((game.width() - 1) / 2, (game.height() - 1) / 2);
        Ok(LiveGame {
            programs: [program(Mark::X)?, program(Mark::O)?],
            hint_engine: PlayerThread::new(Spec::engine(), config.clone()),
            cursor: centre.expect("the centre is on the board"),
            board,
            players,
            config,
            hint: None,
            evaluation: None,
            error: None,
            is_paused: false,
            is_saved: false,
            opening,
            spent: Default::default(),
            times: Vec::new(),
            turn_began: Instant::now(),
            pending: None,
        })
    }

    /// The next game, with a new seed.
    pub fn next_game(&self, setup: &Setup) -> anyhow::Result<LiveGame> {
        let seed = self.config.seed.wrapping_add(2);
        let config = PlayerConfig {
            seed,
            ..self.config.clone()
        };
        LiveGame::new(Board::new(setup.game()?), setup.players.clone(), config)
    }

    /// The game as it goes on file, if it has a result.
    pub fn record(&self) -> Option<Record> {
        let [x, o] = self.players.each_ref().map(PlayerSlot::name);
        let foul = match &self.error {
            Some(PlayerError::Foul(foul)) => Some(foul.to_string()),
            _ => None,
        };
        Some(Record {
            opening: self.opening,
            times_ms: self.times.iter().copied().map(millis).collect(),
            ..Record::ended(&self.board, [x, o], foul)?
        })
    }

    /// Whether somebody is to move.
    pub fn is_running(&self) -> bool {
        self.board.outcome().is_none() && self.error.is_none()
    }

    pub fn is_human_turn(&self) -> bool {
        self.is_running() && self.is_human(self.board.to_move())
    }

    pub fn has_no_human(&self) -> bool {
        !self.players.contains(&PlayerSlot::Human)
    }

    pub fn is_thinking(&self) -> bool {
        self.pending.is_some()
    }

    fn is_human(&self, mark: Mark) -> bool {
        self.players[mark.index()] == PlayerSlot::Human
    }

    /// The total thinking time of a side.
    pub fn clock(&self, mark: Mark) -> Duration {
        let runs = mark == self.board.to_move() && (self.is_human_turn() || self.is_thinking());
        self.spent[mark.index()]
            + if runs {
                self.turn_began.elapsed()
            } else {
                Duration::ZERO
            }
    }

    /// Applies a move that is ready, and asks a program for its move when its turn comes.
    pub fn advance(&mut self) {
        if let Some(reply) = self.pending.as_ref().and_then(PendingMove::reply) {
            self.pending = None;
            match reply {
                Ok(answer) if self.is_human_turn() => self.take_hint(&answer),
                Ok(answer) => self.take_move(answer),
                Err(error) => self.take_error(error),
            }
        }
        let is_waiting =
            self.is_paused || self.has_no_human() && self.turn_began.elapsed() < MOVE_DELAY;
        if let Some(program) = &self.programs[self.board.to_move().index()]
            && self.is_running()
            && !self.is_thinking()
            && !is_waiting
        {
            self.pending = Some(program.ask(&self.board));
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
            Action::Hint if self.is_human_turn() && !self.is_thinking() => {
                self.pending = Some(self.hint_engine.ask(&self.board));
            }
            Action::PlayOrPause if self.has_no_human() => self.is_paused = !self.is_paused,
            _ => {}
        }
    }

    fn place(&mut self, cell: Cell) {
        self.cursor = cell;
        let mut board = self.board.clone();
        if self.is_human_turn() && board.play(cell).is_ok() {
            // An evaluation stays on the screen while the engine works out the next one.
            self.evaluation.take_if(|_| self.hint.is_some());
            self.make_move(board, self.turn_began.elapsed());
        }
    }

    /// Goes back to a person's previous turn, or when watching, by one move.
    fn undo(&mut self) {
        let mut board = self.board.clone();
        while board.moves().len() > self.opening {
            board.undo();
            if self.has_no_human() || self.is_human(board.to_move()) {
                self.evaluation = None;
                self.is_paused = self.has_no_human();
                self.times.truncate(board.moves().len() - self.opening);
                return self.set_board(board);
            }
        }
    }

    fn take_hint(&mut self, answer: &Answer) {
        self.hint = answer.board.moves().last().copied();
        self.cursor = self.hint.unwrap_or(self.cursor);
        let evaluation = |verdict| Evaluation::new(&self.board, self.board.to_move(), verdict);
        self.evaluation = answer.verdict.map(evaluation);
    }

    fn take_move(&mut self, answer: Answer) {
        let mover = self.board.to_move();
        let evaluation = answer
            .verdict
            .map(|verdict| Evaluation::new(&answer.board, mover, verdict));
        self.evaluation = evaluation.or(self.evaluation.take().filter(|_| self.has_no_human()));
        let number = answer.board.moves().len();
        if number <= self.board.moves().len() {
            self.config.log.push(&format!(
                "{mover} was started again, and now makes another move {number}"
            ));
        }
        self.make_move(answer.board, answer.time);
    }

    fn make_move(&mut self, board: Board, time: Duration) {
        self.spent[self.board.to_move().index()] += time;
        // A program that plays the game again may leave it even within the opening.
        let earlier_moves = board.moves().len() - 1;
        self.opening = self.opening.min(earlier_moves);
        self.times.truncate(earlier_moves - self.opening);
        self.times.push(time);
        self.set_board(board);
    }

    fn take_error(&mut self, error: PlayerError) {
        if self.is_human_turn() {
            return self.config.log.push(&format!("The engine {error}"));
        }
        self.config
            .log
            .push(&format!("{} {error}", self.board.to_move()));
        self.error = Some(error);
    }

    /// Begins a new turn.
    fn set_board(&mut self, board: Board) {
        self.pending = None;
        self.hint = None;
        self.error = None;
        self.board = board;
        self.turn_began = Instant::now();
        self.is_saved = false;
        if self.board.outcome().is_some() {
            self.evaluation = None;
            self.programs
                .iter()
                .flatten()
                .for_each(|program| program.finish(&self.board));
        }
    }
}

//! The commands of the Gomocup protocol. One that fails changes nothing.

use super::info::Info;
use super::search::MoveSearch;
use super::stones::{Owner, Stones};
use super::{K, Point, first_word};
use anyhow::{Context, bail};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::Options;
use kryziukai_rules::notation::numbers;
use kryziukai_rules::{BadInput, Game};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

const ABOUT: &str = concat!(
    r#"name="kryziukai", version=""#,
    env!("CARGO_PKG_VERSION"),
    '"'
);

/// The response to a line from the manager.
#[derive(Debug)]
pub enum Response {
    Move(Point),
    Line(String),
    Unknown(BadInput),
    Silence,
    /// Silence, for a line that is part of a longer command.
    InBlock,
    End,
}

/// A command of several lines, which ends with `DONE`.
#[derive(Debug)]
enum Block {
    /// `BOARD` or `YXBOARD`: the stones so far, or the first thing wrong with them.
    Position {
        stones: anyhow::Result<Stones>,
        wants_move: bool,
    },
    /// An unknown command, which has had its answer. It is a block if cells or `DONE` follow.
    Unknown,
}

/// The engine and the state of its conversation with a manager.
#[derive(Debug)]
pub struct Brain {
    info: Info,
    search: MoveSearch,
    stones: Option<Stones>,
    block: Option<Block>,
    /// Cuts short the thinking for the current line.
    stop: Arc<AtomicBool>,
    /// Whether standard error has been told that the guarantee is off.
    has_warned: bool,
}

impl Brain {
    pub fn new(options: Options) -> Brain {
        Brain {
            info: Info::new(options),
            search: MoveSearch::default(),
            stones: None,
            block: None,
            stop: Arc::default(),
            has_warned: false,
        }
    }

    /// Carries out one line. Once `stop` is set, it plays the best move found so far.
    pub fn handle_line(&mut self, line: &str, stop: &Arc<AtomicBool>) -> anyhow::Result<Response> {
        self.stop = stop.clone();
        let (command, argument) = first_word(line);
        self.block = Some(match (self.block.take(), command.as_str()) {
            (_, "END") => return Ok(Response::End),
            (Some(block), "DONE") => return self.finish(block),
            (Some(Block::Position { stones, wants_move }), _) => Block::Position {
                stones: stones.and_then(|stones| add_stone(stones, line)),
                wants_move,
            },
            (Some(Block::Unknown), _) if Point::at_start_of(line).is_ok() => Block::Unknown,
            _ => return self.run_command(&command, argument),
        });
        Ok(Response::InBlock)
    }

    fn finish(&mut self, block: Block) -> anyhow::Result<Response> {
        match block {
            Block::Position { stones, wants_move } if wants_move => return self.answer(stones?),
            Block::Position { stones, .. } => self.stones = Some(stones?),
            Block::Unknown => return Ok(Response::InBlock),
        }
        Ok(Response::Silence)
    }

    fn run_command(&mut self, command: &str, argument: &str) -> anyhow::Result<Response> {
        match (command, numbers(argument).as_deref()) {
            ("START", Some(&[side])) => self.start(side, side),
            // Yixin-Board sends the width and the height, and then writes each cell row first.
            ("START", Some(&[width, height])) => self.start(height, width),
            ("RECTSTART", Some(&[width, height])) => self.start(width, height),
            ("START" | "RECTSTART", _) => bail!(BadInput::unexpected("the board's size", argument)),
            ("RESTART", _) => self.accept(self.empty_board()?),
            ("BEGIN", _) => self.answer(self.stones()?),
            ("TURN", _) => {
                let mut stones = self.stones()?;
                stones.place(argument.parse()?, Owner::Opponent)?;
                self.answer(stones)
            }
            ("TAKEBACK", _) => {
                let mut stones = self.stones()?;
                stones.take_back(argument.parse()?)?;
                self.accept(stones)
            }
            ("BOARD" | "YXBOARD", _) => {
                let stones = self.empty_board();
                let wants_move = command == "BOARD";
                self.block = Some(Block::Position { stones, wants_move });
                Ok(Response::Silence)
            }
            ("INFO", _) => {
                let (key, value) = first_word(argument);
                self.info.set(&key, value);
                Ok(Response::Silence)
            }
            // The inbox has acted on it already.
            ("STOP" | "YXSTOP", _) => Ok(Response::Silence),
            ("ABOUT", _) => Ok(Response::Line(ABOUT.into())),
            _ => {
                self.block = Some(Block::Unknown);
                let cause = BadInput::unexpected("a command", command);
                Ok(Response::Unknown(cause))
            }
        }
    }

    fn start(&mut self, width: usize, height: usize) -> anyhow::Result<Response> {
        self.accept(Stones::new(Game::new(width, height, K)?))
    }

    fn stones(&self) -> anyhow::Result<Stones> {
        self.stones
            .clone()
            .context("there is no board before START")
    }

    fn empty_board(&self) -> anyhow::Result<Stones> {
        Ok(Stones::new(self.stones()?.game))
    }

    fn accept(&mut self, stones: Stones) -> anyhow::Result<Response> {
        self.stones = Some(stones);
        Ok(Response::Line("OK".into()))
    }

    /// Moves in this position, which becomes the current one.
    fn answer(&mut self, mut stones: Stones) -> anyhow::Result<Response> {
        let asked = Instant::now();
        let options = self.info.options()?;
        let free_cells = stones.free().len();
        let limits = Limits {
            stop: Some(self.stop.clone()),
            ..self.info.limits(free_cells)
        };
        let cell = self.search.choose(&stones, options, limits);
        let point = Point::of(cell.context("the game is over")?);
        self.warn(self.info.budget(free_cells).warning(stones.game));
        self.warn(self.search.stall_warning().map(String::from));
        stones.place(point, Owner::Us)?;
        self.stones = Some(stones);
        self.info.spend(asked.elapsed());
        Ok(Response::Move(point))
    }

    /// Prints the first warning that there is, and no later one.
    fn warn(&mut self, warning: Option<String>) {
        if let Some(warning) = warning.filter(|_| !self.has_warned) {
            self.has_warned = true;
            // A closed standard error must not end the game.
            let _ = writeln!(io::stderr(), "{warning}");
        }
    }
}

/// Adds a stone of a `BOARD` command.
fn add_stone(mut stones: Stones, line: &str) -> anyhow::Result<Stones> {
    match numbers(line).as_deref() {
        Some(&[column, row, 1]) => stones.place(Point(column, row), Owner::Us)?,
        Some(&[column, row, 2]) => stones.place(Point(column, row), Owner::Opponent)?,
        _ => bail!(BadInput::unexpected("a stone, X,Y,1 or X,Y,2", line)),
    }
    Ok(stones)
}

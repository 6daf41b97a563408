//! The ladder: a fixed series of opponents, from `random` to the full engine.
//!
//! They are limited by nodes and never by time, so each plays the same on every machine. A program
//! without chance would play one game against them again and again, so a seed varies their play.
//! Each sees the board in one of its mirror images, and a search gets from half to one and a half
//! times its nodes for each move.

use super::{Answer, Player, PlayerError, Stop};
use kryziukai_coach::game_value;
use kryziukai_coach::players::winning_cells;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::{Engine, Options};
use kryziukai_engine::search::{SearchOptions, Searcher};
use kryziukai_rules::{Board, Cell, CellSet, Game, Symmetry};
use kryziukai_solver::Value;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use std::fmt;
use std::sync::atomic::Ordering;
use std::time::Instant;

/// How an opponent chooses its moves. All but `Random` first complete a line, or else block one.
#[derive(Clone, Copy, Debug)]
enum Method {
    Random,
    /// It takes the first free cell, or two times in five a random one.
    FirstFree,
    /// It looks one move ahead, and considers each cell with this chance.
    Careless(f64),
    /// The engine's search without its books, with this many nodes a move. Its opening is its first
    /// two moves.
    Search(u64),
    /// Its opening is only its first move as x.
    Engine(u64),
}

/// The opponents of level 1 and up. A change here changes what every level means.
const LADDER: [(Method, &str); 8] = [
    (Method::Random, "which moves at random"),
    (Method::FirstFree, "which only wins and blocks"),
    (Method::Careless(0.1), "which sees a tenth of the cells"),
    (Method::Careless(0.5), "which sees half of the cells"),
    (Method::Search(30), "a search of 30 nodes"),
    (Method::Search(300), "a search of 300 nodes"),
    (Method::Search(3000), "a search of 3,000 nodes"),
    (Method::Engine(30_000), "the full engine"),
];

/// The chance that a search considers a cell in the opening. This makes its games differ.
const OPENING_CHANCE: f64 = 0.5;
const TABLE_BYTES: usize = 8 << 20;

/// A place on the ladder. Level 0 is below the first opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Level(usize);

impl Level {
    pub const BOTTOM: Level = Level(0);
    pub const TOP: Level = Level(LADDER.len());

    /// The level of this number, if it has an opponent.
    pub fn with_opponent(number: usize) -> Option<Level> {
        (1..=LADDER.len())
            .contains(&number)
            .then_some(Level(number))
    }

    pub const fn number(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Level> {
        Level::with_opponent(self.0 + 1)
    }

    /// The name of its opponent on a command line.
    pub fn opponent_name(self) -> String {
        format!("level:{self}")
    }

    /// Its opponent in a few words.
    pub fn opponent_description(self) -> &'static str {
        LADDER[self.0 - 1].1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The opponent of one level, in one game.
#[derive(Debug)]
pub struct LadderPlayer {
    method: Method,
    rng: ChaCha8Rng,
    /// It is drawn at the first move, when the board is known.
    mirror: Option<Symmetry>,
    /// These two allocate their tables only when they are used.
    searcher: Searcher,
    engine: Engine,
}

impl LadderPlayer {
    pub fn new(level: Level, seed: u64) -> LadderPlayer {
        let mut options = SearchOptions::new(TABLE_BYTES, 1);
        options.opening_book = false;
        options.solver = false;
        LadderPlayer {
            method: LADDER[level.0 - 1].0,
            rng: ChaCha8Rng::seed_from_u64(seed),
            mirror: None,
            searcher: Searcher::with_options(options),
            engine: Engine::new(Options {
                memory_bytes: 2 * TABLE_BYTES,
                threads: 1,
            }),
        }
    }

    /// Its move, or `None` if the game is over.
    fn choose(&mut self, board: &Board, stop: &Stop) -> Option<Cell> {
        let free = board.free();
        match (self.method, win_or_block(board)) {
            (Method::Random, _) => free.iter().choose(&mut self.rng),
            // On a board that x cannot win, no first move loses: an extra mark never does harm.
            (Method::Engine(nodes), _) if board.moves().is_empty() && !is_won(board.game()) => {
                Some(self.search(board, OPENING_CHANCE, nodes, stop))
            }
            (Method::Engine(nodes), _) => {
                let limits = self.limits(nodes, stop);
                Some(self.engine.choose(board, &limits)?.cell)
            }
            (_, Some(urgent)) => Some(urgent),
            (Method::FirstFree, _) if self.rng.random_ratio(2, 5) => {
                free.iter().choose(&mut self.rng)
            }
            (Method::FirstFree, _) => free.first(),
            (Method::Careless(chance), _) => Some(self.search(board, chance, 1, stop)),
            (Method::Search(nodes), _) => {
                let chance = if board.moves().len() < 4 {
                    OPENING_CHANCE
                } else {
                    1.0
                };
                Some(self.search(board, chance, nodes, stop))
            }
        }
    }

    /// The best of the cells that it considers, each with this chance.
    fn search(&mut self, board: &Board, chance: f64, nodes: u64, stop: &Stop) -> Cell {
        let limits = self.limits(nodes, stop);
        let free = board.free();
        let mut considered = CellSet::EMPTY;
        while considered.is_empty() {
            considered = free
                .iter()
                .filter(|_| self.rng.random_bool(chance))
                .collect();
        }
        self.searcher.search(board, considered, &limits).cell
    }

    fn limits(&mut self, nodes: u64, stop: &Stop) -> Limits {
        let nodes = self.rng.random_range(nodes.div_ceil(2)..=nodes * 3 / 2);
        Limits {
            stop: Some(stop.clone()),
            ..Limits::nodes(nodes)
        }
    }
}

impl Player for LadderPlayer {
    fn answer(&mut self, board: &Board, stop: &Stop) -> Result<Answer, PlayerError> {
        let asked = Instant::now();
        let mirror = *self.mirror.get_or_insert_with(|| {
            let mirror = Symmetry::all(board.game()).choose(&mut self.rng);
            mirror.expect("the identity is a symmetry")
        });
        let moves = board.moves().iter().map(|&cell| mirror.cell(cell));
        let image = Board::after(board.game(), moves).expect("a mirrored game is legal");
        let chosen = self.choose(&image, stop).expect("the game goes on");
        let cell = mirror.inverse().cell(chosen);
        if stop.load(Ordering::Relaxed) {
            return Err(PlayerError::Stopped);
        }
        let mut board = board.clone();
        board.play(cell).expect("our own move is legal");
        Ok(Answer {
            board,
            time: asked.elapsed(),
            verdict: None,
        })
    }
}

fn is_won(game: Game) -> bool {
    game_value(game) == Some(Value::Win)
}

/// A cell that completes a line of the mover, or else one of its opponent.
fn win_or_block(board: &Board) -> Option<Cell> {
    let marks = [board.to_move(), !board.to_move()];
    let mut cells = marks.into_iter().map(|mark| winning_cells(board, mark));
    cells.find_map(CellSet::first)
}

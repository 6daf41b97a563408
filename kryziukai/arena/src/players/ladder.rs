//! The ladder: a fixed series of opponents, from `random` to the full engine.
//!
//! They are limited by nodes and never by time, so each plays the same on every machine. A program
//! without chance would play the same game against them again and again. So the seed varies their
//! play: each sees the board in one of its mirror images, and has a few more or fewer nodes for
//! each move.

use super::{Answer, Player, PlayerError, Stop};
use kryziukai_coach::players::{BuiltInPlayer, Handicap, Style, winning_cells};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::Options;
use kryziukai_engine::rules::{Board, Cell, CellSet, Symmetry};
use kryziukai_engine::search::{SearchOptions, Searcher};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use std::fmt;
use std::sync::atomic::Ordering;
use std::time::Instant;

/// How an opponent of the ladder chooses its moves.
#[derive(Clone, Copy, Debug)]
enum Method {
    Random,
    /// It completes a line, or else blocks one, or else takes the first free cell.
    WinAndBlock,
    Weak(Handicap),
    /// The engine's search without its proofs, with this many nodes a move on average.
    Search(u64),
    Engine(u64),
}

/// The opponents of level 1 and up.
const LADDER: [(Method, &str); 8] = [
    (Method::Random, "random moves"),
    (Method::WinAndBlock, "a player that only wins and blocks"),
    (Method::Weak(Handicap::EASY), "the player easy"),
    (Method::Weak(Handicap::MEDIUM), "the player medium"),
    (Method::Search(20), "a search of 20 nodes a move"),
    (Method::Search(200), "a search of 200 nodes a move"),
    (Method::Search(2000), "a search of 2,000 nodes a move"),
    (Method::Engine(50_000), "the full engine"),
];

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

    pub fn number(self) -> usize {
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
    built_in: BuiltInPlayer,
    searcher: Searcher,
}

impl LadderPlayer {
    pub fn new(level: Level, seed: u64) -> LadderPlayer {
        let method = LADDER[level.0 - 1].0;
        let style = match method {
            Method::Weak(handicap) => Style::Weak(handicap),
            Method::Engine(_) => Style::Engine(Options::default()),
            Method::Random => Style::Random,
            Method::WinAndBlock | Method::Search(_) => Style::FirstFree,
        };
        let mut options = SearchOptions::new(TABLE_BYTES, 1);
        options.opening_book = false;
        options.solver = false;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        LadderPlayer {
            method,
            mirror: None,
            built_in: BuiltInPlayer::new(style, rng.random()),
            searcher: Searcher::with_options(options),
            rng,
        }
    }

    fn choose(&mut self, board: &Board, stop: &Stop) -> Cell {
        let mut limits = Limits {
            stop: Some(stop.clone()),
            ..Limits::default()
        };
        if let Method::Search(nodes) | Method::Engine(nodes) = self.method {
            limits.nodes = Some(self.rng.random_range(nodes / 2..=nodes * 3 / 2));
        }
        let chosen = match self.method {
            Method::WinAndBlock => win_or_block(board),
            Method::Search(_) => Some(self.searcher.search(board, board.free(), &limits).cell),
            _ => None,
        };
        let by_style = || Some(self.built_in.choose(board, &limits)?.cell);
        chosen.or_else(by_style).expect("the game goes on")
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
        let cell = mirror.inverse().cell(self.choose(&image, stop));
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

/// A cell that completes a line of the mover, or else one of its opponent.
fn win_or_block(board: &Board) -> Option<Cell> {
    let marks = [board.to_move(), !board.to_move()];
    let mut cells = marks.into_iter().map(|mark| winning_cells(board, mark));
    cells.find_map(CellSet::first)
}

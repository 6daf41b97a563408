//! Opponents to practise against.
//!
//! The weakened ones err as people do: they search a little, and overlook some of the cells.

use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::{Engine, Options};
use kryziukai_engine::search::{Searcher, Verdict};
use kryziukai_rules::{Board, Cell, CellSet, Mark};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// How a built-in player chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Our engine at full strength.
    Engine(Options),
    /// Our search, weakened.
    Weak(Handicap),
    /// Any free cell.
    Random,
    /// The first free cell, row by row.
    FirstFree,
}

impl Style {
    /// The player called `engine`, `medium`, `easy`, `random` or `first-free`.
    pub fn named(name: &str) -> Option<Style> {
        match name {
            "engine" => Some(Style::Engine(Options::default())),
            "medium" => Some(Style::Weak(Handicap::MEDIUM)),
            "easy" => Some(Style::Weak(Handicap::EASY)),
            "random" => Some(Style::Random),
            "first-free" => Some(Style::FirstFree),
            _ => None,
        }
    }
}

/// What a weakened player lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handicap {
    depth: u8,
    /// The chance that it does not consider a given cell.
    oversight: f64,
    /// Whether it always sees that the opponent is about to win. It always sees its own win.
    always_blocks: bool,
}

impl Handicap {
    /// For a beginner to beat.
    pub const EASY: Handicap = Handicap {
        depth: 1,
        oversight: 0.5,
        always_blocks: false,
    };
    /// For a careful player to beat.
    pub const MEDIUM: Handicap = Handicap {
        depth: 2,
        oversight: 0.25,
        always_blocks: true,
    };

    const NODES: u64 = 2000;
    const TABLE_BYTES: usize = 1 << 18;

    /// The cells that the player thinks of: at least one.
    fn noticed(self, board: &Board, rng: &mut ChaCha8Rng) -> CellSet {
        let wins = winning_cells(board, board.to_move());
        let threats = winning_cells(board, !board.to_move());
        if !wins.is_empty() {
            return wins;
        } else if self.always_blocks && !threats.is_empty() {
            return threats;
        }
        let free = board.free();
        let noticed: CellSet = free
            .iter()
            .filter(|_| !rng.random_bool(self.oversight))
            .collect();
        if noticed.is_empty() { free } else { noticed }
    }
}

/// The free cells on which `mark` would complete a line.
pub fn winning_cells(board: &Board, mark: Mark) -> CellSet {
    let missing = board.game().lines().map(|line| line - board.stones(mark));
    let last_cells = missing
        .filter(|cells| cells.len() == 1)
        .flat_map(CellSet::iter);
    last_cells.collect::<CellSet>() & board.free()
}

/// A player of some [`Style`]. The same seed and the same boards give the same random choices.
#[derive(Debug)]
pub struct BuiltInPlayer {
    style: Style,
    rng: ChaCha8Rng,
    engine: Option<Engine>,
}

/// A player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Where it plays.
    pub cell: Cell,
    /// What it thinks of the position, if it is the engine.
    pub verdict: Option<Verdict>,
}

impl BuiltInPlayer {
    /// A player that has not thought about anything yet.
    pub fn new(style: Style, seed: u64) -> BuiltInPlayer {
        BuiltInPlayer {
            style,
            rng: ChaCha8Rng::seed_from_u64(seed),
            engine: None,
        }
    }

    /// See [`Engine::stall_warning`].
    pub fn stall_warning(&self) -> Option<&'static str> {
        self.engine.as_ref()?.stall_warning()
    }

    /// The move for the side whose turn it is, or `None` if the game is over.
    pub fn choose(&mut self, board: &Board, limits: &Limits) -> Option<Choice> {
        if board.outcome().is_some() {
            return None;
        }
        let (cell, verdict) = match self.style {
            Style::Engine(options) => {
                let engine = self.engine.get_or_insert_with(|| Engine::new(options));
                let report = engine.choose(board, limits)?;
                (report.cell, Some(report.verdict))
            }
            Style::Weak(handicap) => {
                let mut limits = limits.clone();
                (limits.depth, limits.nodes) = (Some(handicap.depth), Some(Handicap::NODES));
                let noticed = handicap.noticed(board, &mut self.rng);
                let mut searcher = Searcher::new(Handicap::TABLE_BYTES, 1);
                (searcher.search(board, noticed, &limits).cell, None)
            }
            Style::Random => (board.free().iter().choose(&mut self.rng)?, None),
            Style::FirstFree => (board.free().first()?, None),
        };
        Some(Choice { cell, verdict })
    }
}

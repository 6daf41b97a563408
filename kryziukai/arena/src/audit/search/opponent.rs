//! The moves of the player's opponent. It plays to win, and does not mind losing.

use crate::players::Stop;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::{Engine, Options};
use kryziukai_engine::search::{Report, Searcher};
use kryziukai_rules::{Board, CellSet};

const TABLE_BYTES: usize = 8 << 20;
/// With at most 12 free cells all lines are soon played, so their order hardly matters.
const FEW_CELLS: usize = 12;
/// The nodes for a move whose choice hardly matters.
const QUICK_NODES: u64 = 100;
/// The nodes for a move that matters. Every second game gets twice as many, every fourth four times,
/// and so on: many quick games catch crude faults, and a few deep ones catch the subtle.
const NODES: u64 = 300;
const MAX_DOUBLINGS: u32 = 10;
/// The nodes for choosing the next move to try in a position.
const NEXT_BEST_NODES: u64 = 2000;
/// From this score (a win is 1000) the player has probably made a mistake, so the solver is asked.
const PROMISING: i16 = 700;
/// The engine, which asks the solver, gets `ENGINE_FACTOR` times the nodes of the search.
const ENGINE_FACTOR: u64 = 8;

pub struct Opponent {
    searcher: Searcher,
    engine: Engine,
    stop: Stop,
    games: u64,
}

impl Opponent {
    pub fn new(stop: Stop) -> Opponent {
        Opponent {
            searcher: Searcher::new(TABLE_BYTES, 1),
            engine: Engine::new(Options {
                memory_bytes: TABLE_BYTES,
                threads: 1,
            }),
            stop,
            games: 0,
        }
    }

    pub fn begin_game(&mut self) {
        self.games += 1;
    }

    /// Its move in a game. If it does not matter, the search is very short.
    pub fn choose(&mut self, board: &Board, matters: bool) -> Report {
        let nodes = NODES << self.games.trailing_zeros().min(MAX_DOUBLINGS);
        if !matters || board.free().len() <= FEW_CELLS {
            return self.search(board, board.free(), QUICK_NODES);
        }
        let report = self.search(board, board.free(), nodes);
        if report.verdict.expectation() < PROMISING {
            return report;
        }
        let from_engine = self
            .engine
            .choose(board, &self.limits(ENGINE_FACTOR * nodes));
        from_engine
            .filter(|second| second.verdict.expectation() >= PROMISING)
            .unwrap_or(report)
    }

    /// The best of the moves that have not been tried in this position.
    pub fn next_best(&mut self, board: &Board, untried: CellSet) -> Report {
        let is_small = board.free().len() <= FEW_CELLS;
        self.search(
            board,
            untried,
            if is_small {
                QUICK_NODES
            } else {
                NEXT_BEST_NODES
            },
        )
    }

    fn search(&mut self, board: &Board, candidates: CellSet, nodes: u64) -> Report {
        let limits = self.limits(nodes);
        self.searcher.search(board, candidates, &limits)
    }

    fn limits(&self, nodes: u64) -> Limits {
        Limits {
            stop: Some(self.stop.clone()),
            ..Limits::nodes(nodes)
        }
    }
}

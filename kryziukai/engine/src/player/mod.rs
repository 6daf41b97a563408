//! The engine as a player: the search proposes moves, and proofs have the last word.

mod memory;
mod turn;

use crate::limits::Limits;
use crate::rules::Board;
use crate::search::{Report, Searcher};
use memory::Memory;
use std::fmt;
use turn::Turn;

/// What the engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The most memory for all of its tables together.
    pub memory_bytes: usize,
    /// The number of threads that search.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            memory_bytes: 64 << 20,
            threads: 1,
        }
    }
}

/// The player. It may be asked about any position of any game, in any order.
///
/// ```
/// # use kryziukai_engine::{limits::Limits, player::*, rules::*, search::Verdict};
/// let board = Board::new(Game::new(6, 5, 4).unwrap());
/// let report = Engine::new(Options::default()).choose(&board, &Limits::nodes(1000));
/// assert!(matches!(report.unwrap().verdict, Verdict::Win(_)));
/// ```
pub struct Engine {
    searcher: Searcher,
    memory: Memory,
    solver_bytes: usize,
}

impl Engine {
    /// A player that has not thought about anything yet.
    pub fn new(options: Options) -> Engine {
        let solver_bytes = options.memory_bytes / 4;
        Engine {
            searcher: Searcher::new(options.memory_bytes / 2, options.threads),
            memory: Memory::default(),
            solver_bytes,
        }
    }

    /// The move for the side whose turn it is, or `None` if the game is over.
    pub fn choose(&mut self, board: &Board, limits: &Limits) -> Option<Report> {
        if board.outcome().is_some() {
            return None;
        }
        let turn = Turn::new(board, limits, &mut self.searcher, self.solver_bytes);
        let (report, strategy) = turn.play(|limits| self.memory.recall(board, limits));
        if let Some(strategy) = strategy {
            self.memory.keep(board, report.cell, strategy);
        }
        Some(report)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

//! The engine as a player: the search proposes moves, and proofs have the last word.

mod memory;
mod solver;
mod thought;
mod turn;

use crate::limits::Limits;
use crate::memory::Overhead;
use crate::rules::{Board, Game};
use crate::search::{Report, Searcher};
use kryziukai_solver::book;
use memory::Memory;
use solver::KeptSolver;
use std::fmt;
use std::time::Duration;
use thought::Thought;
use turn::Turn;

/// What the engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The most memory for all of its tables and proofs together.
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
    solver: KeptSolver,
}

impl Engine {
    /// A player that has not thought about anything yet. It takes memory only as the game and the
    /// limits call for it, and makes do with less, and fewer threads, if the system grants less.
    pub fn new(options: Options) -> Engine {
        let (bytes, threads) = Overhead::PLAYER.fit(options.memory_bytes, options.threads);
        Engine {
            searcher: Searcher::new(bytes / 2, threads),
            memory: Memory::new(bytes / 16),
            solver: KeptSolver::new(bytes / 4),
        }
    }

    /// The move for the side whose turn it is, or `None` if the game is over.
    ///
    /// Three things may go a little beyond the limits: a search visits a thousand positions however
    /// late it is, a board of up to 16 cells is searched to the end, and a leaf of the book is
    /// bounded by the clock alone.
    pub fn choose(&mut self, board: &Board, limits: &Limits) -> Option<Report> {
        if board.outcome().is_some() {
            return None;
        }
        self.solver.nodes = 0;
        let thought = Thought {
            board,
            limits,
            searcher: &mut self.searcher,
            solver: &mut self.solver,
            searched: 0,
        };
        let memory = &mut self.memory;
        let mut turn = Turn { thought, memory };
        let report = turn.play();
        let nodes = turn.thought.searched + self.solver.nodes;
        Some(Report { nodes, ..report })
    }
}

/// What to tell the user if this much time for a move is too little for the book's guarantee.
pub(crate) fn warning(game: Game, time: Option<Duration>) -> Option<String> {
    let least = book::least_time(game)?;
    let (given, needed) = (time?.as_millis(), least.as_millis());
    (given < needed).then(|| {
        format!("kryziukai: the guarantee is off: {game} needs {needed} ms a move, and has {given}")
    })
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

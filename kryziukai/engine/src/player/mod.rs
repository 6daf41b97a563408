//! The engine as a player: the search proposes moves, and a proof overrules it.

mod context;
mod plans;
mod solver;
mod turn;

use crate::limits::Limits;
use crate::memory::{DEFAULT_TABLE_BYTES, Overhead};
use crate::rules::{Board, Game};
use crate::search::{Report, Searcher};
use context::SearchContext;
use kryziukai_solver::book;
use plans::PlanHistory;
use solver::PersistentSolver;
use std::fmt;
use std::time::Duration;
use turn::Turn;

/// The memory and the threads that the engine may use.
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
            memory_bytes: DEFAULT_TABLE_BYTES,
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
    plans: PlanHistory,
    solver: PersistentSolver,
}

impl Engine {
    /// A new player. It allocates only as much memory as the game and the limits need. If the
    /// system grants less than `options` asks for, it uses smaller tables and fewer threads.
    pub fn new(options: Options) -> Engine {
        let (bytes, threads) = Overhead::PLAYER.fit(options.memory_bytes, options.threads);
        Engine {
            searcher: Searcher::new(bytes / 2, threads),
            plans: PlanHistory::new(bytes / 16),
            solver: PersistentSolver::new(bytes / 4),
        }
    }

    /// The move for the side whose turn it is, or `None` if the game is over.
    ///
    /// The limits may be exceeded in three cases. A search visits 1,000 positions even if its time
    /// is up. A board of up to 16 cells is searched to the end. Proving a leaf of the book obeys
    /// the deadline, but not the node limit.
    pub fn choose(&mut self, board: &Board, limits: &Limits) -> Option<Report> {
        if board.outcome().is_some() {
            return None;
        }
        self.solver.nodes = 0;
        let context = SearchContext {
            board,
            limits,
            searcher: &mut self.searcher,
            solver: &mut self.solver,
            searched: 0,
        };
        let plans = &mut self.plans;
        let mut turn = Turn { context, plans };
        let report = turn.play();
        let nodes = turn.context.searched + self.solver.nodes;
        Some(Report { nodes, ..report })
    }
}

/// A warning if `time` per move is less than the book needs to guarantee the game's value.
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

//! The engine as a player: the search proposes moves, and a proof overrules it.

mod context;
mod history;
mod solver;
mod turn;

use crate::limits::Limits;
use crate::memory::{DEFAULT_TABLE_BYTES, Overhead, shortage};
use crate::rules::{Board, Game};
use crate::search::{Report, Searcher, Verdict};
use context::SearchContext;
use history::ProofHistory;
use kryziukai_solver::{Position, Role, book};
use solver::PersistentSolver;
use std::fmt;
use std::time::Duration;
use turn::{Turn, is_small};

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

/// What is proved about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proved {
    /// The mover can force a win after it.
    Wins,
    /// The opponent cannot force a win after it.
    Holds,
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
    proofs: ProofHistory,
    solver: PersistentSolver,
    last_proved: Option<Proved>,
    has_stalled: bool,
    memory_shortage: Option<String>,
}

impl Engine {
    /// A new player. It allocates only as much memory as the game and the limits need. If the
    /// system grants less than `options` asks for, it uses smaller tables and fewer threads.
    pub fn new(options: Options) -> Engine {
        let (bytes, threads) = Overhead::PLAYER.fit(options.memory_bytes, options.threads);
        Engine {
            searcher: Searcher::new(bytes / 2, threads),
            proofs: ProofHistory::new(bytes / 16),
            solver: PersistentSolver::new(bytes / 4),
            last_proved: None,
            has_stalled: false,
            memory_shortage: shortage((options.memory_bytes, options.threads), (bytes, threads)),
        }
    }

    /// A line for standard error, if the system has granted less than the options ask for.
    pub fn memory_shortage(&self) -> Option<&str> {
        self.memory_shortage.as_deref()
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
        let proofs = &mut self.proofs;
        let mut turn = Turn { context, proofs };
        let report = turn.play();
        let nodes = turn.context.searched + self.solver.nodes;
        self.last_proved = self.proved(board, report);
        // A forced move is within every proof, so the leaf can still be finished on the next turn.
        let is_forced = || Position::new(board, Role::Attacker).is_forced();
        self.has_stalled |= !is_small(board) && self.proofs.is_behind(board) && !is_forced();
        Some(Report { nodes, ..report })
    }

    /// What is proved about the move that [`Engine::choose`] gave last, if anything.
    pub fn last_move_proved(&self) -> Option<Proved> {
        self.last_proved
    }

    /// A line for standard error, once the engine has had to make a move without the book's proof
    /// because its time ran out during a leaf.
    pub fn stall_warning(&self) -> Option<&'static str> {
        self.has_stalled.then_some(
            "kryziukai: the guarantee is off: a move's time ran out before a leaf of the book was proved",
        )
    }

    fn proved(&self, board: &Board, report: Report) -> Option<Proved> {
        // A small board is searched to the end, and a line that is complete needs no proof.
        match report.verdict {
            Verdict::Win(moves) if moves == 1 || is_small(board) => Some(Proved::Wins),
            Verdict::Draw if is_small(board) => Some(Proved::Holds),
            _ if is_small(board) => None,
            _ => match self.proofs.role_allowing(board, report.cell)? {
                Role::Attacker => Some(Proved::Wins),
                Role::Defender => Some(Proved::Holds),
            },
        }
    }
}

/// A warning if `time` per move is less than the book needs to guarantee the game's value.
pub(crate) fn warning(game: Game, time: Option<Duration>) -> Option<String> {
    let least = book::least_time(game)?;
    let given = time?.as_millis();
    let needed = least.as_millis();
    (given < needed).then(|| {
        format!("kryziukai: the guarantee is off: {game} needs {needed} ms a move, and has {given}")
    })
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

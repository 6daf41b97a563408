//! The engine's opinion of the defender's replies.
//!
//! The solver's models judge a position by its lines alone. They do not see a long series of
//! threats, so they often rate a lost reply as cheap, and may leave out the only good one. The
//! engine's search sees such a series in milliseconds. Its verdict also predicts a proof's size:
//! the nearer the attacker is to a win, the more of its moves need a precise answer.

use kryziukai_engine::search::{Report, SearchOptions, Searcher, Verdict};
use kryziukai_rules::{Board, Cell, CellSet};
use kryziukai_solver::limits::Limits;

const TABLE_BYTES: usize = 4 << 20;
/// A search gets the stake divided by this. The engine's nodes are about 30 times as quick as the
/// solver's, so ten searches add about a twelfth to the time that is at stake.
const STAKE_DIVISOR: f32 = 4.0;
/// The bounds on the engine's nodes for one search.
const LEAST_NODES: u64 = 6_000;
const MOST_NODES: u64 = 100_000;

/// Searches one position, and those after its moves, with one table.
pub struct Adviser {
    board: Board,
    searcher: Searcher,
    limits: Limits,
}

impl Adviser {
    /// An adviser for a game that is not over. `stake` is the solver's nodes that depend on the
    /// advice: the more there are, the longer the engine thinks.
    pub fn new(board: Board, stake: f32) -> Adviser {
        let nodes = ((stake / STAKE_DIVISOR) as u64).clamp(LEAST_NODES, MOST_NODES);
        let mut options = SearchOptions::new(TABLE_BYTES, 1);
        (options.opening_book, options.solver) = (false, false);
        Adviser {
            board,
            searcher: Searcher::with_options(options),
            limits: Limits::nodes(nodes),
        }
    }

    /// The engine's choice among `moves`.
    pub fn best(&mut self, moves: CellSet) -> Option<Cell> {
        (!moves.is_empty()).then(|| self.searcher.search(&self.board, moves, &self.limits).cell)
    }

    /// The engine's verdict for the side to move.
    pub fn verdict(&mut self) -> Verdict {
        let moves = self.board.free();
        self.searcher
            .search(&self.board, moves, &self.limits)
            .verdict
    }

    /// The attacker's expected result after a reply, out of 1000, or `None` if the reply loses.
    pub fn expectation(&mut self, reply: Cell) -> Option<i16> {
        let expectation = self.expectation_after(self.board.clone(), reply);
        (expectation < Verdict::Win(0).expectation()).then_some(expectation)
    }

    /// The expected result for the side that is to move after `cell`.
    fn expectation_after(&mut self, mut board: Board, cell: Cell) -> i16 {
        if board.play(cell).is_err() || board.outcome().is_some() {
            return 0;
        }
        match self.searcher.search(&board, board.free(), &self.limits) {
            // The engine does not look beyond a forced move.
            Report {
                cell,
                verdict: Verdict::Estimate(_),
                depth: ..=1,
                ..
            } => -self.expectation_after(board, cell),
            report => report.verdict.expectation(),
        }
    }
}

//! The engine's evaluation of the defender's replies.
//!
//! The solver's models judge a position by its lines alone. They do not see a long series of
//! threats, so they often rate a lost reply as cheap, and may leave out the only good one. The
//! engine's search sees such a series in milliseconds. Its verdict also predicts a proof's size:
//! the nearer the attacker is to a win, the more of its moves need a precise answer. The nearer the
//! defender is to one, the fewer moves its threats leave to the attacker.

use super::constants::{
    ENGINE_NODES_DIVISOR, ENGINE_TABLE_BYTES, LEAST_ENGINE_NODES, MOST_ENGINE_NODES,
    UNCONFIRMED_SIZE,
};
use kryziukai_engine::search::{SearchOptions, Searcher, Verdict};
use kryziukai_rules::{Board, Cell, CellSet};
use kryziukai_solver::limits::Limits;

/// Searches one position, and those after its moves, with one table.
pub struct Evaluator {
    board: Board,
    searcher: Searcher,
    limits: Limits,
}

impl Evaluator {
    /// An evaluator for a game that is not over. The engine searches longer when `estimated_size`,
    /// the solver's nodes for the position's proof, is larger.
    pub fn new(board: Board, estimated_size: f32) -> Evaluator {
        debug_assert!(board.outcome().is_none());
        let nodes = (estimated_size / ENGINE_NODES_DIVISOR) as u64;
        let nodes = nodes.clamp(LEAST_ENGINE_NODES, MOST_ENGINE_NODES);
        let mut options = SearchOptions::new(ENGINE_TABLE_BYTES, 1);
        options.opening_book = false;
        options.solver = false;
        Evaluator {
            board,
            searcher: Searcher::with_options(options),
            limits: Limits::nodes(nodes),
        }
    }

    /// An evaluator for a position whose proof has no estimated size.
    pub fn without_estimate(board: Board) -> Evaluator {
        Evaluator::new(board, UNCONFIRMED_SIZE)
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

    /// The attacker's expected result after a reply, from -1000 to 1000, or `None` if the reply loses.
    pub fn expectation(&mut self, reply: Cell) -> Option<i16> {
        let expectation = self.expectation_after(self.board.clone(), reply);
        (expectation < Verdict::Win(0).expectation()).then_some(expectation)
    }

    /// The expected result for the side that is to move after `cell`. If the game ends with it, or
    /// the cell is taken, nothing is left to search, and the result counts as even.
    fn expectation_after(&mut self, mut board: Board, cell: Cell) -> i16 {
        if board.play(cell).is_err() || board.outcome().is_some() {
            return 0;
        }
        let report = self.searcher.search(&board, board.free(), &self.limits);
        // The engine does not look beyond a forced move, so that move is made here.
        let is_forced = report.depth <= 1 && matches!(report.verdict, Verdict::Estimate(_));
        if is_forced {
            -self.expectation_after(board, report.cell)
        } else {
            report.verdict.expectation()
        }
    }
}

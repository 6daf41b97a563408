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
/// The attacker's expected result, out of 1000, up to which the models' guess is left as it is.
const QUIET_EXPECTATION: f32 = 15.0;
/// Beyond that, a guess grows with this power of the expected result.
const EXPONENT: f32 = 1.5;

/// Searches one position, and those after its moves, with one table.
pub struct Adviser {
    board: Board,
    searcher: Searcher,
    limits: Limits,
}

impl Adviser {
    /// An adviser whose searches take `nodes` each. The game must not be over.
    pub fn new(board: Board, nodes: u64) -> Adviser {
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

    /// The factor by which the proof after a reply should exceed the models' guess, or `None` if
    /// the reply loses. It is 1 for an expected result of 15, 2.8 for 45, and 16 for 175.
    pub fn factor(&mut self, reply: Cell) -> Option<f32> {
        let expectation = self.expectation_after(self.board.clone(), reply);
        let ratio = (f32::from(expectation) / QUIET_EXPECTATION + 1.0) / 2.0;
        (expectation < Verdict::Win(0).expectation()).then(|| ratio.max(1.0).powf(EXPONENT))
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

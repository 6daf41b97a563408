//! The searches that a turn can run, each with a share of the time and the nodes that are left.

use super::solver::{Answer, PersistentSolver};
use crate::limits::Limits;
use crate::rules::{Board, CellSet};
use crate::search::{Report, SOLVER_NODE_COST, Searcher, Verdict, expected_nodes};
use kryziukai_solver::{Log, Position, Role, Solver, uses_full_rules};

/// A search visits this many positions even if its time is up. That fits in the safety margin
/// that each move reserves for output, and gives a far better move than no search at all.
const MIN_NODES: u64 = 1000;
/// The most positions in a search for a trap, or in a mate search on a large board.
const MAX_AUXILIARY_NODES: u64 = 250_000;

/// One position, the searchers that work on it, and the limits that they share.
pub struct SearchContext<'a> {
    pub board: &'a Board,
    pub limits: &'a Limits,
    pub searcher: &'a mut Searcher,
    pub solver: &'a mut PersistentSolver,
    /// The positions that the searches have visited.
    pub searched: u64,
}

impl SearchContext<'_> {
    /// Limits of `percent` of the time and the nodes that are left for this move.
    pub fn share(&self, percent: u32) -> Limits {
        let spent = self.searched + self.solver.nodes * SOLVER_NODE_COST;
        self.limits.share(percent, spent)
    }

    /// Asks the solver whether `role` reaches its goal: a win for the attacker, else a draw.
    pub fn ask(&mut self, position: Position, role: Role, percent: u32) -> Answer {
        let limits = self.share(percent);
        self.solver.ask(self.board.game(), position, role, limits)
    }

    /// Whether the solver's models guess that the proof of a draw takes more nodes than the whole
    /// move has. Their guesses are usually too low, so the solver would hardly ever succeed.
    pub fn draw_looks_too_hard(&self) -> bool {
        let game = self.board.game();
        let defence = Position::new(self.board, Role::Defender);
        if !uses_full_rules(game, &defence) {
            return false;
        }
        let models = Solver::new(game, 0, 1, Log::discarding());
        let allowed = expected_nodes(self.board, self.limits, 1) / SOLVER_NODE_COST;
        let best = models.likely_replies(&defence).first().copied();
        best.is_some_and(|reply| reply.size > allowed as f32)
    }

    /// The search's choice among `candidates`.
    pub fn search(&mut self, candidates: CellSet, percent: u32) -> Report {
        let limits = self.share(percent);
        let mut report = self.searcher.search(self.board, candidates, &limits);
        let least = MIN_NODES.min(self.limits.nodes.unwrap_or(u64::MAX));
        if self.searched + report.nodes < least && limits.reached(report.nodes) {
            self.searched += report.nodes;
            let mut limits = Limits::nodes(least - self.searched);
            limits.depth = self.limits.depth;
            report = self.searcher.search(self.board, candidates, &limits);
        }
        self.searched += report.nodes;
        report
    }

    /// The choice among `candidates` that is likeliest to beat a fallible opponent in a drawn game.
    pub fn trap(&mut self, candidates: CellSet, percent: u32) -> Report {
        let mut search = self
            .searcher
            .auxiliary(self.board, &self.auxiliary_limits(percent));
        let (cell, depth) = search.trap(candidates);
        self.searched += search.nodes();
        Report {
            cell,
            verdict: Verdict::Draw,
            depth,
            nodes: search.nodes(),
        }
    }

    /// The best moves by mate search, and their verdict if the search ends within `limits`.
    pub fn best_moves(&mut self, limits: &Limits) -> (CellSet, Option<Verdict>) {
        let mut search = self.searcher.auxiliary(self.board, limits);
        let best = search.best_moves(self.board.free());
        self.searched += search.nodes();
        best
    }

    /// Improves the report of a forced result to the quickest win or the longest defence.
    ///
    /// The main search gives only an upper bound on the number of moves. "Wins in at most 5" is
    /// useful, but "loses in at most 5" is not, so a loss gets a distance only if it is exact.
    pub fn with_distance(&mut self, mut report: Report, percent: u32) -> Report {
        let inexact = match report.verdict {
            Verdict::Win(_) => report.verdict,
            Verdict::Loss(_) => Verdict::Estimate(-1000),
            _ => return report,
        };
        let (moves, exact) = self.best_moves(&self.auxiliary_limits(percent));
        if !moves.contains(report.cell) {
            report.cell = moves.first().expect("some move is the best");
        }
        report.verdict = exact.unwrap_or(inexact);
        report
    }

    fn auxiliary_limits(&self, percent: u32) -> Limits {
        let mut limits = self.share(percent);
        limits.nodes = Some(MAX_AUXILIARY_NODES.min(limits.nodes.unwrap_or(u64::MAX)));
        limits
    }
}

//! The kinds of thinking that a turn can do, each on a share of the time and nodes that are left.

use super::solver::{Answer, KeptSolver};
use crate::limits::Limits;
use crate::rules::{Board, CellSet};
use crate::search::{Report, Searcher, Verdict, SOLVER_NODE_COST};
use kryziukai_solver::{Position, Role};

/// A search visits this many positions even if its time is up. That takes a fraction of the time
/// which a move keeps back for the pipes, and is far better than an unsearched cell.
const LEAST_NODES: u64 = 1000;
/// The most positions in a search for a trap, or for a distance on a large board.
const MOST_WALK_NODES: u64 = 250_000;

/// The thinking about one position.
pub struct Thought<'a> {
    pub board: &'a Board,
    pub limits: &'a Limits,
    pub searcher: &'a mut Searcher,
    pub solver: &'a mut KeptSolver,
    /// The positions that the searches have visited.
    pub searched: u64,
}

impl Thought<'_> {
    /// A part of what is left for this move.
    pub fn share(&self, percent: u32) -> Limits {
        let spent = self.searched + self.solver.nodes * SOLVER_NODE_COST;
        self.limits.share(percent, spent)
    }

    /// Whether `role` gets its way in a position of this game.
    pub fn ask(&mut self, position: Position, role: Role, percent: u32) -> Answer {
        let limits = self.share(percent);
        self.solver.ask(self.board.game(), position, role, limits)
    }

    /// The search's choice among `candidates`.
    pub fn search(&mut self, candidates: CellSet, percent: u32) -> Report {
        let limits = self.share(percent);
        let mut report = self.searcher.search(self.board, candidates, &limits);
        let least = LEAST_NODES.min(self.limits.nodes.unwrap_or(u64::MAX));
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
            .auxiliary(self.board, &self.walk_limits(percent));
        let (cell, depth) = search.trap(candidates);
        self.searched += search.nodes();
        Report {
            cell,
            verdict: Verdict::Draw,
            depth,
            nodes: search.nodes(),
        }
    }

    /// The moves of perfect play, and their worth, as far as the limits let it find them.
    pub fn best_moves(&mut self, limits: &Limits) -> (CellSet, Option<Verdict>) {
        let mut search = self.searcher.auxiliary(self.board, limits);
        let best = search.best_moves(self.board.free());
        self.searched += search.nodes();
        best
    }

    /// A report of a forced result, with the quickest win or the longest defence if that is found.
    ///
    /// The search only bounds a distance from above. That is a true promise of a win, but it would
    /// flatter a defence, so a loss is given a distance only if it is exact.
    pub fn measured(&mut self, mut report: Report, percent: u32) -> Report {
        let unmeasured = match report.verdict {
            Verdict::Win(_) => report.verdict,
            Verdict::Loss(_) => Verdict::Estimate(-1000),
            _ => return report,
        };
        let (moves, exact) = self.best_moves(&self.walk_limits(percent));
        if !moves.contains(report.cell) {
            report.cell = moves.first().expect("some move is the best");
        }
        report.verdict = exact.unwrap_or(unmeasured);
        report
    }

    fn walk_limits(&self, percent: u32) -> Limits {
        let mut limits = self.share(percent);
        limits.nodes = Some(MOST_WALK_NODES.min(limits.nodes.unwrap_or(u64::MAX)));
        limits
    }
}

//! The work of an analysis.
//!
//! The position itself, the *root*, matters most: its proof tells the value and a move that keeps
//! it. So until the root is proved, half of all nodes go to solving it. With an equal share it
//! would get a hundredth of them on a large board, and miss wins that take the solver a moment.
//!
//! The other half goes to rounds. A round estimates each move, tries to prove it, looks for the
//! length of each proved win, and traces the best line. The next round has twice the effort.

use super::{Analysis, BestLine, Candidate, LAST_DETAIL_ROUND};
use crate::coach::Coach;
use crate::effort::Effort;
use crate::knowledge::solver_position;
use crate::line::Line;
use crate::worth::Worth;
use kryziukai_engine::limits::Limits;
use kryziukai_rules::{Board, Mark};
use kryziukai_solver::{PASS, Role};
use std::collections::VecDeque;

/// The number of best moves that are estimated with the full effort.
const TOP_MOVES: usize = 6;
/// The effort is divided by this for the other moves, and for lengths while values are still open.
const MINOR_DIVISOR: u64 = 8;
/// A line gets at least the effort of this round.
const FIRST_LINE_ROUND: u32 = 4;

/// What each stage of [`Analysis::run`] may take, in percent of the time and nodes then left.
mod percent {
    /// Solving the root without a break. It is above a sixth, with a margin for the clock.
    pub const ROOT: u32 = 25;
    /// Proving every move. The rest is kept for tracing the best line.
    pub const VALUES: u32 = 92;
    /// Finding the lengths of the wins, once every move is proved.
    pub const LENGTHS: u32 = 30;
}

/// One step of a round. An `index` is that of a candidate, and the effort is divided by `divisor`.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    Estimate { index: usize, divisor: u64 },
    ProveRoot,
    ProveNullMove { attacker: Mark },
    Prove { index: usize },
    FindLength { index: usize, divisor: u64 },
    FindRootLength,
    TraceLine,
}

impl Analysis {
    /// Analyses a position until that is done, or the limits are reached.
    ///
    /// It begins by solving the position without a break. A new coach then visits just the nodes
    /// that [`Solver::solve`](kryziukai_solver::Solver::solve) would, so it proves whatever that
    /// proves within a sixth of the limits.
    pub fn run(board: &Board, coach: &mut Coach, limits: &Limits) -> Analysis {
        let (mut analysis, start) = (Analysis::new(board), coach.nodes());
        analysis.solve_root(coach, Effort::whole(&limits.share(percent::ROOT, 0)));
        let stages = [
            (percent::VALUES, Analysis::is_proved as fn(&_) -> _),
            (percent::LENGTHS, Analysis::is_done),
        ];
        for (percent, is_over) in stages {
            let (share, before) = (limits.share(percent, coach.nodes() - start), coach.nodes());
            while !is_over(&analysis) && !share.reached(coach.nodes() - before) {
                analysis.step(coach, &share);
            }
        }
        analysis.trace_line(coach, limits);
        analysis
    }

    /// Does one short piece of work, which `limits` may cut shorter.
    pub fn step(&mut self, coach: &mut Coach, limits: &Limits) {
        if !self.root.is_proved() && self.root_nodes <= self.round_nodes {
            // Each break costs the solver some work, so its turns are as long as they may be.
            return self.solve_root(coach, Effort::of_step(self.root_nodes, limits));
        }
        if self.tasks.is_empty() {
            self.plan_round();
        }
        let task = self.tasks.pop_front().expect("a round has tasks");
        let start = coach.nodes();
        self.perform(task, coach, limits);
        self.round_nodes += coach.nodes() - start;
        self.propagate();
    }

    /// Brings the best line up to date. Each round ends with this, and a caller that stops in the
    /// middle of a round may want it too.
    pub fn trace_line(&mut self, coach: &mut Coach, limits: &Limits) {
        let effort = Effort::of_round(self.rounds_begun.max(FIRST_LINE_ROUND), limits);
        let is_drawn = self.worth() == Worth::Draw && !self.candidates.is_empty();
        if is_drawn && self.root.search_move().is_none() {
            // Among draws, the search knows which gives the opponent the most trouble.
            self.root.estimate(coach, effort);
        }
        let Some(best) = self.best_candidate() else {
            return;
        };
        let old = self.line_after(best);
        if old.is_some_and(|old| old.is_complete) {
            return;
        }
        let rest = Line::trace(&best.next, coach, effort);
        if old.is_none_or(|old| rest.is_complete || rest.moves.len() >= old.moves.len()) {
            let (first, worth) = (best.cell, self.worth_of(best));
            self.best_line = Some(BestLine { first, worth, rest });
        }
    }

    fn solve_root(&mut self, coach: &mut Coach, effort: Effort) {
        if self.root_nodes == 0 {
            coach.begin_task();
        }
        let start = coach.nodes();
        self.root.solve(coach, effort);
        self.root_nodes += coach.nodes() - start;
        self.propagate();
    }

    fn plan_round(&mut self) {
        let mut order: Vec<_> = (0..self.candidates.len()).collect();
        order.sort_by_cached_key(|&index| self.sort_key(&self.candidates[index]));
        let next = |index: usize| &self.candidates[index].next;
        let mut open = order.clone();
        open.retain(|&index| !next(index).is_proved());
        let minor_if = |is_minor| if is_minor { MINOR_DIVISOR } else { 1 };

        let mut tasks = VecDeque::new();
        for (rank, &index) in open.iter().enumerate() {
            let divisor = minor_if(rank >= TOP_MOVES);
            tasks.push_back(Task::Estimate { index, divisor });
        }
        if !open.is_empty() {
            tasks.push_back(Task::ProveRoot);
            tasks.extend([Mark::X, Mark::O].map(|attacker| Task::ProveNullMove { attacker }));
        }
        tasks.extend(open.iter().map(|&index| Task::Prove { index }));
        if self.rounds_begun <= LAST_DETAIL_ROUND {
            let divisor = minor_if(!open.is_empty());
            order.retain(|&index| !next(index).is_proved() || next(index).lacks_length());
            tasks.extend((order.iter()).map(|&index| Task::FindLength { index, divisor }));
            tasks.push_back(Task::FindRootLength);
        }
        tasks.push_back(Task::TraceLine);
        self.tasks = tasks;
        self.rounds_begun += 1;
    }

    fn perform(&mut self, task: Task, coach: &mut Coach, limits: &Limits) {
        let effort = Effort::of_round(self.rounds_begun - 1, limits);
        match task {
            Task::Estimate { index, .. } | Task::Prove { index }
                if self.candidates[index].next.is_proved() => {}
            Task::Estimate { index, divisor } => {
                (self.candidates[index].next).estimate(coach, effort.divided_by(divisor));
            }
            Task::ProveRoot => self.root.prove(coach, effort),
            Task::ProveNullMove { attacker } => self.prove_null_move(attacker, coach, effort),
            Task::Prove { index } => self.candidates[index].next.prove(coach, effort),
            Task::FindLength { index, divisor } => {
                (self.candidates[index].next).find_length(coach, effort.divided_by(divisor));
            }
            Task::FindRootLength => self.root.find_length(coach, effort),
            Task::TraceLine => self.trace_line(coach, limits),
        }
    }

    /// Asks what would happen if the mover passed (the null move). An extra stone never hurts its
    /// owner, so whatever the mover keeps by passing, it keeps by any move. One proof then stands
    /// for all the cells: if o cannot win even after a pass by x, no move of x loses.
    fn prove_null_move(&mut self, attacker: Mark, coach: &mut Coach, effort: Effort) {
        let is_open = |c: &Candidate| c.next.can_win(attacker).is_none();
        if self.is_null_move_proved[attacker.index()] || !self.candidates.iter().any(is_open) {
            return;
        }
        let passed = solver_position(self.board(), attacker).after(PASS);
        let Some(decision) = coach.prove(self.board().game(), &passed, false, effort) else {
            return;
        };
        self.is_null_move_proved[attacker.index()] = true;
        let can_win = decision.winner == Role::Attacker;
        let is_good_for_mover = can_win == (attacker == self.mover());
        if is_good_for_mover {
            let open = self.candidates.iter_mut().filter(|c| is_open(c));
            open.for_each(|c| c.next.learn(attacker, can_win));
        }
    }

    /// Passes proved facts between the root and its moves.
    pub(super) fn propagate(&mut self) {
        let mover = self.mover();
        for (mark, can_win) in [(mover, false), (!mover, true)] {
            let agrees = |c: &Candidate| c.next.can_win(mark) == Some(can_win);
            if !self.candidates.is_empty() && self.candidates.iter().all(agrees) {
                self.root.learn(mark, can_win);
            }
        }
        for candidate in &mut self.candidates {
            self.root.share_with(&mut candidate.next, candidate.images);
        }
    }
}

//! Where a game went wrong.
//!
//! A mistake is a move that lowers the value for its player. So a review needs the value of every
//! position of the game. Each round goes through them backwards, because a late position is easy
//! and its proof is part of the earlier ones' proofs. Wherever the value falls, an [`Analysis`] of
//! the position before the move looks for the better moves.

use crate::analysis::{Analysis, LAST_DETAIL_ROUND};
use crate::coach::Coach;
use crate::effort::Effort;
use crate::knowledge::Knowledge;
use crate::line::Line;
use crate::mistake::Mistake;
use kryziukai_engine::limits::Limits;
use kryziukai_rules::{Board, Cell, CellSet, Mark};
use kryziukai_solver::Value;
use std::collections::{BTreeMap, VecDeque};

/// Without a proof, a score beyond this, of 1000, is called a win or a loss.
const DECISIVE_SCORE: i16 = 700;
/// Without a proof, a move is blamed only if it lowers the score by this much.
const BLUNDER_MARGIN: i16 = 300;

/// The review of one game, as far as it has got.
#[derive(Clone, Debug)]
pub struct Review {
    /// The position before each move that is reviewed, and then the last position.
    positions: Vec<Knowledge>,
    /// The analysis of the position before a mistake, by that position's index.
    analyses: BTreeMap<usize, Analysis>,
    /// The line after a mistake, by the same index.
    refutations: BTreeMap<usize, Line>,
    /// What is left of this round.
    tasks: VecDeque<Task>,
    rounds_begun: u32,
}

/// One step of a round. The number is the index of a position.
#[derive(Clone, Copy, Debug)]
enum Task {
    Estimate(usize),
    Prove(usize),
    /// Adds the two tasks below for each mistake that the round has shown.
    PlanExplanations,
    Refute(usize),
    FindBetter(usize),
}

impl Review {
    /// A review that has not begun, of the moves on this board after the first `opening`.
    pub fn new(board: &Board, opening: usize) -> Review {
        let mut board = board.clone();
        let mut positions = vec![Knowledge::new(board.clone())];
        while board.moves().len() > opening {
            board.undo();
            positions.push(Knowledge::new(board.clone()));
        }
        positions.reverse();
        let mut review = Review {
            positions,
            analyses: BTreeMap::new(),
            refutations: BTreeMap::new(),
            tasks: VecDeque::new(),
            rounds_begun: 0,
        };
        review.propagate();
        review
    }

    /// The mistakes found so far, in the order of the game.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.mistakes_by_index().into_values().collect()
    }

    /// Whether the value of every position is proved, so that no mistake can be missing.
    pub fn is_proved(&self) -> bool {
        self.positions.iter().all(Knowledge::is_proved)
    }

    /// Whether more steps would change nothing. On a large open board that may never come.
    pub fn is_done(&self) -> bool {
        let is_explained = |&index: &usize| {
            self.has_all_better_moves(index)
                && (self.has_refutation(index) || self.rounds_begun > LAST_DETAIL_ROUND)
        };
        self.is_proved() && self.mistakes_by_index().keys().all(is_explained)
    }

    /// Goes on until the review is done, or the limits are reached.
    pub fn run(&mut self, coach: &mut Coach, limits: &Limits) {
        let start = coach.nodes();
        while !self.is_done() && !limits.reached(coach.nodes() - start) {
            self.step(coach, limits);
        }
    }

    /// Does one short piece of work, which `limits` may cut shorter.
    pub fn step(&mut self, coach: &mut Coach, limits: &Limits) {
        if self.rounds_begun == 0 {
            coach.begin_task();
        }
        if self.tasks.is_empty() {
            self.plan_round();
        }
        let effort = Effort::of_round(self.rounds_begun - 1, limits);
        match self.tasks.pop_front().expect("a round has tasks") {
            Task::Estimate(index) | Task::Prove(index) if self.positions[index].is_proved() => {}
            Task::Estimate(index) => self.positions[index].estimate(coach, effort),
            Task::Prove(index) => self.positions[index].prove(coach, effort),
            Task::PlanExplanations => self.plan_explanations(),
            Task::Refute(index) => self.refute(index, coach, effort),
            Task::FindBetter(index) => self.find_better(index, coach, limits),
        }
        self.propagate();
    }

    fn plan_round(&mut self) {
        for (index, position) in self.positions.iter().enumerate().rev() {
            if !position.is_proved() {
                (self.tasks).extend([Task::Estimate(index), Task::Prove(index)]);
            }
        }
        self.tasks.push_back(Task::PlanExplanations);
        self.rounds_begun += 1;
    }

    fn plan_explanations(&mut self) {
        for (index, mistake) in self.mistakes_by_index() {
            if !self.has_refutation(index) {
                self.tasks.push_back(Task::Refute(index));
            }
            // If the value before the move is proved, some move can be proved to keep it. That
            // holds even if the value after the move is only an estimate.
            let had_value = self.positions[index].bounds(mistake.mark).0 >= mistake.from;
            if had_value && !self.has_all_better_moves(index) {
                self.tasks.push_back(Task::FindBetter(index));
            }
        }
    }

    fn has_refutation(&self, index: usize) -> bool {
        (self.refutations.get(&index)).is_some_and(|line| line.is_complete)
    }

    fn has_all_better_moves(&self, index: usize) -> bool {
        self.analyses.get(&index).is_some_and(Analysis::is_proved)
    }

    fn refute(&mut self, index: usize, coach: &mut Coach, effort: Effort) {
        let line = Line::trace(&self.positions[index + 1], coach, effort);
        if !effort.is_cancelled() {
            self.refutations.insert(index, line);
        }
    }

    fn find_better(&mut self, index: usize, coach: &mut Coach, limits: &Limits) {
        let played = self.move_from(index);
        let begin = || Analysis::new(&self.positions[index].board);
        let analysis = self.analyses.entry(index).or_insert_with(begin);
        analysis.step(coach, limits);
        // The analysis studies the played move too, and may confirm the mistake or clear it.
        for mark in [Mark::X, Mark::O] {
            if let Some(can_win) = analysis.can_win_after(played, mark) {
                self.positions[index + 1].learn(mark, can_win);
            }
        }
        // It stays at work until it has had as many rounds as the review.
        if analysis.rounds_done() < self.rounds_begun && !analysis.is_proved() {
            self.tasks.push_front(Task::FindBetter(index));
        }
    }

    /// Passes proved facts along the game, backwards and then forwards.
    fn propagate(&mut self) {
        let indices = 0..self.positions.len() - 1;
        for index in indices.clone().rev().chain(indices) {
            let played = CellSet::of(self.move_from(index));
            let (earlier, later) = self.positions.split_at_mut(index + 1);
            earlier[index].share_with(&mut later[0], played);
        }
    }

    /// The move that was played in a position other than the last.
    fn move_from(&self, index: usize) -> Cell {
        let moves = self.positions[index + 1].board.moves();
        *moves.last().expect("a move led here")
    }

    /// The mistakes, by the index of the position before each.
    ///
    /// This is minimax along the game, from its end. The score of a position is that of the move
    /// played, or that of the search's own move if it is another and looks better. So a move that
    /// the search agrees with is never blamed just because a later search saw further.
    fn mistakes_by_index(&self) -> BTreeMap<usize, Mistake> {
        let (last, earlier) = self.positions.split_last().expect("a game has a position");
        let mut mistakes = BTreeMap::new();
        let mut score = last.score(last.board.to_move());
        for (index, position) in earlier.iter().enumerate().rev() {
            let (mover, played_score) = (position.board.to_move(), -score);
            score = match position.search_move() {
                Some(cell) if cell != self.move_from(index) => position.search_score(mover),
                _ => played_score,
            };
            score = position.clamp_score(mover, score.max(played_score));
            let (from, to) = (likely_value(score), likely_value(played_score));
            if score - played_score >= BLUNDER_MARGIN && from > to {
                mistakes.insert(index, self.mistake(index, from, to));
            }
        }
        mistakes
    }

    fn mistake(&self, index: usize, from: Value, to: Value) -> Mistake {
        let (before, after) = (&self.positions[index], &self.positions[index + 1]);
        let (cell, proved) = (
            self.move_from(index),
            before.is_proved() && after.is_proved(),
        );
        let analysis = self.analyses.get(&index);
        let mut better = analysis.map_or(CellSet::EMPTY, |analysis| analysis.keeping(from));
        better |= before.moves_that_keep(from);
        let better_proved = !better.is_empty();
        if !better_proved && !proved {
            better = CellSet::from_iter(before.search_move()) - CellSet::of(cell);
        }
        // A line that was only guessed does not refute a proved mistake.
        let refutation = (self.refutations.get(&index)).filter(|line| line.is_proved || !proved);
        Mistake {
            number: after.board.moves().len(),
            mark: before.board.to_move(),
            cell,
            from,
            to,
            better: better.iter().collect(),
            proved,
            better_proved,
            refutation: refutation.map_or(Vec::new(), |line| line.moves.clone()),
        }
    }
}

/// The value that a score suggests.
fn likely_value(score: i16) -> Value {
    match score {
        DECISIVE_SCORE.. => Value::Win,
        _ if score <= -DECISIVE_SCORE => Value::Loss,
        _ => Value::Draw,
    }
}

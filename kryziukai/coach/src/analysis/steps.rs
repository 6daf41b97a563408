//! The work of an analysis.
//!
//! It goes in rounds, each with twice the effort of the last, so easy cells are settled at once and
//! a hard one holds up no other.

use super::{Analysis, Candidate, LAST_POLISH};
use crate::coach::{Coach, Effort};
use crate::line::Line;
use crate::study::question;
use crate::worth::Worth;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::Mark;
use kryziukai_solver::{PASS, Role};
use std::collections::VecDeque;

/// So many of the best cells are searched with the full effort.
const FAVOURITES: usize = 6;
/// The part of the effort that goes to what matters less.
const SIDELINE: u64 = 8;
/// A line gets at least the effort of this round.
const FIRST_LINE_ROUND: u32 = 4;

/// One step. The numbers are a candidate's place, and the part of the effort that it gets.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    Estimate(usize, u64),
    ProveRoot,
    MeasureRoot,
    ProvePass(Mark),
    Prove(usize),
    Measure(usize, u64),
    TraceLine,
}

impl Analysis {
    /// Does one short piece of work, which `limits` may cut shorter.
    pub fn step(&mut self, coach: &mut Coach, limits: &Limits) {
        if self.tasks.is_empty() {
            self.plan_round();
        }
        let effort = Effort::of_round(self.rounds - 1, limits);
        match self.tasks.pop_front() {
            Some(Task::Estimate(place, _) | Task::Prove(place))
                if self.candidates[place].study.is_proved() => {}
            Some(Task::Estimate(place, parts)) => {
                (self.candidates[place].study).estimate(coach, effort.divided_by(parts));
            }
            Some(Task::ProveRoot) => self.root.prove(coach, effort),
            Some(Task::MeasureRoot) => self.root.measure(coach, effort),
            Some(Task::ProvePass(mark)) => self.prove_pass(mark, coach, effort),
            Some(Task::Prove(place)) => self.candidates[place].study.prove(coach, effort),
            Some(Task::Measure(place, parts)) => {
                (self.candidates[place].study).measure(coach, effort.divided_by(parts));
            }
            Some(Task::TraceLine) | None => self.trace_line(coach, limits),
        }
        self.infer();
    }

    /// Brings the best line up to date. Each round ends with this; a caller that stops in the
    /// middle of one may want it too.
    pub fn trace_line(&mut self, coach: &mut Coach, limits: &Limits) {
        let effort = Effort::of_round(self.rounds.max(FIRST_LINE_ROUND), limits);
        let is_drawn = self.worth() == Worth::Draw && !self.candidates.is_empty();
        if is_drawn && self.root.favourite().is_none() {
            // Among draws, the search knows which gives the opponent the most trouble.
            self.root.estimate(coach, effort);
        }
        let Some(leader) = self.leader() else { return };
        let known = self.traced(leader);
        if known.is_some_and(|line| line.is_whole) {
            return;
        }
        let line = Line::from(&leader.study, coach, effort);
        if known.is_none_or(|known| line.is_whole || line.moves.len() >= known.moves.len()) {
            self.line = Some((leader.cell, self.worth_of(leader), line));
        }
    }

    /// The candidates' places, the best first.
    fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.candidates.len()).collect();
        places.sort_by_cached_key(|&place| self.standing(&self.candidates[place]));
        places
    }

    fn plan_round(&mut self) {
        let (ranking, is_proved) = (self.ranking(), self.is_proved());
        let share = |rank| if rank < FAVOURITES { 1 } else { SIDELINE };
        let study = |place: usize| &self.candidates[place].study;
        let open = || {
            ranking
                .iter()
                .copied()
                .filter(|&place| !study(place).is_proved())
        };
        let estimates = open()
            .enumerate()
            .map(|(rank, place)| Task::Estimate(place, share(rank)));
        let mut tasks: VecDeque<_> = estimates.collect();
        if !is_proved {
            tasks.extend([
                Task::ProveRoot,
                Task::ProvePass(Mark::X),
                Task::ProvePass(Mark::O),
            ]);
        }
        tasks.extend(open().map(Task::Prove));
        if self.rounds <= LAST_POLISH {
            let parts = if is_proved { 1 } else { SIDELINE };
            let vague = ranking
                .iter()
                .filter(|&&p| !study(p).is_proved() || !study(p).is_measured());
            tasks.extend(vague.map(|&place| Task::Measure(place, parts)));
            tasks.push_back(Task::MeasureRoot);
        }
        tasks.push_back(Task::TraceLine);
        (self.tasks, self.rounds) = (tasks, self.rounds + 1);
    }

    /// The null move. A stone never hurts, so what the mover would keep by passing, it keeps by
    /// any move: one proof then stands for all the cells.
    fn prove_pass(&mut self, attacker: Mark, coach: &mut Coach, effort: Effort) {
        let is_open = |c: &Candidate| c.study.can_win(attacker).is_none();
        if self.is_pass_settled[attacker.index()] || !self.candidates.iter().any(is_open) {
            return;
        }
        let passed = question(self.board(), attacker).after(PASS);
        let Some(finding) = coach.prove(self.board().game(), &passed, false, effort) else {
            return;
        };
        self.is_pass_settled[attacker.index()] = true;
        let can_win = finding.victor == Role::Attacker;
        if can_win == (attacker == self.mover()) {
            let open = self.candidates.iter_mut().filter(|c| is_open(c));
            open.for_each(|c| c.study.learn(attacker, can_win));
        }
    }

    /// Passes what is proved between the position and its moves.
    pub(super) fn infer(&mut self) {
        let mover = self.mover();
        for (mark, can_win) in [(mover, false), (!mover, true)] {
            let agrees = |c: &Candidate| c.study.can_win(mark) == Some(can_win);
            if !self.candidates.is_empty() && self.candidates.iter().all(agrees) {
                self.root.learn(mark, can_win);
            }
        }
        for candidate in &mut self.candidates {
            self.root.share_with(&mut candidate.study);
        }
    }
}

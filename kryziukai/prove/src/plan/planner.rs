//! Chooses the prover's move.
//!
//! **A defence is planned by the solver's models, with one ply of lookahead.** The models name a few
//! replies. Each is expanded, and judged by the sum of its cases, which is a better estimate than
//! the model's single guess. Suppose that two replies look like 50,000 and 60,000 nodes, but the
//! cases of the first add up to 400,000 and those of the second to 90,000. The second is chosen, at
//! the cost of expanding both: about 60 nodes each. By the full rules, the engine adds a reply of its
//! own, and corrects the sizes: see [`Adviser`].
//!
//! **Anything else is planned by search**: wins, and the draws that no model covers. The move is the
//! solver's if a short run of it, a *probe*, has proved one. Otherwise it is the engine's choice.

use super::adviser::Adviser;
use super::calibration::Calibration;
use super::question::Question;
use kryziukai_checker::{Leg, Route};
use kryziukai_rules::{Board, CellSet};
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Decision, Log, Role, SizedMove, Solver, uses_full_rules};
use std::iter;

/// A reply is expanded unless it looks this many times as costly as the best.
const LOOKAHEAD_RANGE: f32 = 8.0;
/// The most that the table of the probes grows to.
const PROBE_TABLE_BYTES: usize = 256 << 20;

/// One level of a proof.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The route with the prover's choices: whether it blocks, and its move if it is to move.
    pub attempt: Route,
    /// The question after those, and after any pairs. The opponent is to move.
    pub question: Question,
    /// The moves that need an answer, the largest proof first. A size of 0 may mean "unknown".
    pub cases: Vec<SizedMove>,
    /// The nodes that the whole should take.
    pub size: f32,
}

impl Plan {
    /// The question after one of the cases.
    pub fn after(&self, case: SizedMove) -> Question {
        self.question.after(Leg::Move(case.cell))
    }
}

/// Plans the proofs about one board.
pub struct Planner<'a> {
    board: &'a Board,
    /// Its table stays empty, so that a plan does not depend on those before it.
    models: Solver,
    prober: Solver,
    probe_nodes: u64,
}

impl<'a> Planner<'a> {
    /// A planner whose probes take up to `probe_nodes` each.
    pub fn new(board: &'a Board, probe_nodes: u64) -> Planner<'a> {
        let solver = |bytes| Solver::new(board.game(), bytes, 1, Log::discarding());
        Planner {
            board,
            models: solver(0),
            prober: solver(PROBE_TABLE_BYTES),
            probe_nodes,
        }
    }

    /// The solver's answer, if it is quick enough, and the nodes that it took.
    pub fn probe(&self, question: &Question) -> (Option<Decision>, u64) {
        let before = self.prober.nodes();
        let limits = Limits::nodes(before.saturating_add(self.probe_nodes));
        let decision = self.prober.decide(&question.position, &limits);
        (decision, self.prober.nodes() - before)
    }

    /// The plans for a defence that the models suggest, the smallest first. `stake` is for the
    /// [`Adviser`].
    pub fn by_model(&self, question: &Question, stake: f32) -> Vec<Plan> {
        if question.prover() == Role::Attacker {
            return Vec::new();
        }
        let position = &question.position;
        // Where no model knows the full rules, the defender has to block.
        let has_model = position.is_blocking() || uses_full_rules(self.board.game(), position);
        let question = match has_model {
            true => question.clone(),
            false => question.after(Leg::Block),
        };
        if !has_model && self.is_refuted(&question) {
            Vec::new()
        } else if question.is_provers_turn() {
            self.likely_plans(&question, stake)
        } else {
            Vec::from_iter(self.outlined(question, 1.0))
        }
    }

    /// A plan for each move that the probes do not refute, the likeliest first.
    pub fn by_search(&self, question: &Question) -> impl Iterator<Item = Plan> {
        let mut untried = question.position.cells();
        let mut is_first = true;
        let attempts = iter::from_fn(move || {
            if !question.is_provers_turn() {
                return std::mem::take(&mut is_first).then(|| question.clone());
            }
            let proved = self.probe(question).0.map(|decision| decision.cell);
            let proved = proved.filter(|&cell| untried.contains(cell));
            let cell = proved.or_else(|| self.adviser(question, f32::INFINITY)?.best(untried))?;
            untried -= CellSet::of(cell);
            Some(question.after(Leg::Move(cell)))
        });
        let attempts = attempts.filter(|attempt| !self.is_refuted(attempt));
        attempts.filter_map(|question| {
            let cells = question.position.cases(self.board.game())?.iter();
            Some(Plan {
                attempt: question.route.clone(),
                cases: cells.map(|cell| SizedMove { cell, size: 0.0 }).collect(),
                size: 0.0,
                question,
            })
        })
    }

    fn adviser(&self, question: &Question, stake: f32) -> Option<Adviser> {
        Some(Adviser::new(question.board(self.board)?, stake))
    }

    /// A plan for the engine's reply, and for each of the models' that is worth expanding.
    fn likely_plans(&self, question: &Question, stake: f32) -> Vec<Plan> {
        let mut replies = self.models.likely_replies(&question.position);
        let mut adviser = self.adviser(question, stake);
        let advised = (adviser.as_mut()).and_then(|a| a.best(question.position.cells()));
        if let Some(cell) = advised.filter(|&cell| replies.iter().all(|r| r.cell != cell)) {
            let size = f32::INFINITY;
            replies.push(SizedMove { cell, size });
        }
        let (mut plans, mut best) = (Vec::new(), f32::INFINITY);
        for SizedMove { cell, size } in replies {
            if (size <= best * LOOKAHEAD_RANGE || advised == Some(cell))
                && let Some(expected) = adviser.as_mut().map_or(Some(0), |a| a.expectation(cell))
                && let factor = Calibration::FITTED.factor(expected)
                && let Some(plan) = self.outlined(question.after(Leg::Move(cell)), factor)
            {
                best = best.min(size * factor);
                plans.push(plan);
            }
        }
        plans.sort_by(|a, b| a.size.total_cmp(&b.size));
        plans
    }

    /// The plan after the prover's choices, with the models' sizes multiplied by `factor`.
    fn outlined(&self, attempt: Question, factor: f32) -> Option<Plan> {
        let mut outline = self.models.outline(&attempt.position)?;
        for case in &mut outline.cases {
            case.size *= factor;
        }
        outline.cases.sort_by(|a, b| b.size.total_cmp(&a.size));
        Some(Plan {
            attempt: attempt.route.clone(),
            size: outline.size(),
            question: match outline.pairs.is_empty() {
                true => attempt,
                false => attempt.after(Leg::Pairs(outline.pairs)),
            },
            cases: outline.cases,
        })
    }

    fn is_refuted(&self, question: &Question) -> bool {
        let (decision, _) = self.probe(question);
        decision.is_some_and(|decision| decision.winner != question.prover())
    }
}

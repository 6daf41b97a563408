//! Chooses the prover's move.
//!
//! **A defence is planned by the solver's models**, with one ply of lookahead and the engine's
//! evaluation, as the example in [`super`] shows. Expanding a reply costs about 60 nodes. The engine
//! also adds its own best reply, which the models may have left out. It takes no part where the
//! defender only blocks, since it plays only the real game.
//!
//! **Anything else is planned by search**: wins, and the draws that no model covers. The move is the
//! solver's if a short run of it, a *probe*, has proved one. Otherwise it is the engine's choice.

use super::calibration::Calibration;
use super::claim::Claim;
use super::constants::{LOOKAHEAD_RANGE, PROBE_TABLE_BYTES, UNCONFIRMED_SIZE, UNKNOWN_SIZE};
use super::evaluator::Evaluator;
use super::factor::size_factor;
use kryziukai_checker::{Route, RouteStep};
use kryziukai_rules::{Board, Cell, CellSet};
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Decision, Log, Role, SizedMove, Solver, Unproved, uses_full_rules};
use std::iter;

/// One level of a proof.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The route up to the prover's choices: whether it blocks, and its move if it is to move. This
    /// tells the plans for one claim apart.
    pub choice: Route,
    /// The claim after those choices, and after any pairs that are set aside. The opponent is to move.
    pub before_cases: Claim,
    /// The opponent's moves that need an answer, the largest proof first.
    pub cases: Vec<Case>,
}

/// A move of the opponent that needs an answer.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// The move.
    pub cell: Cell,
    /// The guessed size of the proof after it. Only [`Planner::by_model`] can tell.
    pub size: Option<f32>,
}

impl Plan {
    /// The claim after one of the cases.
    pub fn after(&self, case: Case) -> Claim {
        self.before_cases.after(RouteStep::Move(case.cell))
    }

    /// The guessed size of the whole proof: one node for each case, and those below it.
    pub fn size(&self) -> Option<f32> {
        self.cases.iter().map(|case| Some(1.0 + case.size?)).sum()
    }

    /// Puts the largest case first again, after sizes have changed.
    pub(crate) fn sort_cases(&mut self) {
        let size = |case: &Case| case.size.unwrap_or(0.0);
        self.cases.sort_by(|a, b| size(b).total_cmp(&size(a)));
    }
}

/// What a short run of the solver has found.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// The claim's proof, or why there is none.
    pub outcome: Result<Decision, Unproved>,
    /// The nodes that the run took.
    pub nodes: u64,
}

impl Probe {
    /// Whether the claim is false, or is one of blocking on which the solver has given up.
    pub fn has_failed(&self) -> bool {
        self.outcome.is_err_and(Unproved::is_final)
    }
}

/// Plans the proofs about one board.
pub struct Planner<'a> {
    board: &'a Board,
    /// Only its models are used. Its table stays empty, so a plan does not depend on those before it.
    models: Solver,
    /// Runs the probes, with one table for all of them.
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

    /// Lets the solver try the claim, within the nodes of a probe.
    pub fn probe(&self, claim: &Claim) -> Probe {
        let before = self.prober.nodes();
        let limits = Limits::nodes(before.saturating_add(self.probe_nodes));
        let outcome = self.prober.prove(&claim.position, claim.prover(), &limits);
        let nodes = self.prober.nodes() - before;
        Probe { outcome, nodes }
    }

    /// The plans that the models suggest, the smallest first. They have none for a win. The engine
    /// searches longer when `estimated_size`, the caller's guess for the claim's proof, is larger.
    pub fn by_model(&self, claim: &Claim, estimated_size: f32) -> Vec<Plan> {
        if claim.prover() == Role::Attacker {
            return Vec::new();
        }
        let mut claim = claim.clone();
        let position = &claim.position;
        let has_model = position.is_blocking() || uses_full_rules(self.board.game(), position);
        if !has_model {
            // No model knows the full rules here, so the defender has to make do with blocking.
            claim = claim.after(RouteStep::Block);
            if self.probe(&claim).has_failed() {
                return Vec::new();
            }
        }
        if claim.is_provers_turn() {
            self.plans_for_replies(&claim, estimated_size)
        } else {
            Vec::from_iter(self.expand(claim, 1.0))
        }
    }

    /// The plan for a reply that the caller has chosen, with the models' sizes alone. It is `None` if
    /// the models have no reply to one of the cases.
    pub fn for_reply(&self, claim: &Claim, reply: Cell) -> Option<Plan> {
        self.expand(claim.after(RouteStep::Move(reply)), 1.0)
    }

    /// A plan for each move whose probe does not fail, the likeliest first. Each is made only when
    /// it is asked for. If the opponent is to move, there is no move to choose, and one plan at most.
    pub fn by_search(&self, claim: &Claim) -> impl Iterator<Item = Plan> {
        let without_move = (!claim.is_provers_turn()).then(|| claim.clone());
        let moves = claim.is_provers_turn().then(|| self.searched_moves(claim));
        let after_moves = moves.into_iter().flatten();
        let after_moves = after_moves.map(|cell| claim.after(RouteStep::Move(cell)));
        let after_choices = without_move.into_iter().chain(after_moves);
        let after_choices = after_choices.filter(|claim| !self.probe(claim).has_failed());
        after_choices.filter_map(|claim| {
            let cells = claim.position.cases(self.board.game())?.iter();
            Some(Plan {
                choice: claim.route.clone(),
                cases: cells.map(|cell| Case { cell, size: None }).collect(),
                before_cases: claim,
            })
        })
    }

    /// The prover's moves: the one that a probe proves, if any, and then the engine's choices.
    fn searched_moves(&self, claim: &Claim) -> impl Iterator<Item = Cell> {
        let mut untried = claim.position.cells();
        iter::from_fn(move || {
            let cell = match self.probe(claim).outcome {
                Ok(proof) if untried.contains(proof.cell) => proof.cell,
                _ => Evaluator::without_estimate(claim.board(self.board)?).best(untried)?,
            };
            untried -= CellSet::of(cell);
            Some(cell)
        })
    }

    /// A plan for the engine's reply, and for each of the models' that is worth expanding.
    fn plans_for_replies(&self, claim: &Claim, estimated_size: f32) -> Vec<Plan> {
        debug_assert!(claim.is_provers_turn());
        let mut replies = self.models.likely_replies(&claim.position);
        let least_guess = replies.first().map_or(0.0, |reply| reply.size);
        let confirmed_size = least_guess * Calibration::FITTED.usual_error;
        let estimated_size = estimated_size.min(confirmed_size.max(UNCONFIRMED_SIZE));
        // The engine plays only the real game, so a claim of blocking has no evaluator.
        let board = claim.board(self.board);
        let mut evaluator = board.map(|board| Evaluator::new(board, estimated_size));
        let moves = claim.position.cells();
        let engines_reply = evaluator.as_mut().and_then(|engine| engine.best(moves));
        if let Some(cell) = engines_reply
            && !replies.iter().any(|reply| reply.cell == cell)
        {
            // The models have not rated it, and it comes after all of their own replies.
            let size = UNKNOWN_SIZE;
            replies.push(SizedMove { cell, size });
        }
        let mut plans = Vec::new();
        let mut least_corrected_guess = f32::INFINITY;
        for SizedMove { cell, size } in replies {
            let looks_too_large = size > least_corrected_guess * LOOKAHEAD_RANGE;
            if looks_too_large && engines_reply != Some(cell) {
                continue;
            }
            // Without the engine, the position counts as even.
            let expectation = evaluator
                .as_mut()
                .map_or(Some(0), |engine| engine.expectation(cell));
            let Some(factor) = expectation.map(size_factor) else {
                continue;
            };
            if let Some(plan) = self.expand(claim.after(RouteStep::Move(cell)), factor) {
                least_corrected_guess = least_corrected_guess.min(size * factor);
                plans.push(plan);
            }
        }
        let size = |plan: &Plan| plan.size().expect("the models give sizes");
        plans.sort_by(|a, b| size(a).total_cmp(&size(b)));
        plans
    }

    /// The plan after the prover's choices, with the models' sizes multiplied by `factor`. It is
    /// `None` if the models have no reply to one of the cases.
    fn expand(&self, after_choice: Claim, factor: f32) -> Option<Plan> {
        debug_assert!(!after_choice.is_provers_turn());
        let mut outline = self.models.outline(&after_choice.position)?;
        outline.cases.sort_by(|a, b| b.size.total_cmp(&a.size));
        let case = |case: SizedMove| Case {
            cell: case.cell,
            size: Some(case.size * factor),
        };
        Some(Plan {
            choice: after_choice.route.clone(),
            before_cases: match outline.pairs.is_empty() {
                true => after_choice,
                false => after_choice.after(RouteStep::Pairs(outline.pairs)),
            },
            cases: outline.cases.into_iter().map(case).collect(),
        })
    }
}

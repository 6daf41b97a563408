//! Builds a chapter, or a piece of one. This is a proof-number search whose moves are the planner's plans, and whose
//! leaves are whole runs of the solver (a two-level search, as in PN²).
//!
//! A question that looks small is tried as a leaf. Any other gets its plans, and the smallest plan's
//! cases are proved in turn, the largest first. As in the solver, each call has a threshold. Suppose
//! that the best plan looks like 50,000 nodes and the second like 80,000. If the cases of the best
//! turn out to need more than twice 80,000, the search turns to the second, and keeps what it has
//! proved in case it comes back.
//!
//! The models can be wrong by a factor of 1,000, and are then wrong about a plan's other cases too.
//! So the guesses for the cases that are not begun are scaled by the error seen so far. If a case
//! that should have taken 1,000 nodes has taken 100,000, the other guesses grow sixfold.
//!
//! The checker verifies each leaf and each level as soon as it is finished.

use crate::piece::Piece;
use crate::recipe::Recipe;
use crate::steps::StepWriter;
use crate::transpositions::{Key, Kind, Status, TranspositionTable};
use anyhow::Context;
use kryziukai_checker::Obligation;
use kryziukai_prove::plan::{Calibration, Level, Plan, Planner, Question};
use kryziukai_prove::split::Part;
use kryziukai_prove::verify::{ProofSize, check_leaf, first_question};
use kryziukai_rules::Board;
use kryziukai_solver::book::{TimeTier, Unproved};
use kryziukai_solver::{Link, SizedMove};

/// A question is tried as a leaf if its guessed size is under the budget divided by this. The models
/// often guess several times too low, and a try that fails wastes the whole budget.
const LEAF_DIVISOR: f32 = 8.0;
/// The best plan's threshold is the second best's size times this.
const THRESHOLD_FACTOR: f32 = 2.0;
/// A threshold is at least this many times the present size, so that each call does some work.
const MIN_GROWTH: f32 = 1.5;
/// The planner's probes in a *large* game, one of the slowest tier. In others they have no limit.
const LARGE_GAME_PROBE_NODES: u64 = 2_000;

/// A job writes its checkpoint each time that it has spent this many budgets of a leaf. In a large
/// game that takes a minute or two.
const CHECKPOINT_BUDGETS: u64 = 200;

/// Builds the whole chapter of a game that is small enough for one run.
pub fn build_whole(recipe: Recipe) -> anyhow::Result<Piece> {
    let question = first_question(&Board::new(recipe.game), recipe.winner);
    let (piece, _) = build(recipe, &question, None)?;
    piece.with_context(|| format!("{}: no proof was found", recipe.game))
}

/// The piece for one question, unless no proof is found, and the nodes spent on leaves. A
/// `job` goes on from its checkpoint, and writes new ones.
pub fn build(
    recipe: Recipe,
    question: &Question,
    job: Option<&Part>,
) -> anyhow::Result<(Option<Piece>, u64)> {
    let board = &Board::new(recipe.game);
    let probe_nodes = match recipe.tier {
        TimeTier::Slow => LARGE_GAME_PROBE_NODES,
        _ => u64::MAX,
    };
    let mut builder = Builder {
        recipe,
        board,
        planner: Planner::new(board, probe_nodes),
        table: job.map_or(Ok(TranspositionTable::new()), TranspositionTable::load)?,
        job,
        spent: 0,
    };
    // With a guess and a threshold of 0, the whole question is only tried as a leaf.
    builder.or_node(question, 0.0, 0.0)?;
    let Status::Proved(root, size) = builder.or_node(question, f32::INFINITY, f32::INFINITY)?
    else {
        return Ok((None, builder.spent));
    };
    // The plans that were given up have left steps that nothing rests on.
    let mut kept = StepWriter::new();
    let (root, steps) = (kept.copy(&builder.table.steps.bytes, root), kept.bytes);
    Ok((Some(Piece { root, steps, size }), builder.spent))
}

struct Builder<'a> {
    recipe: Recipe,
    board: &'a Board,
    planner: Planner<'a>,
    table: TranspositionTable,
    job: Option<&'a Part>,
    spent: u64,
}

impl Builder<'_> {
    /// Works on a question until it is proved, or has reached the threshold.
    fn or_node(
        &mut self,
        question: &Question,
        guess: f32,
        threshold: f32,
    ) -> anyhow::Result<Status> {
        let (key, start) = (Key::of(question, Kind::Question), self.spent);
        let looks_like_leaf = guess < self.recipe.budget as f32 / LEAF_DIVISOR;
        let as_leaf = match self.table.get(key) {
            Some(Status::Open(nodes)) if nodes < threshold => None,
            Some(known) => return Ok(known),
            None if looks_like_leaf => self.try_leaf(question)?,
            None => None,
        };
        // A try that has used up its budget shows the size better than any guess.
        let wasted = (self.spent - start) as f32;
        let stake = guess.max(wasted).max(self.table.spent(key) as f32);
        let status = match as_leaf {
            Some(status) => status,
            None if wasted >= threshold => Status::Open(wasted),
            None => self.try_plans(question, stake, threshold)?,
        };
        self.table.put(key, status, self.spent - start);
        Ok(status)
    }

    /// The status of a question as a leaf, or `None` if it is beyond the budget.
    fn try_leaf(&mut self, question: &Question) -> anyhow::Result<Option<Status>> {
        let Recipe { game, budget, .. } = self.recipe;
        let claim = Obligation::at(self.board, &question.route);
        let outcome = check_leaf(game, question, &claim, budget)?;
        let before = self.spent;
        self.spent += outcome.map_or(budget, |size| size.nodes);
        let interval = CHECKPOINT_BUDGETS * budget;
        let is_due = self.spent / interval > before / interval;
        if let Some(part) = self.job.filter(|_| is_due) {
            self.table.save(part)?;
        }
        Ok(match outcome {
            Ok(size) => Some(Status::Proved(Link::OMITTED, size)),
            Err(Unproved::Refuted) => Some(Status::Failed),
            Err(Unproved::Unfinished) => None,
        })
    }

    fn try_plans(
        &mut self,
        question: &Question,
        stake: f32,
        threshold: f32,
    ) -> anyhow::Result<Status> {
        let mut plans = self.planner.by_model(question, stake);
        for plan in &mut plans {
            let known = self.table.get(Key::of(&plan.question, Kind::Plan));
            plan.size = known.map_or(plan.size, Status::nodes_left);
        }
        loop {
            plans.sort_by(|a, b| a.size.total_cmp(&b.size));
            let size = |place| plans.get(place).map_or(f32::INFINITY, |p: &Plan| p.size);
            let [best, second] = [0, 1].map(size);
            if best.is_infinite() {
                return self.try_searched_plan(question);
            } else if best >= threshold {
                return Ok(Status::Open(best));
            }
            let limit = (second * THRESHOLD_FACTOR).min(threshold);
            match self.try_plan(question, &plans[0], limit.max(best * MIN_GROWTH))? {
                proved @ Status::Proved(..) => return Ok(proved),
                status => plans[0].size = status.nodes_left(),
            }
        }
    }

    /// In a small game the solver names a move that is sure to work. In a large one that would take
    /// too long, so a question fails when all of the models' plans have.
    fn try_searched_plan(&mut self, question: &Question) -> anyhow::Result<Status> {
        let (is_small, planner) = (self.recipe.tier != TimeTier::Slow, &self.planner);
        let holds = || (planner.probe(question).0).is_some_and(|d| d.winner == question.prover());
        let plan = (is_small && holds()).then(|| planner.by_search(question).next());
        match plan.flatten() {
            Some(plan) => self.try_plan(question, &plan, f32::INFINITY),
            None => Ok(Status::Failed),
        }
    }

    /// Works on one plan. Once its cases are proved, its level is checked and written.
    fn try_plan(
        &mut self,
        question: &Question,
        plan: &Plan,
        threshold: f32,
    ) -> anyhow::Result<Status> {
        let (key, start) = (Key::of(&plan.question, Kind::Plan), self.spent);
        let status = match self.table.get(key) {
            Some(proved @ Status::Proved(..)) => proved,
            _ => self.and_node(plan, threshold)?,
        };
        self.table.put(key, status, self.spent - start);
        let Status::Proved(cases, size) = status else {
            return Ok(status);
        };
        let legs = &plan.question.route.legs[question.route.legs.len()..];
        let level = Level::new(legs, plan.cases.iter().map(|case| case.cell));
        let verdict = level.check(&Obligation::at(self.board, &question.route));
        verdict.with_context(|| format!("invalid plan \"{}\"", plan.attempt))?;
        Ok(Status::Proved(self.table.steps.legs(legs, cases), size))
    }

    /// Works on the cases of a plan, always on the one that has the most nodes left.
    fn and_node(&mut self, plan: &Plan, threshold: f32) -> anyhow::Result<Status> {
        let key = |&case| (case, Key::of(&plan.after(case), Kind::Question));
        let all: Vec<(SizedMove, Key)> = plan.cases.iter().map(key).collect();
        let (mut open, mut proved, mut total_size) =
            (all.clone(), Vec::new(), ProofSize::default());
        while !open.is_empty() {
            let error = self.error(&all);
            let nodes_left = |&(case, key): &(SizedMove, Key)| {
                (self.table.get(key)).map_or(case.size * error, Status::nodes_left)
            };
            let sizes: Vec<f32> = open.iter().map(nodes_left).collect();
            let total: f32 = sizes.iter().sum();
            if total >= threshold {
                return Ok(Status::open(total));
            }
            let place = (0..sizes.len()).max_by(|&a, &b| sizes[a].total_cmp(&sizes[b]));
            let place = place.expect("a case is open");
            let (case, size) = (open[place].0, sizes[place]);
            let limit = (threshold - (total - size)).max(size * MIN_GROWTH);
            if let Status::Proved(link, size) = self.or_node(&plan.after(case), size, limit)? {
                open.swap_remove(place);
                proved.push((case.cell, link));
                total_size = total_size + size;
            }
        }
        Ok(Status::Proved(self.table.steps.cases(proved), total_size))
    }

    /// The factor by which the cases that are begun have exceeded the usual error, and at least 1.
    /// Both sides of the ratio start at the largest leaf's budget, so a few small cases change little.
    fn error(&self, cases: &[(SizedMove, Key)]) -> f32 {
        let [mut real, mut expected] = [TimeTier::Slow.budget() as f32; 2];
        for &(case, key) in cases {
            if let Some(status) = self.table.get(key) {
                real += self.table.spent(key) as f32 + status.nodes_left();
                expected += Calibration::FITTED.usual_error * case.size;
            }
        }
        (real / expected).clamp(1.0, f32::MAX)
    }
}

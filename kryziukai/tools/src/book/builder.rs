//! Builds the proof of one claim, down to leaves that the solver proves within their budget.
//!
//! This is a proof-number search over the planner's plans, whose leaves are whole runs of the solver
//! (a two-level search, as in PN²). A claim is an OR node: one plan is enough. A plan is an AND
//! node: it needs all of its cases, each of which is a claim again. The proof number is the *size*,
//! the solver's nodes that a proof should still take. As in the solver, a call returns once that
//! has reached its *threshold*, because another plan has then become cheaper.
//!
//! ```text
//! work_on_claim(claim, threshold):
//!     if it is new and looks small: try it as a leaf
//!     while one of its candidate plans has not failed:
//!         best, second = its two smallest plans
//!         if best's size has reached the threshold: return that size
//!         work_on_plan(best, min(threshold, 2 × second's size)), and return if it is proved
//!     work_on_plan(a plan that the solver finds by search, no threshold)
//!
//! work_on_plan(plan, threshold):
//!     while a case is not proved:
//!         total = the sum of the open cases' sizes
//!         if total has reached the threshold: return it
//!         work_on_claim(the largest case, threshold - the sizes of the other cases)
//! ```
//!
//! A threshold is never set below 1.5 times the present size, so that each call does some work.
//!
//! Suppose that the best plan looks like 50,000 nodes and the second like 80,000. If the cases of
//! the best turn out to need more than 160,000, the search turns to the second. The transposition
//! table keeps what was proved, in case it comes back.
//!
//! The models can be wrong by a factor of 1,000, and are then wrong about a plan's other cases too.
//! So the guesses for the cases that are not begun grow with the error seen so far: see
//! [`Builder::observed_error`].
//!
//! The checker verifies each leaf and each level as soon as it is finished.

use super::candidates::candidates;
use super::constants::{CHECKPOINT_BUDGETS, LEAF_DIVISOR, LEAST_GROWTH, THRESHOLD_FACTOR};
use super::settings::Settings;
use super::subproof::Subproof;
use super::transpositions::{Key, Kind, Status, TranspositionTable};
use anyhow::Context;
use kryziukai_prove::plan::{
    Calibration, Case, Claim, PROBE_NODES, Plan, Planner, UNKNOWN_SIZE, check_level,
};
use kryziukai_prove::split::Part;
use kryziukai_prove::verify::{Summary, Tally, prove_and_check_leaf};
use kryziukai_rules::Board;
use kryziukai_solver::book::LEAF_BUDGET;
use kryziukai_solver::{Link, Unproved};

/// A call with this threshold returns only when its claim is proved or has failed.
const NO_THRESHOLD: f32 = f32::INFINITY;

/// What one run of the builder has made.
pub struct Built {
    /// The proof, unless every plan has failed.
    pub subproof: Option<Subproof>,
    /// The nodes that the run spent on leaves.
    pub spent: u64,
    /// Those that earlier runs had spent, up to their last checkpoint.
    pub spent_before: u64,
}

/// Builds the proof of a claim. A `job` goes on from its checkpoint, and writes new ones.
pub fn build(settings: Settings, claim: &Claim, job: Option<&Part>) -> anyhow::Result<Built> {
    let board = &Board::new(settings.game);
    // Unless the game is large, a probe may run to its end, which `work_on_searched_plan` relies on.
    let probe_nodes = if settings.is_large {
        PROBE_NODES
    } else {
        u64::MAX
    };
    let mut builder = Builder {
        settings,
        board,
        planner: Planner::new(board, probe_nodes),
        table: job.map_or(Ok(TranspositionTable::new()), TranspositionTable::load)?,
        job,
    };
    let spent_before = builder.table.total_spent;
    // Nothing tells how large the claim is. It may be a leaf, and if not, it may be huge.
    builder.try_leaf(claim)?;
    let subproof = match builder.work_on_claim(claim, UNKNOWN_SIZE, NO_THRESHOLD)? {
        Status::Proved(root, summary) => {
            let subproof = Subproof::extract(&builder.table.steps.bytes, root, summary)?;
            subproof.ensure_whole(settings, claim)?;
            Some(subproof)
        }
        Status::Failed => None,
        Status::Open(_) => unreachable!("no size reaches an infinite threshold"),
    };
    Ok(Built {
        subproof,
        spent: builder.table.total_spent - spent_before,
        spent_before,
    })
}

struct Builder<'a> {
    settings: Settings,
    board: &'a Board,
    planner: Planner<'a>,
    table: TranspositionTable,
    job: Option<&'a Part>,
}

impl Builder<'_> {
    /// Gives a new claim to the solver, and enters the outcome in the table. If the budget is not
    /// enough, the claim stays open, and the budget is the best guess at its size.
    fn try_leaf(&mut self, claim: &Claim) -> anyhow::Result<()> {
        let key = Key::of(claim, Kind::Claim);
        if self.table.get(key).is_some() {
            return Ok(());
        }
        let budget = self.settings.budget;
        let (status, nodes) =
            match prove_and_check_leaf(claim, &claim.for_checker(self.board), budget)? {
                Ok(size) => (Status::Proved(Link::LEAF, size.into()), size.nodes),
                Err(Unproved::Refuted | Unproved::GaveUp) => (Status::Failed, budget),
                Err(Unproved::Unfinished) => (Status::Open(budget as f32), budget),
            };
        self.table.put(key, status, nodes);
        self.spend(nodes)
    }

    /// Counts the nodes of one try, and writes a job's checkpoint if it is due.
    fn spend(&mut self, nodes: u64) -> anyhow::Result<()> {
        let interval = CHECKPOINT_BUDGETS * self.settings.budget;
        let spent = &mut self.table.total_spent;
        let is_due = (*spent + nodes) / interval > *spent / interval;
        *spent += nodes;
        match self.job {
            Some(part) if is_due => self.table.save(part),
            _ => Ok(()),
        }
    }

    /// The OR node. It returns when the claim is proved, has failed, or has reached the threshold.
    /// `guess` is the caller's guess at its size.
    fn work_on_claim(
        &mut self,
        claim: &Claim,
        guess: f32,
        threshold: f32,
    ) -> anyhow::Result<Status> {
        if guess < self.settings.budget as f32 / LEAF_DIVISOR {
            self.try_leaf(claim)?;
        }
        let key = Key::of(claim, Kind::Claim);
        if let Some(known) = self.table.get(key)
            && !known.is_open_below(threshold)
        {
            return Ok(known);
        }
        let spent_before = self.table.total_spent;
        let status = self.work_on_best_plans(claim, guess, threshold)?;
        let spent = self.table.total_spent - spent_before;
        self.table.put(key, status, spent);
        Ok(status)
    }

    /// The loop of the OR node, which works on whichever plan looks smallest.
    fn work_on_best_plans(
        &mut self,
        claim: &Claim,
        guess: f32,
        threshold: f32,
    ) -> anyhow::Result<Status> {
        let mut plans = candidates(&self.planner, &self.table, claim, guess);
        loop {
            // A plan that has failed has an infinite size.
            plans.retain(|(size, _)| size.is_finite());
            plans.sort_by(|(a, _), (b, _)| a.total_cmp(b));
            let second_size = plans.get(1).map_or(f32::INFINITY, |(size, _)| *size);
            let Some((best_size, best)) = plans.first_mut() else {
                return self.work_on_searched_plan(claim);
            };
            if *best_size >= threshold {
                return Ok(Status::Open(*best_size));
            }
            let plan_threshold = threshold
                .min(second_size * THRESHOLD_FACTOR)
                .max(*best_size * LEAST_GROWTH);
            match self.work_on_plan(claim, best, plan_threshold)? {
                proved @ Status::Proved(..) => return Ok(proved),
                status => *best_size = status.nodes_left(),
            }
        }
    }

    /// Proves every win, since the models plan none, and a defence whose plans have all failed. The
    /// solver names a move that is sure to work. In a large game that would take too long, so there
    /// the claim fails.
    fn work_on_searched_plan(&mut self, claim: &Claim) -> anyhow::Result<Status> {
        if self.settings.is_large || self.planner.probe(claim).outcome.is_err() {
            return Ok(Status::Failed);
        }
        let Some(plan) = self.planner.by_search(claim).next() else {
            return Ok(Status::Failed);
        };
        self.work_on_plan(claim, &plan, NO_THRESHOLD)
    }

    /// The AND node. Once the plan's cases are proved, its level is checked and written, and the
    /// status is that of `claim`. The table's entry covers the cases alone, since the prover's steps
    /// may lead from several claims to the same position.
    fn work_on_plan(
        &mut self,
        claim: &Claim,
        plan: &Plan,
        threshold: f32,
    ) -> anyhow::Result<Status> {
        let key = Key::of(&plan.before_cases, Kind::Plan);
        let spent_before = self.table.total_spent;
        let status = match self.table.get(key) {
            Some(proved @ Status::Proved(..)) => proved,
            _ => self.work_on_cases(plan, threshold)?,
        };
        let spent = self.table.total_spent - spent_before;
        self.table.put(key, status, spent);
        let Status::Proved(cases, summary) = status else {
            return Ok(status);
        };
        let steps = plan.before_cases.steps_since(claim);
        let moves = plan.cases.iter().map(|case| case.cell).collect();
        let verdict = check_level(&claim.for_checker(self.board), steps, moves);
        verdict.with_context(|| format!("invalid plan \"{}\"", plan.choice))?;
        let link = self.table.steps.leading_to(steps, cases);
        Ok(Status::Proved(link, summary))
    }

    /// The loop of the AND node. It works on the largest case first, because that one shows soonest
    /// if the plan is going to fail.
    fn work_on_cases(&mut self, plan: &Plan, threshold: f32) -> anyhow::Result<Status> {
        let with_key = |&case| (case, Key::of(&plan.after(case), Kind::Claim));
        let all: Vec<(Case, Key)> = plan.cases.iter().map(with_key).collect();
        let mut open = all.clone();
        let mut proved = Vec::new();
        let mut summary = Summary::default();
        while !open.is_empty() {
            let error = self.observed_error(&all);
            // A guess is not multiplied by the usual error, as the planner's sizes are not either,
            // and the thresholds come from those.
            let size = |&(case, key): &(Case, Key)| match self.table.get(key) {
                Some(status) => status.nodes_left(),
                None => first_guess(case) * error,
            };
            let sizes: Vec<f32> = open.iter().map(size).collect();
            let total: f32 = sizes.iter().sum();
            if total.is_infinite() {
                return Ok(Status::Failed);
            } else if total >= threshold {
                return Ok(Status::Open(total));
            }
            let largest = (0..sizes.len()).max_by(|&a, &b| sizes[a].total_cmp(&sizes[b]));
            let largest = largest.expect("a case is open");
            let (case, _) = open[largest];
            let size = sizes[largest];
            let case_threshold = (threshold - (total - size)).max(size * LEAST_GROWTH);
            let status = self.work_on_claim(&plan.after(case), size, case_threshold)?;
            if let Status::Proved(link, below) = status {
                open.swap_remove(largest);
                proved.push((case.cell, link));
                summary = summary + below;
            }
        }
        summary =
            summary + Tally::of_level(&plan.before_cases.for_checker(self.board), &proved).into();
        Ok(Status::Proved(self.table.steps.cases(proved), summary))
    }

    /// The factor by which the cases that are begun have exceeded what was expected, and at least 1.
    ///
    /// Both sides of the ratio start at the largest leaf's budget, so a few small cases change
    /// little. If a case that was expected to take 5,000 nodes needs 105,000, the factor is
    /// (15,000 + 105,000) / (15,000 + 5,000) = 6.
    fn observed_error(&self, cases: &[(Case, Key)]) -> f32 {
        let mut real = LEAF_BUDGET as f32;
        let mut expected = LEAF_BUDGET as f32;
        for &(case, key) in cases {
            if let Some(status) = self.table.get(key) {
                real += self.table.spent(key) as f32 + status.nodes_left();
                expected += Calibration::FITTED.usual_error * first_guess(case);
            }
        }
        (real / expected).clamp(1.0, f32::MAX)
    }
}

/// The size of a case that is not begun. A searched plan has no sizes, but occurs only in a game that
/// is not large, where most cases are leaves. So those cases are guessed to cost nothing, and each
/// is tried as a leaf first.
fn first_guess(case: Case) -> f32 {
    case.size.unwrap_or(0.0)
}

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
//!     while one of its candidate plans has not failed:
//!         best, second = its two smallest plans
//!         if best's size has reached the threshold: return that size
//!         work_on_plan(best, min(threshold, 1.3 × second's size)), and return if it is proved
//!     work_on_plan(a plan that the solver finds by search, no threshold)
//!
//! work_on_plan(plan, threshold):
//!     while a case is not proved:
//!         total = the sum of the open cases' sizes
//!         if total has reached the threshold: return it
//!         if a case is new and looks small: try it as a leaf
//!         else: work_on_claim(the largest case, threshold - the sizes of the other cases)
//! ```
//!
//! A threshold is never set below 1.5 times the present size, so that each call does some work.
//!
//! Suppose that the best plan looks like 50,000 nodes and the second like 80,000. If the open cases of
//! the best grow to 104,000, the plans are compared again, and the search may turn to the second. The
//! transposition table keeps what was proved, in case it comes back.
//!
//! The guesses for the cases and the plans that are not begun grow with the error seen so far: see
//! [`super::sizes`].
//!
//! The checker verifies each leaf and each level as soon as it is finished.

use super::candidates::candidates;
use super::constants::{CHECKPOINT_BUDGETS, LEAF_DIVISOR, LEAST_GROWTH, THRESHOLD_FACTOR};
use super::settings::Settings;
use super::sizes::{KeyedCase, observed_error, ranked};
use super::subproof::Subproof;
use super::transpositions::{Key, Kind, Status, TranspositionTable};
use anyhow::Context;
use kryziukai_prove::plan::{Claim, PROBE_NODES, Plan, Planner, UNKNOWN_SIZE, check_level};
use kryziukai_prove::split::Part;
use kryziukai_prove::verify::{Summary, Tally, prove_and_check_with};
use kryziukai_rules::Board;
use kryziukai_solver::book::Leaf;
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
    if builder.table.get(Key::of(claim, Kind::Claim)).is_none() {
        builder.try_leaf(claim)?;
    }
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
    fn looks_like_leaf(&self, size: f32) -> bool {
        size < self.settings.budget as f32 / LEAF_DIVISOR
    }

    /// Gives a new claim to the solver, and enters the outcome in the table. If the budget is not
    /// enough, or does not seem to be, the claim stays open, with the budget as its size. It is
    /// not tried as a leaf again.
    fn try_leaf(&mut self, claim: &Claim) -> anyhow::Result<Status> {
        let budget = self.settings.budget;
        let leaf = Leaf::stopping_early(self.settings.game);
        let checkers_claim = claim.for_checker(self.board);
        let status = match prove_and_check_with(&leaf, claim, &checkers_claim, budget)? {
            Ok(size) => Status::Proved(Link::LEAF, size.into()),
            Err(Unproved::Refuted | Unproved::GaveUp) => Status::Failed,
            Err(Unproved::Unfinished) => Status::Open(budget as f32),
        };
        let nodes = leaf.nodes().min(budget);
        self.table.put(Key::of(claim, Kind::Claim), status, nodes);
        self.spend(nodes)?;
        Ok(status)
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
        let plans = candidates(&self.planner, &self.table, claim, guess);
        loop {
            let ranked = ranked(&self.table, &plans);
            let second_size = ranked.get(1).map_or(f32::INFINITY, |&(size, _)| size);
            let Some(&(best_size, best)) = ranked.first() else {
                return self.work_on_searched_plan(claim);
            };
            if best_size >= threshold {
                return Ok(Status::Open(best_size));
            }
            let plan_threshold = threshold
                .min(second_size * THRESHOLD_FACTOR)
                .max(best_size * LEAST_GROWTH);
            if let proved @ Status::Proved(..) = self.work_on_plan(claim, best, plan_threshold)? {
                return Ok(proved);
            }
        }
    }

    /// The fallback when no plan of the models remains, as for every win. The solver names a move
    /// that is sure to work. In a large game that would take too long, so there the claim fails.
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

    /// The loop of the AND node. It first tries each case that looks like a leaf: that is cheap, and
    /// shows how wrong the guesses are before much is at stake. Then it works on the largest case,
    /// because that one shows soonest if the plan is going to fail.
    fn work_on_cases(&mut self, plan: &Plan, threshold: f32) -> anyhow::Result<Status> {
        let all = KeyedCase::all_of(plan);
        let mut open = all.clone();
        let mut proved = Vec::new();
        let mut summary = Summary::default();
        while !open.is_empty() {
            let error = observed_error(&self.table, &all);
            let size = |case: &KeyedCase| case.size(&self.table, error);
            let sizes: Vec<f32> = open.iter().map(size).collect();
            let total: f32 = sizes.iter().sum();
            if total.is_infinite() {
                return Ok(Status::Failed);
            } else if total >= threshold {
                return Ok(Status::Open(total));
            }
            let is_new_leaf = |index: usize| {
                self.table.get(open[index].key).is_none() && self.looks_like_leaf(sizes[index])
            };
            // Sizes are not negative, so they have the same order as their bits.
            let next = (0..open.len()).max_by_key(|&at| (is_new_leaf(at), sizes[at].to_bits()));
            let next = next.expect("a case is open");
            let case = open[next].case;
            let size = sizes[next];
            let status = if is_new_leaf(next) {
                self.try_leaf(&plan.after(case))?
            } else {
                let case_threshold = (threshold - (total - size)).max(size * LEAST_GROWTH);
                self.work_on_claim(&plan.after(case), size, case_threshold)?
            };
            if let Status::Proved(link, below) = status {
                open.swap_remove(next);
                proved.push((case.cell, link));
                summary = summary + below;
            }
        }
        summary =
            summary + Tally::of_level(&plan.before_cases.for_checker(self.board), &proved).into();
        Ok(Status::Proved(self.table.steps.cases(proved), summary))
    }
}

//! Chooses the plan for a cut by looking many moves ahead.
//!
//! A cut is final: its jobs may take days, and none of them can go back to another reply. But the
//! planner looks only one move ahead, and its guess for a large case can be wrong a hundredfold.
//! So each plan is *refined*: every large case is planned too, and the size of its best refined
//! plan replaces its guess. The solver does not run.
//!
//! This is a depth-first branch and bound on the AND/OR tree. The *bound* is the least refined size
//! so far. A plan is given up as soon as its cases add up to that, and is not begun if even its
//! guess is well above it.
//!
//! Suppose that three replies are guessed at 4, 5 and 20 million nodes. One of the first reply's
//! cases turns out to take 6 million, and the whole plan 9 million. The second reply comes to
//! 7 million, and is chosen. The third is never looked at.

use super::constants::{LEAST_REFINED_SIZE, LOOKAHEAD_ESTIMATED_SIZE, RIVAL_RANGE};
use crate::plan::{Plan, Planner};

/// The plan that is smallest when refined, with the refined sizes of its cases. `plans` are those of
/// [`Planner::by_model`], in its order. If each has a case without any plan, the answer is `None`.
pub fn smallest(planner: &Planner, plans: &[Plan]) -> Option<Plan> {
    smallest_below(planner, plans, f32::INFINITY)
}

fn smallest_below(planner: &Planner, plans: &[Plan], mut bound: f32) -> Option<Plan> {
    let mut best = None;
    for plan in plans {
        if size(plan) > bound * RIVAL_RANGE {
            break;
        }
        if let Some(refined) = refined_below(planner, plan, bound) {
            bound = size(&refined);
            best = Some(refined);
        }
    }
    best
}

/// The plan with refined sizes, unless they add up to `bound`.
fn refined_below(planner: &Planner, plan: &Plan, bound: f32) -> Option<Plan> {
    let mut refined = plan.clone();
    let mut total = 0.0;
    for case in &mut refined.cases {
        let guess = case.size?;
        if guess >= LEAST_REFINED_SIZE {
            let estimated_size = guess.min(LOOKAHEAD_ESTIMATED_SIZE);
            let plans = planner.by_model(&plan.after(*case), estimated_size);
            case.size = smallest_below(planner, &plans, bound - total)?.size();
        }
        total += 1.0 + case.size?;
        if total >= bound {
            return None;
        }
    }
    refined.sort_cases();
    Some(refined)
}

fn size(plan: &Plan) -> f32 {
    plan.size().expect("the models give sizes")
}

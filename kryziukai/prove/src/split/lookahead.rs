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
//! On 10×10, the claim `o holds: 5,4 6,5 6,6 5,6 7,4` gets the planner's third reply. The sizes are
//! in millions of nodes:
//!
//! | Reply | The planner's guess | Refined |
//! |---|--:|--:|
//! | 4,5 | 4.7 | 28.3 |
//! | 7,5 | 5.9 | 16.0 |
//! | 6,4 | 14.6 | 11.2 |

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

#[test]
fn a_reply_that_looks_smallest_gives_way_to_one_that_is_smaller_further_on() {
    use crate::plan::Claim;
    use kryziukai_checker::Route;
    use kryziukai_rules::{Board, Game};

    let board = Board::new(Game::new(10, 10, 5).unwrap());
    let route = "o holds: 5,4 6,5 7,5 6,4 6,3 5,6 7,4 7,3 8,5";
    let claim = Claim::at(&board, &Route::parse(board.game(), route).unwrap());
    let planner = Planner::new(&board, 0);
    let plans = planner.by_model(&claim, LOOKAHEAD_ESTIMATED_SIZE);
    let first = smallest(&planner, &plans[..1]).unwrap();
    let best = smallest(&planner, &plans).unwrap();
    assert!(size(&first) > size(&plans[0]));
    assert!(size(&best) < size(&first) / 2.0);

    // Refining changes the sizes of a plan's cases and their order, but keeps every case.
    let unrefined = plans.iter().find(|plan| plan.choice == best.choice);
    let cells = |plan: &Plan| Vec::from_iter(plan.cases.iter().map(|case| case.cell));
    let mut kept = cells(&best);
    let mut all = cells(unrefined.unwrap());
    kept.sort();
    all.sort();
    assert_eq!(kept, all);
    assert!(best.cases.is_sorted_by(|a, b| a.size >= b.size));
}

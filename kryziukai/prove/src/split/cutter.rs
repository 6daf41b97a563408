//! Chooses how to cut a part: by the planner's best plan that has not failed before.

use super::cut::{Case, Cut};
use super::part::Part;
use crate::plan::{self, Claim, PROBE_NODES, Planner};
use kryziukai_rules::Board;

/// A part that takes no more nodes than this is not cut.
const SMALL_PROOF: u64 = 20;

pub enum Choice {
    Cut(Cut),
    /// The part is too small to cut.
    Whole,
    /// The claim is false, or it is one of blocking and every likely move has failed.
    Unprovable,
}

/// The best cut that is not among the `failed` attempts.
pub fn choose(board: &Board, part: &Part, failed: Vec<String>) -> Choice {
    let planner = Planner::new(board, PROBE_NODES);
    let claim = Claim::at(board, &part.route);
    let probe = planner.probe(&claim);
    if probe.has_failed() {
        return Choice::Unprovable;
    } else if probe.outcome.is_ok() && probe.nodes <= SMALL_PROOF {
        return Choice::Whole;
    }
    let mut plans =
        (planner.by_model(&claim, part.nodes).into_iter()).chain(planner.by_search(&claim));
    let Some(plan) = plans.find(|plan| !failed.contains(&plan.attempt.to_string())) else {
        return Choice::Unprovable;
    };
    // A plan without sizes shares the part's own size out evenly.
    let even_share = part.nodes / plan.cases.len() as f32;
    let case = |case: &plan::Case| Case {
        cell: case.cell.index() as u8,
        nodes: case.size.unwrap_or(even_share),
    };
    Choice::Cut(Cut {
        attempt: plan.attempt.to_string(),
        route: plan.claim.route.to_string(),
        cases: plan.cases.iter().map(case).collect(),
        failed,
    })
}

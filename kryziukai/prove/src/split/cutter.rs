//! Chooses how to cut a part: by the planner's best plan that has not failed before.

use super::constants::SMALL_PROOF;
use super::cut::{Case, Cut};
use super::lookahead;
use super::part::Part;
use crate::plan::{self, Claim, PROBE_NODES, Plan, Planner};
use kryziukai_rules::Board;

pub enum Choice {
    Cut(Cut),
    /// The part is too small to cut.
    Whole,
    /// The claim is false, or it is one of blocking and every likely move has failed.
    Unprovable,
}

/// The best cut that is not among the `failed` choices.
pub fn choose(board: &Board, part: &Part, failed: Vec<String>, looks_ahead: bool) -> Choice {
    let planner = Planner::new(board, PROBE_NODES);
    let claim = Claim::at(board, &part.route);
    let probe = planner.probe(&claim);
    if probe.has_failed() {
        return Choice::Unprovable;
    } else if probe.outcome.is_ok() && probe.nodes <= SMALL_PROOF {
        return Choice::Whole;
    }
    let is_untried = |plan: &Plan| !failed.contains(&plan.choice.to_string());
    let mut plans = planner.by_model(&claim, part.size);
    plans.retain(is_untried);
    let refined = match looks_ahead && plans.len() > 1 {
        true => lookahead::smallest(&planner, plans.clone()),
        false => None,
    };
    let modelled = refined.or(plans.into_iter().next());
    let Some(plan) = modelled.or_else(|| planner.by_search(&claim).find(is_untried)) else {
        return Choice::Unprovable;
    };
    // A plan without sizes shares the part's own size out evenly.
    let even_share = part.size / plan.cases.len() as f32;
    let case = |case: &plan::Case| Case {
        cell: case.cell.index() as u8,
        size: case.size.unwrap_or(even_share),
    };
    Choice::Cut(Cut {
        choice: plan.choice.to_string(),
        route: plan.before_cases.route.to_string(),
        cases: plan.cases.iter().map(case).collect(),
        failed,
    })
}

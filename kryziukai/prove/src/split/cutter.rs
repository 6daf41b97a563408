//! Chooses how to cut a part: by the planner's best plan that has not failed before.

use super::cut::{Case, Cut};
use super::part::Part;
use crate::plan::{Planner, Question};
use kryziukai_rules::Board;
use kryziukai_solver::SizedMove;

/// The solver's nodes on a part before it is cut.
const PROBE_NODES: u64 = 2_000;
/// A part that takes no more nodes than this is not cut.
const SMALL_PROOF: u64 = 20;

pub enum Choice {
    Cut(Cut),
    /// The part is too small to cut.
    Whole,
    /// The claim is false, or it is one of blocking and every likely move has failed.
    Hopeless,
}

/// The best cut that is not among the `failed` attempts.
pub fn choose(board: &Board, part: &Part, failed: Vec<String>) -> Choice {
    let (planner, question) = (
        Planner::new(board, PROBE_NODES),
        Question::at(board, &part.route),
    );
    match planner.probe(&question) {
        (Some(decision), _) if decision.winner != question.prover() => return Choice::Hopeless,
        (Some(_), ..=SMALL_PROOF) => return Choice::Whole,
        _ => {}
    }
    let mut plans =
        (planner.by_model(&question, part.nodes).into_iter()).chain(planner.by_search(&question));
    let Some(plan) = plans.find(|plan| !failed.contains(&plan.attempt.to_string())) else {
        return Choice::Hopeless;
    };
    // A plan without sizes shares the part's own size out evenly.
    let share = (plan.size == 0.0).then(|| part.nodes / plan.cases.len() as f32);
    let case = |case: &SizedMove| Case {
        cell: case.cell.index() as u8,
        nodes: share.unwrap_or(case.size),
    };
    Choice::Cut(Cut {
        attempt: plan.attempt.to_string(),
        route: plan.question.route.to_string(),
        cases: plan.cases.iter().map(case).collect(),
        failed,
    })
}

//! The plans among which the builder chooses at one claim.
//!
//! Every reply is looked up in the table (an enhanced transposition cutoff). If another order of
//! moves has proved the position after one, nothing has to be planned. A plan that is begun stays a
//! candidate, even if the planner no longer names it: the engine searches longer on a later visit,
//! and may then prefer another reply. The lookup misses a plan that gives up the defender's own lines or
//! sets pairs aside, since its entry is for a later position.

use super::transpositions::{Key, Kind, Status, TranspositionTable};
use kryziukai_checker::RouteStep;
use kryziukai_prove::plan::{Claim, Plan, Planner};
use kryziukai_rules::Cell;
use kryziukai_solver::Role;

/// The plans for a claim that the caller guesses at `guess` nodes.
pub fn candidates(
    planner: &Planner,
    table: &TranspositionTable,
    claim: &Claim,
    guess: f32,
) -> Vec<Plan> {
    let begun = begun_replies(table, claim);
    let is_proved = |(_, status): &(Cell, Status)| matches!(status, Status::Proved(..));
    let mut plans = Vec::new();
    if !begun.iter().any(is_proved) {
        // The proof is hardly smaller than what has been spent on it without success.
        let spent = table.spent(Key::of(claim, Kind::Claim)) as f32;
        plans = planner.by_model(claim, guess.max(spent));
    }
    for (reply, _) in begun {
        let step = RouteStep::Move(reply);
        let is_named = |plan: &Plan| plan.choice.steps.last() == Some(&step);
        if !plans.iter().any(is_named) {
            plans.extend(planner.for_reply(claim, reply));
        }
    }
    plans
}

/// Each of the defender's replies that leads to a position in the table, with its status there.
fn begun_replies(table: &TranspositionTable, claim: &Claim) -> Vec<(Cell, Status)> {
    if claim.prover() == Role::Attacker || !claim.is_provers_turn() {
        return Vec::new();
    }
    let with_status = |reply| {
        let after = claim.after(RouteStep::Move(reply));
        Some((reply, table.get(Key::of(&after, Kind::Plan))?))
    };
    let replies = claim.position.cells().iter();
    replies.filter_map(with_status).collect()
}

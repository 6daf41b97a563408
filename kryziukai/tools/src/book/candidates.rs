//! The plans among which the builder chooses at one claim, and the size of each.
//!
//! Every reply is looked up in the table (an enhanced transposition cutoff). If another order of
//! moves has proved the position after one, nothing has to be planned. A plan that is begun stays a
//! candidate, even if the planner no longer names it: the engine searches longer on a later visit,
//! and may then prefer another reply.

use super::transpositions::{Key, Kind, Status, TranspositionTable};
use kryziukai_checker::RouteStep;
use kryziukai_prove::plan::{Claim, Plan, Planner};
use kryziukai_solver::Role;

/// The plans for a claim that the caller guesses at `guess` nodes, each with the nodes that it should
/// still take.
pub fn candidates(
    planner: &Planner,
    table: &TranspositionTable,
    claim: &Claim,
    guess: f32,
) -> Vec<(f32, Plan)> {
    let status = |plan: &Plan| table.get(Key::of(&plan.before_cases, Kind::Plan));
    let is_proved = |plan: &Plan| matches!(status(plan), Some(Status::Proved(..)));
    let mut begun = begun_plans(planner, table, claim);
    let mut plans = Vec::new();
    if !begun.iter().any(is_proved) {
        // The proof is hardly smaller than what has been spent on it without success.
        let spent = table.spent(Key::of(claim, Kind::Claim)) as f32;
        plans = planner.by_model(claim, guess.max(spent));
    }
    begun.retain(|old| plans.iter().all(|new| new.choice != old.choice));
    let with_size = |plan: Plan| {
        let size = status(&plan).map(Status::nodes_left).or(plan.size());
        (size.expect("the models give sizes"), plan)
    };
    plans.into_iter().chain(begun).map(with_size).collect()
}

/// A plan for each of the defender's replies that leads to a position in the table.
fn begun_plans(planner: &Planner, table: &TranspositionTable, claim: &Claim) -> Vec<Plan> {
    if claim.prover() == Role::Attacker || !claim.is_provers_turn() {
        return Vec::new();
    }
    let is_begun = |&reply: &_| {
        let after = claim.after(RouteStep::Move(reply));
        table.get(Key::of(&after, Kind::Plan)).is_some()
    };
    let replies = claim.position.cells().iter().filter(is_begun);
    let plans = replies.filter_map(|reply| planner.for_reply(claim, reply));
    plans.collect()
}

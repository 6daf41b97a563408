//! The candidate plans of one claim of (9,9,5), as the transposition table changes them.

use crate::book::candidates::candidates;
use crate::book::transpositions::{Key, Kind, Status, TranspositionTable};
use kryziukai_checker::Route;
use kryziukai_prove::plan::{Claim, Planner};
use kryziukai_prove::verify::Summary;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::Link;
use kryziukai_solver::book::LEAF_BUDGET;

const CLAIM: &str = "o holds: 4,2 5,5 5,2 6,5 8,1";
/// A reply to it that the planner does not name.
const CORNER: &str = "o holds: 4,2 5,5 5,2 6,5 8,1 1,9";
/// The same position by another order of moves.
const TRANSPOSED: &str = "o holds: 8,1 1,9 4,2 5,5 5,2 6,5";

/// The size and the route of each candidate, if the table has this one entry.
fn candidates_with(route: &str, kind: Kind, status: Status, spent: u64) -> Vec<(f32, String)> {
    let board = Board::new(Game::new(9, 9, 5).unwrap());
    let claim = |route| Claim::at(&board, &Route::parse(board.game(), route).unwrap());
    let mut table = TranspositionTable::new();
    table.put(Key::of(&claim(route), kind), status, spent);
    let planner = Planner::new(&board, 0);
    let plans = candidates(&planner, &table, &claim(CLAIM), 0.0, LEAF_BUDGET).into_iter();
    let named = plans.map(|(size, plan)| (size, plan.choice.to_string()));
    named.collect()
}

#[test]
fn a_reply_that_is_proved_by_another_order_of_moves_is_the_only_candidate() {
    let proved = Status::Proved(Link::LEAF, Summary::default());
    let found = candidates_with(TRANSPOSED, Kind::Plan, proved, 0);
    assert_eq!(found, [(0.0, CORNER.to_owned())]);
}

#[test]
fn a_plan_that_is_begun_stays_beside_the_planners() {
    let mut found = candidates_with(CORNER, Kind::Plan, Status::Open(7.0), 0);
    assert_eq!(found.pop(), Some((7.0, CORNER.to_owned())));
    assert!(!found.is_empty() && found.iter().all(|(_, route)| route != CORNER));
}

#[test]
fn no_plan_looks_small_after_its_claim_has_failed_as_a_leaf() {
    let least_size = |spent| candidates_with(CLAIM, Kind::Claim, Status::Open(1.0), spent)[0].0;
    assert!(least_size(0) < 3_000.0, "{}", least_size(0));
    // A plan's size also counts a node for each case, and those are not scaled.
    let raised = least_size(LEAF_BUDGET);
    assert!((4_000.0..=7_500.0).contains(&raised), "{raised}");
}

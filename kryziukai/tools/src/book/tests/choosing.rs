//! The candidate plans of one claim of (9,9,5), as the transposition table changes them.

use crate::book::candidates::candidates;
use crate::book::constants::MOST_SHARED_ERROR;
use crate::book::sizes::{KeyedCase, ranked};
use crate::book::transpositions::{Key, Kind, Status, TranspositionTable};
use kryziukai_checker::Route;
use kryziukai_prove::plan::{Claim, Planner};
use kryziukai_prove::verify::Summary;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::Link;

const CLAIM: &str = "o holds: 4,2 5,5 5,2 6,5 8,1";
/// A reply to it that the planner does not name.
const CORNER: &str = "o holds: 4,2 5,5 5,2 6,5 8,1 1,9";
/// The same position by another order of moves.
const TRANSPOSED: &str = "o holds: 8,1 1,9 4,2 5,5 5,2 6,5";

/// The size and the route of each candidate, if the table has only the plan at the end of `route`.
fn candidates_with(route: &str, status: Status) -> Vec<(f32, String)> {
    let board = Board::new(Game::new(9, 9, 5).unwrap());
    let claim = |route| Claim::at(&board, &Route::parse(board.game(), route).unwrap());
    let mut table = TranspositionTable::new();
    table.put(Key::of(&claim(route), Kind::Plan), status, 0);
    let planner = Planner::new(&board, 0);
    let plans = candidates(&planner, &table, &claim(CLAIM), 0.0);
    let ranked = ranked(&table, &plans).into_iter();
    let named = ranked.map(|(size, plan)| (size, plan.choice.to_string()));
    named.collect()
}

#[test]
fn a_reply_that_is_proved_by_another_order_of_moves_is_the_only_candidate() {
    let proved = Status::Proved(Link::LEAF, Summary::default());
    let found = candidates_with(TRANSPOSED, proved);
    assert_eq!(found, [(0.0, CORNER.to_owned())]);
}

#[test]
fn a_plan_that_is_begun_stays_beside_the_planners() {
    let mut found = candidates_with(CORNER, Status::Open(1e9));
    assert_eq!(found.pop(), Some((1e9, CORNER.to_owned())));
    assert!(!found.is_empty() && found.iter().all(|(_, route)| route != CORNER));
}

#[test]
fn a_plan_that_has_failed_is_left_out() {
    let found = candidates_with(CORNER, Status::Failed);
    assert!(!found.is_empty() && found.iter().all(|(_, route)| route != CORNER));
}

/// The size of a plan that is not begun, as a multiple of its guess, after the largest case of another
/// plan has taken `spent` nodes.
fn growth_of_a_guess_after(spent: u64) -> f32 {
    let board = Board::new(Game::new(9, 9, 5).unwrap());
    let claim = Claim::at(&board, &Route::parse(board.game(), CLAIM).unwrap());
    let plans = Planner::new(&board, 0).by_model(&claim, 0.0);
    let begun = &plans[0];
    let mut table = TranspositionTable::new();
    let proved = Status::Proved(Link::LEAF, Summary::default());
    table.put(KeyedCase::all_of(begun)[0].key, proved, spent);
    let key = Key::of(&begun.before_cases, Kind::Plan);
    table.put(key, Status::Open(1.0), spent);
    let ranked = ranked(&table, &plans);
    assert_eq!(ranked[0].0, 1.0);
    let (size, other) = ranked[1];
    size / other.size().unwrap()
}

#[test]
fn the_error_of_a_begun_plan_raises_the_guesses_for_the_others() {
    assert_eq!(growth_of_a_guess_after(0), 1.0);
    let growth = growth_of_a_guess_after(100_000);
    assert!((2.0..8.0).contains(&growth), "{growth}");
    assert_eq!(growth_of_a_guess_after(1_000_000_000), MOST_SHARED_ERROR);
}

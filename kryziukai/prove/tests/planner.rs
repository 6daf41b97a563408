//! The planner's choice of replies, in positions that its models misjudge.

use kryziukai_checker::{Route, RouteStep};
use kryziukai_prove::plan::{Claim, Plan, Planner};
use kryziukai_rules::Board;
use kryziukai_rules::notation::parse_game;
use kryziukai_solver::{Log, Role, Solver, limits::Limits};

fn reply_of(plan: &Plan) -> String {
    match plan.choice.steps.last() {
        Some(RouteStep::Move(cell)) => cell.to_string(),
        step => panic!("{step:?}"),
    }
}

/// o's claim after these moves.
fn claim(board: &Board, moves: &str) -> Claim {
    let route = Route::parse(board.game(), &format!("o holds: {moves}")).unwrap();
    Claim::at(board, &route)
}

/// The planner's replies, for a claim of this estimated size.
fn planned(game: &str, moves: &str, estimated_size: f32) -> Vec<String> {
    let board = Board::new(parse_game(game).unwrap());
    let plans = Planner::new(&board, 0).by_model(&claim(&board, moves), estimated_size);
    plans.iter().map(reply_of).collect()
}

/// The models' replies.
fn likely(game: &str, moves: &str) -> Vec<String> {
    let board = Board::new(parse_game(game).unwrap());
    let models = Solver::new(board.game(), 0, 1, Log::discarding());
    let replies = models.likely_replies(&claim(&board, moves).position);
    replies.iter().map(|reply| reply.cell.to_string()).collect()
}

#[test]
fn a_reply_that_loses_to_a_series_of_threats_gets_no_plan() {
    let moves = "5,5 6,5 6,4 5,4 4,6 7,3 7,6 5,6 7,5 7,4 4,7 5,3 8,3 4,5 7,7";
    let lost = "6,7".to_owned();
    let board = Board::new(parse_game("10 9 5").unwrap());
    let after = claim(&board, &format!("{moves} {lost}")).position;
    let solver = Solver::new(board.game(), 1 << 20, 1, Log::discarding());
    let decision = solver.decide_by_dfpn(&after, &Limits::nodes(100_000));
    assert_eq!(decision.unwrap().winner, Role::Attacker);
    assert!(likely("10 9 5", moves).contains(&lost));
    let planned = planned("10 9 5", moves, 100_000.0);
    assert!(!planned.is_empty() && !planned.contains(&lost));
}

#[test]
fn the_engine_adds_a_reply_that_the_models_omit() {
    let moves = "5,3 5,5 8,5 4,6 4,7";
    assert!(!likely("10 9 5", moves).contains(&"3,5".to_owned()));
    assert_eq!(planned("10 9 5", moves, 100_000.0)[0], "3,5");
}

#[test]
fn a_larger_claim_gets_a_search_that_sees_a_distant_loss() {
    let moves = "5,4 6,5 4,5 3,6 6,6 4,7 5,6";
    let lost = "5,5".to_owned();
    assert!(planned("10 10 5", moves, 0.0).contains(&lost));
    let careful = planned("10 10 5", moves, 3_000_000.0);
    assert!(!careful.is_empty() && !careful.contains(&lost));
}

#[test]
fn the_defender_keeps_a_win_that_the_engine_has_found() {
    let moves = "5,4 5,5 6,5 7,6 4,6 6,6 5,6 7,7 4,4";
    let reply = &planned("10 10 5", moves, 0.0)[0];
    let board = Board::new(parse_game("10 10 5").unwrap());
    let route = Route::parse(board.game(), &format!("o wins: {moves} {reply}")).unwrap();
    let after = Claim::at(&board, &route).position;
    let solver = Solver::new(board.game(), 16 << 20, 1, Log::discarding());
    let decision = solver.decide_by_dfpn(&after, &Limits::nodes(100_000));
    assert_eq!(decision.unwrap().winner, Role::Attacker);
}

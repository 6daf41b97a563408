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

/// The claim after these moves, the models' replies to it, and the planner's.
fn replies(moves: &str) -> (Claim, Vec<String>, Vec<String>) {
    let board = Board::new(parse_game("10 9 5").unwrap());
    let route = Route::parse(board.game(), &format!("o holds: {moves}")).unwrap();
    let claim = Claim::at(&board, &route);
    let models = Solver::new(board.game(), 0, 1, Log::discarding());
    let likely = models.likely_replies(&claim.position).into_iter();
    let plans = Planner::new(&board, 0).by_model(&claim, 100_000.0);
    let planned = plans.iter().map(reply_of);
    let likely = likely.map(|reply| reply.cell.to_string()).collect();
    (claim, likely, planned.collect())
}

#[test]
fn a_reply_that_loses_to_a_series_of_threats_gets_no_plan() {
    let moves = "5,5 6,5 6,4 5,4 4,6 7,3 7,6 5,6 7,5 7,4 4,7 5,3 8,3 4,5 7,7";
    let (claim, likely, planned) = replies(moves);
    let game = parse_game("10 9 5").unwrap();
    let lost = "6,7".to_owned();
    let after = claim.position.after(game.cell(5, 6).unwrap());
    let solver = Solver::new(game, 1 << 20, 1, Log::discarding());
    let decision = solver.decide_by_dfpn(&after, &Limits::nodes(100_000));
    assert_eq!(decision.unwrap().winner, Role::Attacker);
    assert!(likely.contains(&lost), "{likely:?}");
    assert!(!planned.is_empty() && !planned.contains(&lost));
}

#[test]
fn the_engine_adds_a_reply_that_the_models_omit() {
    let (_, likely, planned) = replies("5,3 5,5 8,5 4,6 4,7");
    assert!(!likely.contains(&"3,5".to_owned()), "{likely:?}");
    assert_eq!(planned[0], "3,5");
}

/// The planner's replies on 10×10, for a claim of this estimated size.
fn replies_on_10x10(moves: &str, estimated_size: f32) -> Vec<String> {
    let board = Board::new(parse_game("10 10 5").unwrap());
    let route = Route::parse(board.game(), &format!("o holds: {moves}")).unwrap();
    let plans = Planner::new(&board, 0).by_model(&Claim::at(&board, &route), estimated_size);
    plans.iter().map(reply_of).collect()
}

#[test]
fn a_larger_claim_gets_a_search_that_sees_a_distant_loss() {
    let moves = "5,4 6,5 4,5 3,6 6,6 4,7 5,6";
    let lost = "5,5".to_owned();
    assert!(replies_on_10x10(moves, 0.0).contains(&lost));
    let careful = replies_on_10x10(moves, 3_000_000.0);
    assert!(!careful.is_empty() && !careful.contains(&lost));
}

#[test]
fn the_defender_keeps_a_win_that_the_engine_has_found() {
    let moves = "5,4 5,5 6,5 7,6 4,6 6,6 5,6 7,7 4,4";
    let reply = &replies_on_10x10(moves, 0.0)[0];
    let board = Board::new(parse_game("10 10 5").unwrap());
    let route = Route::parse(board.game(), &format!("o wins: {moves} {reply}")).unwrap();
    let after = Claim::at(&board, &route).position;
    let solver = Solver::new(board.game(), 16 << 20, 1, Log::discarding());
    let decision = solver.decide_by_dfpn(&after, &Limits::nodes(100_000));
    assert_eq!(decision.unwrap().winner, Role::Attacker);
}

//! The planner's choice of replies, in positions of (10,9,5) that its models misjudge.

use kryziukai_checker::{Leg, Route};
use kryziukai_prove::plan::{Planner, Question};
use kryziukai_rules::Board;
use kryziukai_rules::notation::parse_game;
use kryziukai_solver::{Log, Role, Solver, limits::Limits};

/// The question after these moves, the models' replies to it, and the planner's.
fn replies(moves: &str) -> (Question, Vec<String>, Vec<String>) {
    let board = Board::new(parse_game("10 9 5").unwrap());
    let route = Route::parse(board.game(), &format!("o holds: {moves}")).unwrap();
    let question = Question::at(&board, &route);
    let models = Solver::new(board.game(), 0, 1, Log::discarding());
    let likely = models.likely_replies(&question.position).into_iter();
    let plans = Planner::new(&board, 0).by_model(&question, 100_000.0);
    let planned = plans.iter().map(|plan| match plan.attempt.legs.last() {
        Some(Leg::Move(cell)) => cell.to_string(),
        leg => panic!("{leg:?}"),
    });
    let likely = likely.map(|reply| reply.cell.to_string()).collect();
    (question, likely, planned.collect())
}

#[test]
fn a_reply_that_loses_to_a_series_of_threats_gets_no_plan() {
    let moves = "5,5 6,5 6,4 5,4 4,6 7,3 7,6 5,6 7,5 7,4 4,7 5,3 8,3 4,5 7,7";
    let (question, likely, planned) = replies(moves);
    let (game, lost) = (parse_game("10 9 5").unwrap(), "6,7".to_owned());
    let after = question.position.after(game.cell(5, 6).unwrap());
    let solver = Solver::new(game, 1 << 20, 1, Log::discarding());
    let decision = solver.decide_by_dfpn(&after, &Limits::nodes(100_000));
    assert_eq!(decision.unwrap().winner, Role::Attacker);
    assert!(likely.contains(&lost), "{likely:?}");
    assert!(!planned.is_empty() && !planned.contains(&lost));
}

#[test]
fn the_engine_adds_a_reply_that_the_models_rate_low() {
    let (_, likely, planned) = replies("5,5 6,5 6,4 5,4 4,6 7,3 7,6 4,5 6,6");
    assert_eq!(likely[0], "3,6");
    assert!(planned.contains(&"5,6".to_owned()), "{planned:?}");
}

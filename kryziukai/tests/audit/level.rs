//! The level that the ladder gives a program.

use crate::{PATIENT, audit, pupil, report, text};
use kryziukai_rules::Outcome;
use kryziukai_rules::notation::{parse_game, parse_moves};
use serde_json::json;

trials![
    stronger_players_get_higher_levels_on_10x10,
    a_level_is_the_same_at_any_concurrency,
    the_text_names_the_next_opponent_and_a_lost_game,
    losing_as_o_on_a_won_board_costs_no_level,
    a_level_that_ran_out_of_time_is_not_confirmed,
];

fn level(arguments: &str, player: &str) -> u64 {
    let report = report(audit(&format!("{arguments} {PATIENT}"), player));
    assert_eq!(report["level_confirmed"], true, "{report}");
    assert_eq!(report["level"], report["boards"][0]["level"]);
    report["level"].as_u64().unwrap()
}

fn stronger_players_get_higher_levels_on_10x10() {
    let players = [
        "first-free",
        &pupil::command("blocks"),
        &pupil::command("greedy"),
        "engine:nodes=1000",
    ];
    let levels = players.map(|player| level("10 10 5", player));
    assert_eq!(levels[..2], [1, 2]);
    assert!(levels.is_sorted_by(|a, b| a < b), "{levels:?}");
}

fn a_level_is_the_same_at_any_concurrency() {
    let [one, four] = [1, 4].map(|concurrency| {
        let arguments = format!("10 10 5 --concurrency {concurrency} {PATIENT}");
        let report = report(audit(&arguments, &pupil::command("greedy")));
        assert!(report["lost_to_next"]["moves"].is_array(), "{report}");
        json!([report["level"], report["lost_to_next"]])
    });
    assert_eq!(one, four);
}

fn the_text_names_the_next_opponent_and_a_lost_game() {
    let printed = text(audit(&format!("10 10 5 {PATIENT}"), "first-free"));
    for part in [
        "Level 1 of 8 on (10,10,5): it holds its own against level:1, ",
        "Next, practise against level:2, which only wins and blocks (won 0, drew 0, lost 4).",
    ] {
        assert!(printed.contains(part), "{printed}");
    }
    let (ending, command) = printed.split_once(":\n  kryziukai review ").unwrap();
    let (game, moves) = command.trim().split_once(" --moves ").unwrap();
    let game = parse_game(game).unwrap();
    let board = parse_moves(game, moves.trim_matches('"')).unwrap();
    assert_eq!(board.outcome(), Some(Outcome::Won(!board.to_move())));
    assert!(ending.ends_with(&format!("it lost as {}", board.to_move())));
}

/// The player wins as x. As o it loses to the top of the ladder, as any player must.
fn losing_as_o_on_a_won_board_costs_no_level() {
    let report = report(audit("6 6 3 --nodes 200 --budget-s 10", "engine"));
    assert_eq!([&report["value"], &report["verdict"]], ["win", "undecided"]);
    assert_eq!(report["level"], 8, "{report}");
}

fn a_level_that_ran_out_of_time_is_not_confirmed() {
    let printed = text(audit("10 10 5 --budget-s 1 --margin-ms 100000", "engine"));
    assert!(printed.contains("That is not confirmed"), "{printed}");
    let verdict = printed.lines().nth(1).unwrap();
    assert!(verdict.starts_with("Verdict: undecided"), "{printed}");
    assert!(verdict.contains("--budget-s"), "{printed}");
}

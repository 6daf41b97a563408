//! A match whose games only repeat stops early, and gives advice that can be followed.

use crate::support::{PROGRAM, contest, summary};
use serde_json::{Value, json};
use std::process::Command;

const TWINS: [&str; 2] = ["first-free"; 2];

fn text(mut contest: Command) -> String {
    let output = contest.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn length(summary: &Value) -> Value {
    json!([summary["games"], summary["stopped_on_repeats"]])
}

#[test]
fn a_match_stops_on_repeats_unless_its_length_is_given() {
    let played = |options, players| length(&summary(contest(options, players)));
    assert_eq!(played("3 3 3 --nodes 1", TWINS), json!([10, true]));
    assert_eq!(
        played("3 3 3 --nodes 1 --games 30", TWINS),
        json!([30, false])
    );
    let varied = played("5 5 4 --nodes 1 --seed 1", ["random"; 2]);
    assert_eq!(varied, json!([100, false]));
    assert!(text(contest("3 3 3 --nodes 1", TWINS)).contains("stopped early"));
}

#[test]
fn it_stops_after_the_same_game_at_any_concurrency() {
    let shown = |concurrency| {
        let arguments = format!("3 3 3 --nodes 1 --seed 1 --show --concurrency {concurrency}");
        let text = text(contest(&arguments, ["medium", "first-free"]));
        assert!(text.contains("stopped early"), "{text}");
        text.split_once("Slowest").unwrap().0.to_owned()
    };
    assert_eq!(shown(1), shown(16));
}

#[test]
fn only_what_works_is_recommended() {
    let plain = format!("\"{PROGRAM}\" --nodes 1");
    let with_moves = format!("{plain} --moves {{moves}}");
    let advice = |options: &str, player| {
        let text = text(contest(
            &format!("{options} --nodes 1"),
            [player, "first-free"],
        ));
        let (_, advice) = text.split_once("Most are repeats").unwrap();
        ["--openings 2", "--also", "audit"].map(|remedy| advice.contains(remedy))
    };
    assert_eq!(advice("3 3 3", &plain), [false, true, true]);
    assert_eq!(advice("3 3 3", &with_moves), [true, true, true]);
    assert_eq!(advice("3 3 3 --sprt", "first-free"), [true, false, false]);
    assert_eq!(advice("3 3 1", "first-free"), [false, true, false]);
    let arguments = "3 3 3 --nodes 1 --games 6 --seed 1 --openings 2";
    let followed = summary(contest(arguments, [&with_moves, "first-free"]));
    assert_eq!(followed["distinct_games"], 6);
}

#[test]
fn in_a_round_robin_a_short_match_counts_as_much_as_a_long_one() {
    let three = || {
        contest(
            "5 5 4 --nodes 100 --seed 1 --player random",
            ["engine", "first-free"],
        )
    };
    let table = summary(three());
    let matches = table["matches"].as_array().unwrap();
    let lengths = Value::from_iter(matches.iter().map(length));
    assert_eq!(lengths, json!([[100, false], [100, false], [10, true]]));
    let score = |summary: &Value| summary["score"].as_f64().unwrap();
    let standings = table["standings"].as_array().unwrap();
    let row = standings.iter().find(|row| row["player"] == "first-free");
    let mean = 1.0 - (score(&matches[1]) + score(&matches[2])) / 2.0;
    assert!((score(row.unwrap()) - mean).abs() < 1e-9, "{table}");
    assert!(text(three()).contains("only repeated: 1 of 3"));
}

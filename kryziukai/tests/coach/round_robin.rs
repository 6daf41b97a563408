//! Matches of more than two players, on several boards, from listed openings and with repeats.

use crate::{json, program, refusal, text};
use serde_json::{Value, json};

const THREE: &str = "--player first-free --player engine --player easy --nodes 2000 --seed 1";
const TWINS: &str = "match 3 3 3 --player first-free --player first-free --nodes 1";

#[test]
fn everybody_meets_everybody_on_every_board() {
    let arguments = format!("match 6 6 4 --also 7,7,5 --games 4 {THREE}");
    let table = json(program(&arguments, &[]));
    let standings = table["standings"].as_array().unwrap();
    let column = |key| Value::from_iter(standings.iter().map(|row| row[key].clone()));
    assert_eq!(column("player"), json!(["engine", "easy", "first-free"]));
    assert_eq!(
        (&table["games"], column("games")),
        (&json!(24), json!([16, 16, 16]))
    );
    let against = |a: usize, b: usize| standings[a]["against"][b].as_f64();
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        assert_eq!(against(a, b).unwrap() + against(b, a).unwrap(), 8.0);
        assert!(against(a, b) > against(b, a) && against(a, a).is_none());
    }
    assert!(text(program(&arguments, &[])).contains("v 1    v 2    v 3  Player"));
}

#[test]
fn a_round_robin_is_played_round_by_round() {
    let shown = text(program(
        &format!("match 3 3 3 --also 4,4,3 --games 4 --show {THREE}"),
        &[],
    ));
    let numbers = shown.lines().filter_map(|line| line.strip_prefix("Game "));
    let numbers: String = numbers.map(|rest| &rest[..1]).collect();
    assert_eq!(numbers, "12".repeat(6) + &"34".repeat(6));
}

#[test]
fn the_table_shows_points_that_came_from_forfeits() {
    let players = ["--player", "echo junk", "--player", "echo more junk"];
    let table = text(program(
        "match 3 3 3 --games 2 --nodes 1 --player random",
        &players,
    ));
    assert!(table.contains("Losses Forfeits"), "{table}");
    let row = table
        .lines()
        .find(|row| row.ends_with("  echo junk"))
        .unwrap();
    let columns = Vec::from_iter(row.split_whitespace());
    assert_eq!(columns[..7], ["2", "1.0", "25.0%", "1", "0", "3", "3"]);
}

#[test]
fn repeats_do_not_narrow_the_interval() {
    let [two, forty] = [2, 40].map(|games| json(program(&format!("{TWINS} --games {games}"), &[])));
    assert_eq!(forty["distinct_games"], 2);
    assert_eq!(forty["score_interval"], two["score_interval"]);
    assert!(text(program(TWINS, &[])).contains("Distinct games: 2 of 10. Most are repeats"));
}

#[test]
fn a_sequential_test_gives_up_on_repeats() {
    let summary = json(program(TWINS, &["--sprt"]));
    assert_eq!(
        [&summary["games"], &summary["sprt"]["accepted"]],
        [&json!(202), &json!(null)]
    );
}

#[test]
fn each_listed_opening_is_played_with_both_marks() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, "2,2 3,3\n3,1\n").unwrap();
    let shown = text(program(TWINS, &["--show", "--openings-file", path]));
    let games = ["\n2,2 3,3 1,1 ", "\n3,1 1,1 ", "Games: 4 "];
    assert_eq!(games.map(|start| shown.matches(start).count()), [2, 2, 1]);
    let message = refusal(program(
        "match 3 3 3 --player easy --player ./mine --openings-file",
        &[path],
    ));
    assert!(message.contains("cannot be given an opening"), "{message}");
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_memory_cap_fewer_games_are_played_at_once() {
    let script = "ulimit -v 300000; exec \"$0\" match 9 9 5 --player engine --player engine \
                  --nodes 100 --games 16 --concurrency 8";
    let output = assert_cmd::Command::new("sh")
        .args(["-c", script, crate::PROGRAM])
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Games: 16 "));
    assert!(String::from_utf8_lossy(&output.stderr).contains("too little memory for 8 games"));
}

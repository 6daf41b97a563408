//! Matches between players who keep the rules.

use crate::support::{PROGRAM, assert_refuses, contest, program, summary};
use serde_json::{Value, json};
use std::fs;

/// The records of a match, in the order of its games.
fn records(arguments: &str, players: [&str; 2]) -> Vec<Value> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = contest(arguments, players);
    command.arg("--record").arg(file.path());
    summary(command);
    let text = fs::read_to_string(file).unwrap();
    let mut records: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    records.sort_by_key(|record| record["game"].as_u64());
    records
}

#[test]
fn marks_alternate() {
    // Between two who take the first free cell, x completes a diagonal.
    let summary = summary(contest("3 3 3 --games 5", ["first-free"; 2]));
    let counts = ["games", "wins", "draws", "losses", "forfeits"].map(|key| &summary[key]);
    assert_eq!(counts, [5, 3, 0, 2, 0]);
    assert_eq!(summary["pairs"], json!([0, 0, 2, 0, 0]));
}

#[test]
fn the_summary_for_people_has_the_game_and_the_figures() {
    let output = contest("3 3 3 --games 2 --show", ["first-free"; 2])
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for expected in [
        "Game 2: B is x, A is o\n1,1 2,1 3,1 1,2 2,2 3,2 1,3\n\nx o x\no x o\nx . .\n\nx wins\n",
        "Games: 2  Wins: 1  Draws: 0  Losses: 1  Forfeits: 0\n",
        "1000 ms a move with a margin of 100 ms\n",
        "Score: 50.0% for A (a rating needs at least 20 distinct games)\nSlowest",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn with_enough_pairs_there_is_a_finite_rating() {
    for (players, rating) in [
        (["random", "random"], ", 95% interval -"),
        (["engine", "random"], "Elo: at least +"),
        (["random", "engine"], "Elo: at most -"),
    ] {
        let output = contest("7 7 4 --games 20 --nodes 500 --seed 1", players).output();
        let text = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(text.contains(rating) && !text.contains("inf"), "{text}");
    }
}

#[test]
fn a_record_never_goes_into_an_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my input"), "2,2\n").unwrap();
    fs::hard_link(folder.path().join("my input"), folder.path().join("link")).unwrap();
    for (arguments, input) in [
        (
            "match 3 3 3 --player easy --player easy --record link --openings-file",
            "my input",
        ),
        (
            "match 3 3 3 --player easy --record link --player",
            "python3 'my input'",
        ),
        (
            "audit 3 3 3 --record link --player",
            "\"./my input\" --fast",
        ),
        ("play --save link --o", "gomocup:brain --book=\"my input\""),
    ] {
        let mut command = program(arguments);
        command.arg(input).current_dir(&folder);
        assert_refuses(command, b"", "would replace the input");
    }
    assert_eq!(fs::read(folder.path().join("link")).unwrap(), b"2,2\n");
}

#[cfg(unix)]
#[test]
fn a_game_is_drawn_as_soon_as_every_line_is_blocked() {
    // Only the three rows are lines, and the tenth move blocks the last of them.
    let sample = "read game; read mark; for y in 1 2 3; do for x in 1 3; do echo $x $y; read move; done; done";
    let [called, played_out] = ["", "--play-out"].map(|option| {
        let arguments = format!("4 3 4 --games 1 --nodes 1 {option}");
        records(&arguments, [sample, "first-free"]).remove(0)
    });
    for (record, length) in [(&called, 10), (&played_out, 12)] {
        assert_eq!(record["moves"].as_array().unwrap().len(), length);
        assert_eq!(record["result"], "draw");
    }
    assert_eq!(called["notes"], json!([]), "the program was not to blame");
}

#[test]
fn a_pair_shares_its_opening_and_exchanges_the_marks() {
    let program = format!("'{PROGRAM}' --nodes 100 --moves {{moves}}");
    let records = records(
        "7 7 4 --games 6 --openings 2-4 --nodes 1",
        [&program, "random"],
    );
    let opening = |record: &Value| {
        let length = record["opening"].as_u64().unwrap() as usize;
        record["moves"].as_array().unwrap()[..length].to_vec()
    };
    for pair in records.chunks(2) {
        assert_eq!(opening(&pair[0]), opening(&pair[1]));
        assert_eq!([&pair[0]["x"], &pair[1]["o"]], [&*program; 2]);
        assert!(
            pair.iter()
                .all(|record| record["version"] == 1 && record["forfeit"].is_null())
        );
    }
    assert_ne!(opening(&records[0]), opening(&records[2]));
}

#[test]
fn a_seed_gives_the_same_games_at_any_concurrency() {
    let moves = |options| {
        let arguments = format!("6 6 4 --games 8 --openings 2 --nodes 100 {options}");
        let records = records(&arguments, ["easy", "random"]);
        records
            .iter()
            .map(|record| record["moves"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(moves("--seed 7"), moves("--seed 7 --concurrency 3"));
    assert_ne!(moves("--seed 7"), moves("--seed 8"));
}

#[test]
fn each_built_in_player_is_stronger_than_the_one_before() {
    for pair in ["random", "easy", "medium", "engine"].windows(2) {
        let arguments = "10 10 5 --games 20 --openings 2 --nodes 3000 --seed 1";
        let summary = summary(contest(arguments, [pair[1], pair[0]]));
        assert!(
            summary["score_interval"][0].as_f64() > Some(0.5),
            "{summary}"
        );
    }
}

#[test]
fn the_sequential_test_stops_the_match() {
    for (players, verdict) in [(["medium", "random"], "H1"), (["random", "medium"], "H0")] {
        let summary = summary(contest(
            "6 6 4 --sprt --elo1 50 --nodes 1 --seed 1",
            players,
        ));
        assert_eq!(summary["sprt"]["accepted"], verdict);
        assert!(summary["games"].as_u64() < Some(100));
    }
}

#[test]
fn a_match_that_cannot_be_played_is_refused() {
    for (arguments, player, cause) in [
        ("10 10 5 --openings 2", "cat", "cannot be given an opening"),
        ("10 10 4", "gomocup:cat", "five in a row"),
        ("3 3 3 --openings 10", "random", "do not fit"),
        ("3 3 3 --record .", "random", "cannot open"),
        ("3 3 3 --player easy --sprt", "random", "two players"),
        ("3 30 3", "random", "the height must be"),
    ] {
        assert_refuses(contest(arguments, [player, "random"]), b"", cause);
    }
}

#[test]
fn an_engine_with_too_little_time_says_once_that_the_guarantee_is_off() {
    let remarks = |options: &str, players| {
        let arguments = format!("8 8 5 --games 4 --nodes 100 --margin-ms 60000 {options}");
        let output = contest(&arguments, players).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    };
    let warning = "kryziukai: the guarantee is off: (8,8,5) needs 100 ms a move, and has 20\n";
    assert_eq!(remarks("--time-ms 20", ["engine"; 2]), warning);
    assert_eq!(remarks("", ["engine:time-ms=20", "easy"]), warning);
    assert_eq!(remarks("--time-ms 20", ["medium", "engine:nodes=9"]), "");
}

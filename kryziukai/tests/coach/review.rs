//! `kryziukai review`.

use crate::{json, program, refusal, text};
use kryziukai_coach::record::Record;
use kryziukai_rules::notation::{parse_game, parse_moves};
use serde_json::json;

const LOST: &str = "1,1 2,2 3,3 3,1 1,3 1,2 2,3";
const FORMAT_1: &str = include_str!("../records/format-1.jsonl");

#[test]
fn a_mistake_is_told_in_words_with_its_refutation() {
    let text = text(program("review 3 3 3 --nodes 1e7 --moves", &[LOST]));
    for expected in [
        " 1  x1   .  o4?\n",
        "move 4 turned a draw into a loss; 2,1 1,2 3,2 or 2,3 held\n",
        "Refutation: x wins with x 1,3; o ",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn a_game_need_not_be_finished() {
    let report = json(program(
        "review 3,3,3 --nodes 1e7 --moves",
        &["1,1 2,1 3,1"],
    ));
    let mistakes = report["mistakes"].as_array().unwrap().iter();
    let keys = ["game", "move", "from", "to", "proved"];
    let told: Vec<_> = mistakes
        .map(|mistake| keys.map(|key| &mistake[key]))
        .collect();
    let expected = json!([[1, 2, "draw", "loss", true], [1, 3, "win", "draw", true]]);
    assert_eq!(json!(told), expected);
    assert_eq!(report["mistakes"][0]["better"], json!([[2, 2]]));
}

#[test]
fn a_proved_win_that_was_let_go_has_its_better_moves() {
    let moves = "5,3 8,5 6,5 5,4 4,5 4,4 6,4 5,5 6,6 6,7 7,5";
    let report = json(program("review 10 10 5 --nodes 2e6 --moves", &[moves]));
    let last = report["mistakes"].as_array().unwrap().last().unwrap();
    assert_eq!([&last["move"], &last["from"]], [&json!(11), &json!("win")]);
    let better = last["better"].as_array().unwrap();
    assert!(
        better.starts_with(&[json!([6, 3]), json!([8, 3])]),
        "{last}"
    );
    assert!(last["text"].as_str().unwrap().ends_with(" won"), "{last}");
}

#[test]
fn games_with_the_same_moves_keep_their_own_players_and_fouls() {
    let board = parse_moves(parse_game("3 3 3").unwrap(), "2,2").unwrap();
    let line = |pupil, foul: &str| {
        let record = Record::ended(&board, ["engine", pupil], Some(foul.into()));
        record.unwrap().to_line() + "\n"
    };
    let mut command = program("review - --nodes 1e7", &[]);
    command.write_stdin(line("./ann", "crashed") + &line("./bob\x1b[2J", "rang \x07"));
    let text = text(command);
    let (first, second) = text.split_once("Game 2, (3,3,3): o forfeits\n").unwrap();
    assert!(first.contains("o: ./ann\n"), "{text}");
    assert!(first.ends_with("o lost by a foul at move 2: it crashed\n\n"));
    assert!(second.contains("o: ./bob\\u{1b}[2J\n"), "{text}");
    assert!(second.ends_with("o lost by a foul at move 2: it rang \\u{7}\n"));
    assert!(!text.contains("No mistakes"), "{text}");
}

#[test]
fn only_a_record_that_was_read_whole_is_proved() {
    let endless_junk = "junk\n".repeat(2000);
    for (tail, proved) in [("", true), ("junk\n", false), (&*endless_junk, false)] {
        let mut command = program("review - --game 3 --json --nodes 1e7", &[]);
        let output = command.write_stdin(format!("{FORMAT_1}{tail}")).output();
        let report: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        assert_eq!(report["proved"], proved, "{report}");
    }
}

#[test]
fn a_torn_line_is_named_and_every_game_is_kept() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, format!("{FORMAT_1}{}", &FORMAT_1[..50])).unwrap();
    text(program(
        "match 3 3 3 --games 2 --nodes 1 --player first-free --player first-free --record",
        &[path],
    ));
    let output = program("review --json --nodes 1e5", &[path]).unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["games"], 7);
    assert_eq!(report["skipped_lines"], 1);
    assert_eq!(report["proved"], false);
    assert_eq!(
        report["mistakes"].as_array().unwrap().last().unwrap()["game"],
        7
    );
    let warning = String::from_utf8(output.stderr).unwrap();
    assert!(
        warning.contains("line 6: ") && warning.lines().count() == 1,
        "{warning}"
    );
}

#[test]
fn one_game_can_be_picked_from_a_pipe() {
    let mut command = program("review - --game 3 --nodes 1e7", &[]);
    command.write_stdin(FORMAT_1);
    let text = text(command);
    assert!(
        text.starts_with("Game 3, (3,3,3): a draw") && text.contains("No mistakes"),
        "{text}"
    );
}

#[test]
fn what_cannot_be_reviewed_is_refused() {
    for (arguments, cause) in [
        ("review 3 3 3", "without --moves"),
        ("review 3 3 3 --moves 4,4", "outside the board"),
        (
            "review no-such-\x1bfile",
            r"cannot review no-such-\u{1b}file",
        ),
        ("review Cargo.toml", "line 1: not a game record"),
        ("review tests/records/format-1.jsonl --game 6", "number 5"),
    ] {
        let message = refusal(program(arguments, &[]));
        assert!(message.contains(cause), "{message}");
    }
}

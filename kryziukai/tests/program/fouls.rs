//! Matches against mock programs that misbehave.

use crate::support::{contest, in_shell, is_alive, process_ids, signal, summary};
use serde_json::json;

/// Checks that a mock forfeits both games of a pair, and that the reason is given.
#[track_caller]
fn assert_forfeits(options: &str, mock: &str, reason: &str) {
    let summary = summary(contest(
        &format!("9 9 5 --games 2 {options}"),
        ["first-free", mock],
    ));
    assert_eq!(
        [&summary["wins"], &summary["forfeits"]],
        [2, 2],
        "{summary}"
    );
    let incident = &summary["incidents"][0];
    assert_eq!(
        (&incident["player"], &incident["games"]),
        (&json!("B"), &json!(2))
    );
    assert!(
        incident["reason"].as_str().unwrap().contains(reason),
        "{summary}"
    );
}

/// No clock, so that a loaded machine cannot turn one foul into another.
const UNTIMED: &str = "--nodes 1";
const HURRIED: &str = "--time-ms 1 --margin-ms 200 --concurrency 2";

#[test]
fn a_crash_forfeits() {
    assert_forfeits(UNTIMED, "echo 9 9; exit 3", "crashed or quit");
    assert_forfeits(UNTIMED, "kill -KILL $$", "crashed or quit");
    assert_forfeits(UNTIMED, "exec >&-; sleep 100", "closed its output");
}

#[test]
fn a_hang_forfeits() {
    assert_forfeits(HURRIED, "sleep 100", "ran out of time");
    assert_forfeits(HURRIED, "printf '9 9'; sleep 100", "ran out of time");
    assert_forfeits(HURRIED, "yes >&2 & sleep 100", "ran out of time");
}

#[test]
fn a_flood_forfeits() {
    assert_forfeits(UNTIMED, "cat /dev/zero", "flooded");
    assert_forfeits(UNTIMED, "yes ''", "flooded");
    assert_forfeits(
        UNTIMED,
        "gomocup:echo OK; yes \"MESSAGE $(printf %0999d 0)\"",
        "flooded",
    );
}

#[test]
fn anything_but_a_move_forfeits() {
    assert_forfeits(
        UNTIMED,
        r"printf 'my move\033\n'; cat",
        r#"not a move: "my move\u{1b}""#,
    );
    assert_forfeits(UNTIMED, "gomocup:echo OK; echo ERROR no; cat", "not a move");
}

#[test]
fn an_illegal_move_forfeits() {
    assert_forfeits(UNTIMED, "yes 9 9", "cell 9,9 is taken");
    assert_forfeits(UNTIMED, "echo 10 1; cat", "outside the board");
    assert_forfeits(UNTIMED, "gomocup:echo OK; yes 8,8", "cell 9,9 is taken");
}

#[test]
fn a_program_that_outstays_the_game_is_noted_and_keeps_its_win() {
    let summary = summary(contest(
        "3 3 1 --games 1 --nodes 1",
        ["echo 2 2; sleep 100", "random"],
    ));
    assert_eq!([&summary["wins"], &summary["forfeits"]], [1, 0]);
    assert!(
        summary["incidents"][0]["reason"]
            .as_str()
            .unwrap()
            .contains("did not end")
    );
}

/// A mock that lists itself, a child, and on Linux a child in another session, and then does `rest`.
fn family(list: &std::path::Path, rest: &str) -> String {
    let detach = if cfg!(target_os = "linux") {
        "setsid"
    } else {
        ""
    };
    format!("{{ echo $$; sleep 100 & echo $!; {detach} sleep 100 & echo $!; }} >>{list:?}; {rest}")
}

#[test]
fn no_process_outlives_the_match() {
    let list = tempfile::NamedTempFile::new().unwrap();
    assert_forfeits(
        UNTIMED,
        &family(list.path(), "sleep 0.1; echo junk; wait"),
        "not a move",
    );
    assert!(!process_ids(list.path(), 6).iter().any(is_alive));
}

#[test]
fn a_process_that_the_shell_started_is_left_alone() {
    let script =
        r#"sleep 100 >&- 2>&- & echo $!; exec "$0" match 3 3 3 --player easy --player easy"#;
    let printed = String::from_utf8(in_shell(script).output().unwrap().stdout).unwrap();
    let id = printed.lines().next().unwrap();
    assert!(
        printed.contains("Games: 100") && signal("KILL", id),
        "{printed}"
    );
}

#[test]
fn no_process_outlives_an_interrupted_match() {
    for (name, status) in [("INT", 130), ("TERM", 143)] {
        let list = tempfile::NamedTempFile::new().unwrap();
        let mock = family(list.path(), "trap '' INT TERM; wait");
        let mut referee = contest("9 9 5 --nodes 1 --concurrency 2", [&mock, "random"])
            .spawn()
            .unwrap();
        let ids = process_ids(list.path(), 6);
        assert!(ids.iter().all(is_alive) && signal(name, referee.id()));
        assert_eq!(referee.wait().unwrap().code(), Some(status));
        assert!(!ids.iter().any(is_alive));
    }
}

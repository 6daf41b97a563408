//! Signals, process groups and the shell's own ways to fail.

use crate::support::{UNTIMED, assert_forfeits, contest, eventually};
use crate::support::{in_shell, is_alive, process_ids, program, signal};
use serde_json::{Value, json};
use std::time::Duration;
use std::{fs, thread};

#[test]
fn a_killed_program_and_a_closed_output_forfeit() {
    assert_forfeits(UNTIMED, "kill -KILL $$", "crashed or quit");
    assert_forfeits(UNTIMED, "exec >&-; sleep 100", "closed its output");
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
fn no_process_outlives_the_match_by_leaving_its_group() {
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

#[test]
fn a_suspended_match_costs_nobody_time() {
    let folder = tempfile::tempdir().unwrap();
    let [asked, go] = ["asked", "go"].map(|name| folder.path().join(name));
    let mock = format!("touch {asked:?}; until [ -e {go:?} ]; do sleep 0.01; done; echo 2 2");
    let arguments = "3 3 1 --games 1 --time-ms 4000 --json";
    let referee = contest(arguments, [&mock, "random"]).spawn().unwrap();
    assert!(eventually(|| asked.exists()) && signal("STOP", referee.id()));
    fs::write(go, "").unwrap();
    thread::sleep(Duration::from_secs(6));
    signal("CONT", referee.id());
    let printed = referee.wait_with_output().unwrap().stdout;
    let summary: Value = serde_json::from_slice(&printed).unwrap();
    assert_eq!([&summary["wins"], &summary["forfeits"]], [1, 0]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let noisy = "printf '\x1b[2J\u{9b}\n' >&2; printf '\x1b[2J\u{9b}\n'";
    let crashing = "printf '\x1b[2J\u{9b}\n' >&2; exit 3";
    for arguments in [
        "match 3 3 3 --games 2 --show",
        "match 3 3 3 --games 2 --show --player easy",
        "match 3 3 3 --games 2 --json",
        "match 3 3 3 --openings 2",
        "match 3 3 3 --player missing\x1b\u{9b}",
        "match 3 3 3 --record missing\x1b\u{9b}/games",
        "match 3 3 3 --openings-file missing\x1b\u{9b}",
        "audit 3 3 3",
        "audit 3 3 3 --json",
    ] {
        let mut command = program(&format!("{arguments} {UNTIMED}"));
        let output = command
            .args(["--player", noisy, "--player", crashing])
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_escaped = printed.contains(r"\u{9b}") || printed.contains(r"\u009b");
        let has_control = printed.contains(|c: char| c.is_control() && c != '\n');
        assert!(is_escaped && !has_control, "{arguments:?}: {printed:?}");
    }
}

#[test]
fn an_interrupted_round_robin_ranks_only_those_who_played() {
    let list = tempfile::NamedTempFile::new().unwrap();
    // Of three players, the first two meet first. The third never finishes a game.
    let hanging = format!("echo $$ >>{:?}; sleep 100", list.path());
    let mut command = contest("3 3 3 --nodes 1 --json", ["first-free", "first-free"]);
    let referee = command.args(["--player", &hanging]).spawn().unwrap();
    process_ids(list.path(), 1);
    signal("INT", referee.id());
    let table: Value = serde_json::from_slice(&referee.wait_with_output().unwrap().stdout).unwrap();
    let rows = table["standings"].as_array().unwrap().iter();
    let ranks = Value::from_iter(rows.map(|row| json!([row["rank"], row["games"]])));
    assert_eq!(ranks, json!([[1, 2], [1, 2], [null, 0]]));
}

/// A preloaded library stands in for a network disk that reports being full only at `fsync`.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_disk_that_is_full_at_fsync_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let source = "#include <errno.h>\nint fsync(int file) { errno = ENOSPC; return -1; }\n";
    fs::write(folder.path().join("full.c"), source).unwrap();
    for arguments in ["match 3 3 3 --player easy --games 2", "audit 3 3 3"] {
        let mut script = in_shell(&format!(
            "cc -shared -fPIC -o full.so full.c && \
             LD_PRELOAD=./full.so \"$0\" {arguments} --player first-free --record games {UNTIMED}"
        ));
        script.current_dir(&folder);
        crate::support::assert_refuses(script, b"", "cannot write the record \"games\"");
    }
}

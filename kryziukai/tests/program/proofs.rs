//! `solve`, `check`, `table` and `verify`, and what the program says of its guarantee.

use crate::support::{assert_refuses, program};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::process::Command;

fn json_of(mut command: Command) -> Value {
    let output = command.arg("--json").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn with_file(arguments: &str, file: &Path) -> Command {
    let mut command = program(arguments);
    command.arg(file);
    command
}

#[test]
fn solve_gives_the_value_and_a_move_that_keeps_it() {
    let mut solve = program("solve 5 5 4 --threads 2 --memory-mb 1");
    solve.args(["--moves", "4,5 4,1 5,5 3,5"]);
    let answer = json_of(solve);
    assert_eq!(
        (&answer["value"], &answer["move"]),
        (&json!("win"), &json!("3,3"))
    );
    assert!(answer["nodes"].as_u64() > Some(0));
}

#[test]
fn running_out_of_time_leaves_an_older_certificate_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    fs::write(&file, "older").unwrap();
    let answer = json_of(with_file("solve 10 10 5 --time-ms 20 --certificate", &file));
    assert_eq!(
        (&answer["value"], &answer["move"]),
        (&json!("unknown"), &Value::Null)
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "older");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// Tests that watch a running `solve`. Its temporary file has no name, so they look in `/proc`.
#[cfg(target_os = "linux")]
mod while_it_writes {
    use super::*;
    use crate::support::{eventually, in_shell, signal};
    use std::process::{Child, Stdio};

    /// Starts `solve`, and waits until it has opened its temporary file in `folder`.
    fn writing(mut solve: Command, folder: &Path) -> Child {
        let solve = solve.current_dir(folder).stdout(Stdio::piped());
        let mut child = solve.spawn().unwrap();
        let folder = folder.canonicalize().unwrap();
        let is_inside = |file: fs::DirEntry| {
            fs::read_link(file.path()).is_ok_and(|path| path.parent() == Some(&folder))
        };
        let open_files = format!("/proc/{}/fd", child.id());
        if !eventually(|| fs::read_dir(&open_files).unwrap().flatten().any(is_inside)) {
            child.kill().unwrap();
        }
        child
    }

    fn output(solve: Child) -> String {
        let output = solve.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn a_signal_ends_solve_with_no_answer_and_no_file() {
        for name in ["HUP", "TERM"] {
            let folder = tempfile::tempdir().unwrap();
            // If the tests run under `nohup`, the program must not inherit that.
            let script = r#"exec env --default-signal "$0" solve 10 10 5 --certificate p"#;
            let solve = writing(in_shell(script), folder.path());
            assert!(signal(name, solve.id()));
            assert!(output(solve).starts_with("Value: unknown"));
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
        }
    }

    #[test]
    fn under_nohup_solve_outlives_a_hangup() {
        let folder = tempfile::tempdir().unwrap();
        let script = r#"trap '' HUP; exec "$0" solve 7 4 4 --certificate p"#;
        let solve = writing(in_shell(script), folder.path());
        assert!(signal("HUP", solve.id()));
        assert!(output(solve).starts_with("Value: draw"));
    }

    /// A scheduler may start a job again while its first run is still alive.
    #[test]
    fn killing_a_second_run_does_not_harm_the_first() {
        for part in [&[][..], &["--part", "o holds"]] {
            let folder = tempfile::tempdir().unwrap();
            let start = || {
                let mut solve = program("solve 7 4 4 --certificate p");
                solve.args(part);
                writing(solve, folder.path())
            };
            let first = start();
            assert!(signal("STOP", first.id()));
            let mut second = start();
            second.kill().unwrap();
            assert!(!second.wait().unwrap().success() && signal("CONT", first.id()));
            output(first);
            let check = with_file("check", &folder.path().join("p")).output();
            assert!(check.unwrap().status.success());
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_proof_keeps_it_until_a_new_one_is_whole() {
    let folder = tempfile::tempdir().unwrap();
    let [good, link] = ["good.proof", "link.proof"].map(|name| folder.path().join(name));
    json_of(with_file("solve 3 3 3 --certificate", &good));
    std::os::unix::fs::symlink(&good, &link).unwrap();
    let proved = || String::from_utf8(with_file("check", &good).output().unwrap().stdout).unwrap();
    json_of(with_file("solve 10 10 5 --time-ms 20 --certificate", &link));
    assert!(proved().starts_with("Valid: (3,3,3)"));
    json_of(with_file("solve 4 3 3 --certificate", &link));
    assert!(proved().starts_with("Valid: (4,3,3)") && link.is_symlink());
}

#[test]
fn verify_does_one_job_of_several() {
    let output = program("verify 7 7 5 --job 2/3").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("This job's share verified: 1."), "{text}");
    for (job, cause) in [
        ("0/3", "from 1 to 3"),
        ("4/3", "from 1 to 3"),
        ("3", "7/100"),
    ] {
        assert_refuses(program(&format!("verify --job {job}")), b"", cause);
    }
}

/// The position is a leaf of almost 15,000 nodes, and `STOP` ends the time for it.
#[test]
fn gomocup_says_once_that_a_leaf_was_cut_short() {
    let board = "BOARD\n3,1,2\n4,4,1\n4,1,2\n5,4,1\n7,0,2\nDONE\nSTOP\n";
    let input = format!("RECTSTART 10,9\nINFO timeout_turn 600000\n{board}{board}");
    let mut command = assert_cmd::Command::from_std(program("gomocup"));
    let output = command.write_stdin(input).output().unwrap();
    let remarks = String::from_utf8(output.stderr).unwrap();
    assert_eq!(remarks.lines().count(), 1, "{remarks}");
    assert!(remarks.contains("before a leaf of the book was proved"));
}

#[test]
fn check_tells_valid_from_invalid_from_unreadable() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    assert_refuses(with_file("check", &file), b"", "os error 2");
    assert_eq!(
        json_of(with_file("solve 4 3 3 --certificate", &file))["value"],
        "win"
    );
    let status = || with_file("check", &file).output().unwrap().status.code();
    assert_eq!(status(), Some(0));

    let valid = fs::read(&file).unwrap();
    let replace = |old: &str, new: &str| {
        let at = valid
            .windows(old.len())
            .position(|bytes| bytes == old.as_bytes())
            .unwrap();
        fs::write(
            &file,
            [&valid[..at], new.as_bytes(), &valid[at + old.len()..]].concat(),
        )
        .unwrap();
    };
    replace("game 4 3 3", "game 3 3 3");
    assert_eq!(status(), Some(1));
    replace("certificate 3", "certificate 4");
    assert_refuses(with_file("check", &file), b"", "version \"4\"");
    fs::write(&file, &valid[..valid.len() - 12]).unwrap();
    assert_refuses(with_file("check", &file), b"", "cut short");
}

#[test]
fn solve_names_a_certificate_that_it_cannot_write() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("missing/proof");
    assert_refuses(
        with_file("solve 10 10 5 --certificate", &file),
        b"",
        "missing/proof",
    );
}

/// Who wins, as published. No game is known to be a win beyond these.
fn is_published_win(w: u64, h: u64, k: u64) -> bool {
    matches!((k, w, h), (3, 4.., _) | (4, 9.., 4) | (4, 6.., 5..))
}

#[test]
fn the_table_agrees_with_the_literature() {
    let table = json_of(program("table"));
    let rows = table.as_array().unwrap();
    assert_eq!(rows.len(), 204);
    for row in rows {
        let [w, h, k] = ["w", "h", "k"].map(|key| row[key].as_u64().unwrap());
        let is_hard = matches!((k, w, h), (5, 8, 7..) | (5, 9.., 6..) | (6, 10, 9..));
        if !is_hard {
            let value = if is_published_win(w, h, k) {
                "win"
            } else {
                "draw"
            };
            assert_eq!(
                (&row["value"], &row["guaranteed"]),
                (&json!(value), &json!(true)),
                "{row}"
            );
        }
    }
}

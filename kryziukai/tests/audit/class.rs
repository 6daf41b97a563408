//! Several programs in one audit, and commands that do not run.

use crate::beginner::in_c;
use crate::{PATIENT, audit, text};
use serde_json::{Value, json};
use std::fs;

trials![
    a_class_is_ranked_by_protocol_and_then_by_beaten_boards,
    the_table_follows_the_feedback,
    a_file_that_is_no_command_gets_advice,
];

fn a_class_is_ranked_by_protocol_and_then_by_beaten_boards() {
    let mut command = audit(
        &format!("3 3 3 --also 3,3,1 --nodes 200 --json {PATIENT}"),
        &in_c("prints_zero"),
    );
    let others = [&in_c(""), "engine", "./missing", "first-free"];
    command.args(others.iter().flat_map(|player| ["--player", player]));
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let programs = report["programs"].as_array().unwrap();
    let column = |key| Value::from_iter(programs.iter().map(|program| program[key].clone()));
    assert_eq!(column("rank"), json!([4, 2, 1, 4, 2]));
    assert_eq!(
        column("protocol"),
        json!([["counts_from_zero"], [], [], ["other"], []])
    );
    assert_eq!(
        column("beaten"),
        json!([null, ["(3,3,3)"], [], null, ["(3,3,3)"]])
    );
    assert_eq!(column("verdict")[2], "perfect");
    assert_eq!(programs[1]["boards"][1]["game"], "(3,3,1)");
}

fn the_table_follows_the_feedback() {
    let mut command = audit(&format!("3 3 3 --nodes 200 {PATIENT}"), "./missing");
    command.args(["--player", "first-free", "--player", "engine"]);
    let printed = text(command);
    assert_eq!(printed.matches("Audit of ").count(), 3);
    let table = "
Program     Protocol  Beaten on   Rank
engine      correct   none           1
first-free  correct   (3,3,3)        2
./missing   other     not judged     3
";
    assert!(printed.ends_with(table), "{printed}");
}

fn a_file_that_is_no_command_gets_advice() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["my_program", "source.pas", "script.py"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    for (player, advice) in [
        ("my_program --fast", "so write ./my_program"),
        ("./source", "to compile and run it, write ./source.pas"),
        ("script.py --fast", "so write only script.py"),
    ] {
        let output = audit(&format!("3 3 3 {PATIENT}"), player)
            .current_dir(&folder)
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && message.contains(advice),
            "{message}"
        );
    }
}

//! Several programs in one audit, and commands that do not run.

use crate::beginner::{in_c, minimax};
use crate::{PATIENT, audit, text};
use serde_json::{Value, json};
use std::fs;

trials![
    a_class_is_ranked_by_play_and_a_harmless_fault_only_breaks_ties,
    the_table_follows_the_feedback,
    the_feedback_goes_to_the_csv_file,
    the_csv_file_replaces_no_program_and_no_record,
    an_interrupted_audit_keeps_the_old_csv_file,
    a_file_that_is_no_command_gets_advice,
];

fn a_class_is_ranked_by_play_and_a_harmless_fault_only_breaks_ties() {
    let arguments = format!("3 3 3 --also 3,3,1 --nodes 200 --json {PATIENT}");
    let mut command = audit(&arguments, &in_c("prints_zero"));
    let waits = minimax("waits_for_enter");
    let others = [&in_c(""), "engine", "./missing", "first-free", &waits];
    command.args(others.iter().flat_map(|player| ["--player", player]));
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let programs = report["programs"].as_array().unwrap();
    let column = |key| Value::from_iter(programs.iter().map(|program| program[key].clone()));
    assert_eq!(column("rank"), json!([5, 3, 1, 6, 3, 2]));
    let waits = ["extra_output", "does_not_stop"];
    assert_eq!(
        column("protocol"),
        json!([["counts_from_zero"], [], [], ["does_not_start"], [], waits])
    );
    assert_eq!(
        column("beaten"),
        json!([null, ["(3,3,3)"], [], null, ["(3,3,3)"], []])
    );
    assert_eq!(column("level"), json!([0, 0, 8, 0, 0, 8]));
    assert_eq!(column("verdict")[2], "perfect");
    assert_eq!(programs[1]["boards"][1]["game"], "(3,3,1)");
}

fn the_table_follows_the_feedback() {
    let mut command = audit(&format!("3 3 3 --nodes 200 {PATIENT}"), "./missing");
    command.args(["--player", "first-free", "--player", "engine"]);
    let printed = text(command);
    assert_eq!(printed.matches("Audit of ").count(), 3);
    let table = "
Rank  Program     (3,3,3)  Points  Beaten on   Protocol
1     engine      8        24      none        correct
2     first-free  0        0       (3,3,3)     correct
3     ./missing   -        0       not judged  does_not_start

./missing cannot be started: ";
    assert!(printed.contains(table), "{printed}");
}

/// A folder with two programs that take the first free cell, and one that does not compile.
fn class() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["Šarūnė, Łucja.c", "=1+1.c"] {
        fs::write(folder.path().join(name), include_str!("beginner.c")).unwrap();
    }
    fs::write(folder.path().join("broken.c"), "#error =cmd;=cmd\n").unwrap();
    folder
}

fn the_feedback_goes_to_the_csv_file() {
    let class = class();
    let file = tempfile::NamedTempFile::new().unwrap();
    let arguments = format!("3 3 3 --also 10,10,5 {PATIENT}");
    let mut command = audit(&arguments, class.path().to_str().unwrap());
    command.arg("--csv").arg(file.path());
    let printed = text(command);
    assert!(printed.starts_with("Levels are from 0 to 8"), "{printed}");
    assert!(!printed.contains("Audit of"), "{printed}");

    let saved = fs::read_to_string(file).unwrap();
    let header = "\u{feff}rank,name,protocol,\"level (3,3,3)\",\"level (10,10,5)\",feedback\r\n";
    assert!(saved.starts_with(header), "{saved}");
    let rows = csv::Reader::from_reader(saved.as_bytes()).into_records();
    let rows = Vec::from_iter(rows.map(Result::unwrap));
    let column = |index: usize| Vec::from_iter(rows.iter().map(|row| &row[index]));
    assert_eq!(column(0), ["1", "1", "3"]);
    assert_eq!(column(1), ["'=1+1.c", "Šarūnė, Łucja.c", "broken.c"]);
    assert_eq!(column(2), ["correct", "correct", "does_not_compile"]);
    assert_eq!(column(4), ["1", "1", "0"]);
    assert!(column(5)[1].contains("Next, practise against level:2"));
    assert!(column(5)[2].ends_with("#error =cmd;'=cmd"), "{saved}");
}

fn the_csv_file_replaces_no_program_and_no_record() {
    let class = class();
    for options in [
        "--csv broken.c",
        "--csv both --record both",
        "--csv no/folder",
    ] {
        let mut command = audit(&format!("3 3 3 {options}"), ".");
        let output = command.current_dir(&class).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{options}");
        assert!(output.stdout.is_empty(), "{options}");
    }
    let source = fs::read_to_string(class.path().join("broken.c")).unwrap();
    assert!(source.starts_with("#error"));
}

fn an_interrupted_audit_keeps_the_old_csv_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "old grades").unwrap();
    let mut command = audit("3 3 3 --player first-free", "kill -INT $PPID; sleep 100");
    command.arg("--csv").arg(file.path());
    let printed = text(command);
    assert_eq!(printed.matches("Audit of ").count(), 2, "{printed}");
    assert_eq!(fs::read_to_string(file).unwrap(), "old grades");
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

//! The search for a game that beats a player.

use crate::{PATIENT, audit, pupil, report, text};
use kryziukai_coach::record::{Record, Winner};
use serde_json::json;
use std::process::Output;

trials![
    rules_of_thumb_are_beaten,
    the_printed_input_repeats_the_lost_game,
    a_greedy_program_falls,
    our_engine_is_perfect,
    a_foul_is_a_flaw,
    too_many_lines_stay_undecided,
    chance_is_never_perfect,
    a_missing_program_is_an_error,
];

fn rules_of_thumb_are_beaten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = audit(&format!("3 3 3 {PATIENT}"), &pupil::command("rules"));
    command.arg("--record").arg(file.path());
    let report = report(command);
    let verdict = [&report["verdict"], &report["side"]];
    assert_eq!(verdict, ["flawed", "o"], "{report}");
    let mistake = &report["mistake"];
    assert_eq!([&mistake["from"], &mistake["to"]], ["draw", "loss"]);
    assert_eq!(
        [&mistake["move"], &mistake["proved"]],
        [&json!(4), &json!(true)]
    );
    let (record, _) = Record::parse(&std::fs::read_to_string(file).unwrap()).unwrap();
    assert_eq!(
        (record.result, &json!(record.moves)),
        (Winner::X, &report["moves"])
    );
}

fn the_printed_input_repeats_the_lost_game() {
    let printed = text(audit(&format!("3 3 3 {PATIENT}"), &pupil::command("rules")));
    let between = |start, end| {
        printed
            .split_once(start)
            .unwrap()
            .1
            .split_once(end)
            .unwrap()
            .0
    };
    let input = between("type these lines:\n", "Games:");
    let moves = Vec::from_iter(
        between("Moves: ", "\n")
            .split(' ')
            .map(|m| m.replace(',', " ") + "\n"),
    );
    let [by_x, by_o] = [0, 1].map(|first| {
        moves
            .iter()
            .skip(first)
            .step_by(2)
            .cloned()
            .collect::<String>()
    });
    assert_eq!(input, format!("3 3 3\nx\n{by_x}"));
    let mut program = assert_cmd::Command::new(std::env::current_exe().unwrap());
    program
        .args([pupil::FLAG, "rules"])
        .write_stdin(input)
        .assert()
        .stdout(by_o);
    let sides = between("Refutation: x wins with ", "\n")
        .split("; ")
        .map(|m| &m[..1]);
    assert!(sides.eq(["x", "o", "x"]), "{printed}");
}

fn a_greedy_program_falls() {
    for game in ["5 5 4", "7 7 5", "10 10 5"] {
        let report = report(audit(
            &format!("{game} {PATIENT}"),
            &pupil::command("greedy"),
        ));
        assert_eq!(report["verdict"], "flawed");
        assert!(
            report["reason"].as_str().unwrap().starts_with("it lost"),
            "{report}"
        );
    }
}

fn our_engine_is_perfect() {
    for game in ["3 3 3", "4 3 3"] {
        let report = report(audit(&format!("{game} --nodes 200 {PATIENT}"), "engine"));
        assert_eq!(report["verdict"], "perfect", "{report}");
        assert!(report["games"].as_u64() > Some(400));
    }
}

fn a_foul_is_a_flaw() {
    let mut command = audit("3 3 3 --time-ms 1 --margin-ms 1", &pupil::command("silent"));
    let Output { status, stdout, .. } = command.output().unwrap();
    let text = String::from_utf8(stdout).unwrap();
    assert_eq!(status.code(), Some(1));
    assert!(
        text.contains("Verdict: flawed") && text.contains("out of time"),
        "{text}"
    );
}

fn too_many_lines_stay_undecided() {
    let report = report(audit("6 6 7 --budget-s 1 --nodes 1", "first-free"));
    assert_eq!(report["verdict"], "undecided");
    assert!(report["walked_moves"][0].is_u64(), "{report}");
}

fn chance_is_never_perfect() {
    // With K = 2, x wins wherever it starts, and there are few enough games to walk them all.
    let report = report(audit(&format!("3 3 2 --nodes 1 {PATIENT}"), "easy"));
    assert_eq!(report["verdict"], "undecided");
    assert_eq!(report["repeated_itself"], false);
}

fn a_missing_program_is_an_error() {
    let output = audit(&format!("3 3 3 {PATIENT}"), "no-such-program")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be started"));
}

//! Programs that play perfectly, and have one fault that is easy to miss.

use crate::beginner::minimax;
use crate::{PATIENT, PROGRAM, audit, pupil, report, text};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

trials![
    a_plain_minimax_is_perfect_although_too_slow_for_10x10,
    a_crash_after_the_game_is_a_fault,
    a_match_lists_a_crash_after_the_game,
    a_crash_on_the_far_edge_of_10x10_is_a_fault,
    a_program_for_3x3_is_judged_on_3x3,
    a_program_for_square_boards_is_not_taken_for_one_for_3x3,
    a_program_that_fails_late_in_a_game_is_not_taken_for_one_for_3x3,
    a_fault_costs_no_board_on_which_it_does_no_harm,
    a_reply_that_depends_on_the_clock_is_not_perfect,
    a_late_reply_that_varies_is_not_perfect,
    a_slow_start_is_told_of_start_ms,
];

fn audit_3x3(mistake: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let mut command = audit(&format!("3 3 3 {PATIENT}"), &minimax(mistake));
    command.current_dir(&folder);
    report(command)
}

#[track_caller]
fn assert_perfect_play_with_fault(report: &Value, fault: &str, advice: &str) {
    assert_eq!(report["protocol"], json!([fault]), "{report}");
    assert_eq!(report["verdict"], "flawed");
    assert_eq!(report["boards"][0]["verdict"], "perfect");
    assert!(report["advice"].to_string().contains(advice), "{report}");
}

fn a_plain_minimax_is_perfect_although_too_slow_for_10x10() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = audit(&format!("3 3 3 {PATIENT}"), &minimax("notes_the_second"));
    command.current_dir(&folder);
    let printed = text(command);
    for part in [
        "Verdict: perfect: ",
        "this holds for a program without chance",
        "(10,10,5).\n",
        "Level 8 of 8 on (3,3,3)",
    ] {
        assert!(printed.contains(part), "{printed}");
    }
    let seconds = fs::read_dir(&folder).unwrap().count();
    assert!(seconds > 8, "it played in {seconds} different seconds");
}

fn a_crash_after_the_game_is_a_fault() {
    assert_perfect_play_with_fault(
        &audit_3x3("crashes_on_full_board"),
        "crashes_at_end",
        r#"after the board was full (signal: 9 (SIGKILL), after \"no cell is free\")"#,
    );
    let report = audit_3x3("fails_after_every_game");
    assert_perfect_play_with_fault(&report, "crashes_at_end", "(exit status: 3)");
}

fn a_match_lists_a_crash_after_the_game() {
    for mistake in ["crashes_on_full_board", "fails_after_every_game"] {
        let mut command = Command::new(PROGRAM);
        command.args("match 3 3 3 --games 2 --nodes 100 --json --player engine".split(' '));
        let output = command.args(["--player", &minimax(mistake)]).output();
        let summary: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        let incident = &summary["incidents"][0];
        assert_eq!(summary["draws"], 2, "{summary}");
        assert_eq!(incident["player"], "B", "{summary}");
        assert_eq!(incident["forfeit"], false);
        let reason = incident["reason"].as_str().unwrap();
        assert!(reason.starts_with("crashed after the game"), "{summary}");
    }
}

fn a_crash_on_the_far_edge_of_10x10_is_a_fault() {
    let report = audit_3x3("indexes_from_1");
    assert_perfect_play_with_fault(&report, "fails_on_10x10", "index 10 is out of bounds");
    assert_eq!(report["input"], json!(["10 10 5", "x", "10 10"]));
}

fn a_program_for_3x3_is_judged_on_3x3() {
    let arguments = format!("3 3 3 --also 5,5,4 {PATIENT}");
    let report = report(audit(&arguments, &minimax("only_3x3")));
    assert_perfect_play_with_fault(&report, "only_3x3", "Use the width, the height and K");
    assert_eq!(report["boards"].as_array().unwrap().len(), 1);
    assert_eq!(report["boards"][0]["level"], 8);
    assert_eq!(report["level"], 0);
}

fn a_program_for_square_boards_is_not_taken_for_one_for_3x3() {
    let player = crate::beginner::in_c("only_squares");
    let report = report(audit(&format!("5 5 4 {PATIENT}"), &player));
    assert_eq!(report["protocol"][0], "other", "{report}");
    assert_eq!(report["beaten"], json!(["(5,5,4)"]));
}

fn a_program_that_fails_late_in_a_game_is_not_taken_for_one_for_3x3() {
    let player = crate::beginner::in_c("crashes_late");
    let report = report(audit(&format!("3 3 3 {PATIENT}"), &player));
    assert_eq!(report["protocol"], json!(["other"]), "{report}");
}

fn a_fault_costs_no_board_on_which_it_does_no_harm() {
    let report = audit_3x3("swapped");
    assert_perfect_play_with_fault(&report, "swapped_coordinates", "the wrong way round");
    let report = audit_3x3("prints_on_4x3");
    assert_perfect_play_with_fault(&report, "extra_output", "Thinking");
}

fn a_reply_that_depends_on_the_clock_is_not_perfect() {
    let report = audit_3x3("seeded_by_the_clock");
    assert_eq!(report["verdict"], "undecided", "{report}");
    assert_eq!(report["repeated_itself"], false);
}

fn a_late_reply_that_varies_is_not_perfect() {
    let report = audit_3x3("varies_late");
    assert_eq!(report["verdict"], "undecided", "{report}");
    assert_eq!(report["repeated_itself"], false);
}

fn a_slow_start_is_told_of_start_ms() {
    let player = format!("sleep 1.5; {}", pupil::command("rules"));
    let printed = text(audit("3 3 3 --time-ms 1 --budget-s 20", &player));
    let verdict = printed.lines().nth(1).unwrap();
    assert!(verdict.contains("judge:start-ms=5000:"), "{printed}");
    assert!(!verdict.contains("--time-ms"), "{printed}");
}

//! The audit names each usual mistake of a beginner, and blames no sound program.

use crate::beginner::{in_c, in_each_language};
use crate::{PATIENT, audit, report, text};
use serde_json::{Value, json};
use std::thread;

trials![
    no_flush,
    extra_output,
    swapped_coordinates,
    counts_from_zero,
    wrong_mark,
    does_not_stop,
    other_fouls_quote_the_last_error_line,
    a_program_that_needs_more_input_is_not_told_to_flush,
    several_mistakes_are_all_named,
    a_sound_program_is_not_blamed,
    a_slow_program_is_not_blamed,
    an_ending_that_the_check_lacks_is_watched_in_the_search,
];

/// Checks the causes that are named for each player. The audits mostly wait, so they run at once.
#[track_caller]
fn assert_causes(options: &str, players: &[String], causes: &[&str]) -> Vec<Value> {
    let arguments = &format!("3 3 3 --concurrency 1 {options}");
    let reports: Vec<Value> = thread::scope(|scope| {
        let start = |player| scope.spawn(move || report(audit(arguments, player)));
        let audits = Vec::from_iter(players.iter().map(String::as_str).map(start));
        audits
            .into_iter()
            .map(|audit| audit.join().unwrap())
            .collect()
    });
    for report in &reports {
        assert_eq!(report["protocol"], json!(causes), "{report}");
        assert!(causes.is_empty() || report["verdict"] == "flawed");
    }
    reports
}

/// Checks that each variant of a mistake gets these causes, and no advice on strategy.
#[track_caller]
fn assert_named(variants: &[&str], causes: &[&str]) -> Vec<Value> {
    let players = Vec::from_iter(
        variants
            .iter()
            .flat_map(|variant| in_each_language(variant)),
    );
    let reports = assert_causes("", &players, causes);
    assert!(
        reports
            .iter()
            .all(|report| report["mistake"].is_null() && report["games"] == 0)
    );
    reports
}

fn advice(report: &Value) -> &str {
    report["advice"][0].as_str().unwrap()
}

fn no_flush() {
    let mut players = in_each_language("no_flush");
    players.extend(["own_buffer", "own_buffer dies_at_end_of_input"].map(in_c));
    for report in assert_causes("", &players, &["no_flush"]) {
        for line in [
            "Flush(Output);",
            "fflush(stdout);",
            "std::flush",
            "flush=True",
            "System.out.flush();",
        ] {
            assert!(advice(&report).contains(line), "{report}");
        }
    }
}

fn extra_output() {
    for report in assert_causes(PATIENT, &in_each_language("farewell"), &["extra_output"]) {
        assert!(advice(&report).contains("\"Game over\""), "{report}");
        // Text after the last move spoils no game.
        assert_eq!(report["beaten"], json!(["(3,3,3)"]));
    }
    let variants = ["prompt", "prompt echo", "board", "board farewell"];
    for report in assert_named(&variants, &["extra_output"]) {
        let quotes = ["\"Width, height and K: 1 1\"", "\"1 2 3\""];
        assert!(
            quotes.iter().any(|quote| advice(&report).contains(quote)),
            "{report}"
        );
    }
}

fn swapped_coordinates() {
    let variants = [
        "reads_swapped",
        "prints_swapped",
        "reads_swapped prints_swapped",
    ];
    assert_named(&variants, &["swapped_coordinates"]);
}

fn counts_from_zero() {
    let variants = ["reads_zero", "prints_zero", "reads_zero prints_zero"];
    assert_named(&variants, &["counts_from_zero"]);
}

fn wrong_mark() {
    assert_named(&["wrong_mark"], &["wrong_mark"]);
}

fn does_not_stop() {
    for (players, ending) in [
        (in_each_language("misses_own_win"), "it had won"),
        (in_each_language("misses_loss"), "its opponent had won"),
        // In Python this mistake is also a crash, at the move that it cannot make.
        (vec![in_c("misses_full_board")], "the board was full"),
    ] {
        for report in assert_causes(PATIENT, &players, &["does_not_stop"]) {
            assert!(advice(&report).contains(ending), "{report}");
            // Its play is still judged.
            assert_eq!(report["beaten"], json!(["(3,3,3)"]));
            assert_eq!(report["mistake"]["to"], "loss");
        }
    }
}

fn other_fouls_quote_the_last_error_line() {
    for report in assert_causes("", &in_each_language("crash"), &["other"]) {
        assert!(
            report["mistake"].is_null() && report["level"] == 0,
            "{report}"
        );
        assert!(
            advice(&report).contains("after \"index out of range\""),
            "{report}"
        );
    }
}

fn a_program_that_needs_more_input_is_not_told_to_flush() {
    let players = ["reads_ahead", "reads_line_end"].map(in_c);
    assert_causes("--margin-ms 1", &players, &["other"]);
}

fn several_mistakes_are_all_named() {
    let mistakes = "no_flush reads_zero prints_zero prints_swapped farewell misses_loss";
    let causes = [
        "no_flush",
        "swapped_coordinates",
        "counts_from_zero",
        "extra_output",
        "does_not_stop",
    ];
    assert_named(&[mistakes], &causes);
    assert_causes(
        "",
        &[in_c("prints_zero only_3x3")],
        &["counts_from_zero", "only_3x3"],
    );
}

fn a_sound_program_is_not_blamed() {
    let mut players = in_each_language("");
    players.push(in_c("slow_exit"));
    for report in assert_causes(PATIENT, &players, &[]) {
        assert_eq!(report["mistake"]["to"], "loss");
    }
    let engine = format!("'{}' --nodes 200", crate::PROGRAM);
    assert_causes(
        "--also 10,10,5 --budget-s 1 --margin-ms 100000",
        &[engine],
        &[],
    );
}

/// Each move takes longer than the check's first wait, and than the time limit.
fn a_slow_program_is_not_blamed() {
    let printed = text(audit("3 3 3 --time-ms 1 --budget-s 20", &in_c("slow")));
    assert!(
        !printed.contains("Protocol fault") && !printed.contains("flush"),
        "{printed}"
    );
    assert!(
        printed.contains("If its later moves are slow too, raise --time-ms."),
        "{printed}"
    );
}

/// The protocol check has no game with K = 2, so only the search meets this mistake.
fn an_ending_that_the_check_lacks_is_watched_in_the_search() {
    let report = report(audit(&format!("3 3 2 {PATIENT}"), &in_c("hangs_after_k_2")));
    assert_eq!(report["protocol"], json!(["does_not_stop"]), "{report}");
}

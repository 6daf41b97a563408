//! A module in Rust needs only `rustc`, and gets all that a module in C gets.

use crate::casino::{lacks, Casino, RUSTC};

const FIRST_TRY: &str = include_str!("../../examples/first_try.rs");
const ANSWER: &str = "1 + (9.0 * x) as i32";

#[test]
fn the_first_try_gets_every_report_however_it_was_saved() {
    if lacks(RUSTC) {
        return;
    }
    let from_windows = format!("\u{feff}{}", FIRST_TRY.replace('\n', "\r\n"));
    let casino = Casino::with("1-ż.RS", &from_windows);
    for report in ["--show 2 --plot a.svg", "--mistakes", "--runs 3 --json"] {
        let play = |who| casino.text(&format!("--seed 3 --games 5000 {report} {who}"));
        let ours = play("--module 1-ż.RS").replace("1-ż.RS", "blind");
        let blind = play("--strategy blind");
        if report.contains("--json") {
            let scores =
                |text| serde_json::from_str::<serde_json::Value>(text).unwrap()["scores"].take();
            assert_eq!(scores(&ours), scores(&blind));
        } else {
            assert_eq!(ours, blind);
        }
    }
    assert!(casino.is_tidy());
}

#[test]
fn an_optimal_module_gets_the_olympiads_result() {
    if lacks(RUSTC) {
        return;
    }
    let casino = Casino::with("mine.rs", include_str!("../modules/optimal.rs"));
    let table = casino.json("--olympiad --strategy optimal --module mine.rs");
    let row = &table["strategies"][1];
    assert_eq!(row["wins"], 33_457);
    assert_eq!(row["score"], 100);
}

#[test]
fn a_panic_is_reported_with_its_message_and_its_game() {
    if lacks(RUSTC) {
        return;
    }
    let source = FIRST_TRY
        .replace("Zga {}", "Zga { game: u32 }")
        .replace(
            "rozgrywka(&mut self) {}",
            "rozgrywka(&mut self) { self.game += 1 }",
        )
        .replace(ANSWER, "assert!(self.game < 12, \"no rank for {x}\"); 1");
    let message = Casino::with("mine.rs", &source).failure("--seed 1 --module mine.rs");
    for part in [
        "panicked at mine.rs:19:",
        "no rank for 0.",
        "kasyno: the module mine.rs panicked in kolejna_liczba, game 12 (seed: 1)",
    ] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_module_may_catch_its_own_panic_as_under_the_kit() {
    if lacks(RUSTC) {
        return;
    }
    let caught = format!("std::panic::catch_unwind(|| -> i32 {{ panic!() }}).unwrap_or({ANSWER})");
    let casino = Casino::with("mine.rs", &FIRST_TRY.replace(ANSWER, &caught));
    let [text, _] = casino.outputs("--games 2 --module mine.rs");
    assert!(text.contains("Games:    2\n"), "{text}");
}

#[test]
fn the_compilers_errors_name_the_users_file() {
    if lacks(RUSTC) {
        return;
    }
    let casino = Casino::with("mine.rs", &FIRST_TRY.replace(ANSWER, "misspelt"));
    let message = casino.failure("--module mine.rs");
    assert!(message.contains("--> mine.rs:19:9"), "{message}");
    assert!(message.ends_with("could not compile it\n"), "{message}");
}

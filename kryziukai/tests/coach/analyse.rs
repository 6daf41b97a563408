//! `kryziukai analyse`.

use crate::{json, program, text};
use serde_json::json;

#[test]
fn the_board_shows_what_each_cell_is_worth() {
    let text = text(program(
        "analyse 3 3 3 --nodes 1e7 --moves",
        &["1,1 2,2 3,3 3,1"],
    ));
    for expected in [
        "(3,3,3), x to move: a proved win in 2\n",
        " 1   x  L1   o\n 2  L1   o  L1\n 3  W2  L1   x\n",
        "Keeps it: 1,3\n",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn a_win_that_solve_proves_at_once_is_proved_and_recommended() {
    // The limits are about six times the work of `solve`, and below that of the default 3 s.
    for (arguments, moves, winning) in [
        ("9 8 5 --nodes 5e5", "4,4 3,6 5,5 2,4 7,6 4,6", [6, 6]),
        ("10 7 5 --nodes 3.4e6", "7,5 3,3 9,4 3,4 8,5", [5, 5]),
    ] {
        let report = json(program(&format!("analyse {arguments} --moves"), &[moves]));
        assert_eq!(report["value"], "win", "{report}");
        let value_of = |cell| {
            let mut cells = report["cells"].as_array().unwrap().iter();
            cells.find(|entry| entry["cell"] == cell).unwrap()["value"].clone()
        };
        assert_eq!(value_of(json!(winning)), "win");
        assert_eq!(value_of(report["line"][0].clone()), "win");
    }
}

#[test]
fn an_estimate_is_never_a_value() {
    let report = json(program("analyse 10 10 5 --nodes 2e5 --moves", &["5,5 6,6"]));
    assert_eq!(report["value"], "unknown");
    for cell in report["cells"].as_array().unwrap() {
        assert_eq!(
            [&cell["value"], &cell["moves"]],
            [&json!("unknown"), &json!(null)]
        );
        assert!(cell["estimate"].as_f64().unwrap().abs() < 1.0);
    }
}

#[test]
fn a_finished_game_has_a_value_and_no_cells() {
    let report = json(program("analyse 3 3 1 --moves 2,2", &[]));
    assert_eq!(
        [&report["value"], &report["cells"]],
        [&json!("loss"), &json!([])]
    );
}

//! `--mistakes` finds each flaw, and its cost in wins.

use serde_json::{json, Value};
use zga::derivation::BEST_THRESHOLDS;
use zga::{c_source, BuiltIn};

use crate::casino::{lacks, module, Casino, CC};

fn number(object: &Value, key: &str) -> f64 {
    object[key].as_f64().unwrap()
}

/// The optimal module with one threshold moved.
fn moved(free_ranks: usize, index: usize, by: f64) -> Casino {
    let assignment = format!("thresholds[{}][{index}] += {by};", free_ranks - 2);
    let source = c_source().replace("static const double", "static double");
    Casino::with(
        "zga.c",
        &source.replace("{\n    nowa_rozgrywka();", &format!("{{ {assignment}")),
    )
}

#[test]
fn the_optimum_has_no_flaws() {
    let casino = Casino::new();
    let report = casino.json("--seed 1 --games 100000 --mistakes");
    assert_eq!(
        (&report["flaws"], &report["cost"]),
        (&json!([]), &json!(0.0))
    );
    assert!(casino.text("--games 1 --mistakes").contains("No flaws"));
}

#[test]
fn a_flawless_player_below_100_points_is_told_about_luck() {
    let casino = Casino::new();
    let unlucky = casino.text("--seed 1 --mistakes");
    assert!(
        unlucky.contains("99\n\nLuck counts too: even the optimum scores 100 in only 84%"),
        "{unlucky}"
    );
    assert!(casino
        .text("--olympiad --mistakes")
        .contains("100\n\nNo flaws"));
}

#[test]
fn one_threshold_moved_by_five_thousandths_is_exactly_one_flaw() {
    if lacks(CC) {
        return;
    }
    for (free_ranks, index, by) in [(2, 0, 0.005), (3, 0, 0.005), (8, 6, -0.005), (9, 3, -0.005)] {
        let report =
            moved(free_ranks, index, by).json("--seed 1 --games 200000 --mistakes --module zga.c");
        let [flaw] = &report["flaws"].as_array().unwrap()[..] else {
            panic!("{report}");
        };
        let optimal = BEST_THRESHOLDS[free_ranks][index];
        assert_eq!(flaw["free_ranks"], free_ranks);
        assert!((number(flaw, "optimal") - optimal).abs() < 1e-12, "{flaw}");
        assert!(
            (number(flaw, "observed") - optimal - by).abs() < 2e-4,
            "{flaw}"
        );
        assert!(number(flaw, "cost") > 0.0);
    }
}

#[test]
fn a_flaw_that_the_wins_hide_is_told_in_words_with_a_game() {
    if lacks(CC) {
        return;
    }
    let casino = moved(3, 0, 0.01);
    let text = casino.text("--seed 1 --games 50000 --mistakes --module zga.c");
    let words =
        "with 3 free ranks you switch at 0.283; the optimum switches at 0.273; this costs about ";
    assert!(
        text.contains(words) && text.contains("the best answer was"),
        "{text}"
    );

    let row = &casino.json("--seed 1 --games 50000 --compare --module zga.c")["strategies"][4];
    assert!(number(row, "difference").abs() < number(row, "difference_margin"));
    assert!(number(row, "not_optimal") > 0.0005);
}

#[test]
fn rounded_thresholds_are_no_flaw() {
    if lacks(CC) {
        return;
    }
    let report = moved(9, 0, 0.00005).json("--seed 1 --games 200000 --mistakes --module zga.c");
    assert_eq!(report["flaws"], json!([]));
}

#[test]
fn the_costs_come_in_order_and_add_up_to_the_exact_shortfall() {
    for strategy in [BuiltIn::EqualSpacing, BuiltIn::Blind, BuiltIn::Random] {
        let name = strategy.name();
        let report = Casino::new().json(&format!(
            "--seed 1 --games 200000 --mistakes --strategy {name}"
        ));
        let flaws = report["flaws"].as_array().unwrap();
        let costs: Vec<_> = flaws.iter().map(|flaw| number(flaw, "cost")).collect();
        assert!(costs.is_sorted_by(|a, b| a >= b));
        let shortfall = 1e6 * (BuiltIn::Optimal.chance() - strategy.chance());
        assert!(
            (costs.iter().sum::<f64>() / shortfall - 1.0).abs() < 0.02,
            "{report}"
        );
    }
}

#[test]
fn answers_that_follow_no_thresholds_are_called_so() {
    let says_so = |casino: &Casino, who: &str| {
        casino.json(&format!("--seed 1 --games 5000 --mistakes {who}"))["follows_thresholds"]
            == false
    };
    assert!(says_so(&Casino::new(), "--strategy random"));
    assert!(!says_so(&Casino::new(), "--strategy equal-spacing"));
    if !lacks(CC) {
        assert!(says_so(
            &Casino::with("zga.c", &module("", "return 5;")),
            "--module zga.c"
        ));
    }
}

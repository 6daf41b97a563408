//! The derivation against exact rational arithmetic, and against the definition of the optimum.

use zga::derivation::{derive, threshold, BEST_CHANCES, BEST_THRESHOLDS};
use zga::BuiltIn;

fn chances_up_to(n: usize) -> Vec<f64> {
    let mut p = vec![0.0; n + 1];
    derive(&mut p);
    p
}

#[track_caller]
fn assert_near(actual: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(actual.len(), expected.len());
    let near = actual
        .iter()
        .zip(expected)
        .all(|(a, b)| (a - b).abs() < tolerance);
    assert!(near, "{actual:?} is not {expected:?}");
}

#[test]
fn the_chances_are_the_exact_ones() {
    let small = [
        1.0,
        1.0,
        3.0 / 4.0,
        377.0 / 726.0,
        0.343584187216313,
        0.221406029897821,
    ];
    let large = [
        0.140172759059759,
        0.087636682181030,
        0.054279263407707,
        0.033375334460841,
    ];
    assert_near(&BEST_CHANCES[..6], &small, 1e-15);
    assert_near(&BEST_CHANCES[6..], &large, 1e-15);
    assert_near(&[1.0 / chances_up_to(20)[20]], &[7980.0], 5.0);
}

#[test]
fn the_thresholds_are_the_exact_ones() {
    let lower = [0.071857590, 0.192358587, 0.313749672, 0.437932003];
    let mirrored: Vec<_> = lower.iter().rev().map(|t| 1.0 - t).collect();
    assert_near(&BEST_THRESHOLDS[3][..2], &[3.0 / 11.0, 8.0 / 11.0], 1e-15);
    assert_near(&BEST_THRESHOLDS[9][..4], &lower, 1e-9);
    assert_near(&BEST_THRESHOLDS[9][4..8], &mirrored, 1e-9);
}

/// This is what makes every `k` the best one somewhere, and the thresholds the whole rule.
#[test]
fn thresholds_increase_far_beyond_nine() {
    let p = chances_up_to(300);
    for n in 1..p.len() {
        assert!(
            (0..n).all(|k| threshold(&p, n, k) < threshold(&p, n, k + 1)),
            "n = {n}"
        );
    }
}

#[test]
fn each_chance_is_the_integral_of_the_largest_term() {
    const STEPS: usize = 4000;
    let p = chances_up_to(25);
    for n in 1..p.len() {
        let term = |k: usize, t: f64| {
            let ways: f64 = (0..k)
                .map(|i| (n - 1 - i) as f64 / (i + 1) as f64)
                .product();
            ways * t.powi(k as i32) * (1.0 - t).powi((n - 1 - k) as i32) * p[k] * p[n - 1 - k]
        };
        let largest = |t: f64| (0..n).map(|k| term(k, t)).fold(0.0, f64::max);
        let sum: f64 = (0..STEPS)
            .map(|i| largest((i as f64 + 0.5) / STEPS as f64))
            .sum();
        assert_near(&[sum / STEPS as f64 / p[n]], &[1.0], 1e-5);
    }
}

#[test]
fn the_other_strategies_have_their_exact_chances() {
    let expected = [
        0.033375334460841,
        0.030755462610004,
        362880.0 / 387420489.0,
        1.0 / 362880.0,
    ];
    assert_near(&BuiltIn::ALL.map(BuiltIn::chance), &expected, 1e-15);
}

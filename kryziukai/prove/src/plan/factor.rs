//! Turns the engine's evaluation of a reply into a factor on the size of its plan.
//!
//! The attacker's advantage raises the size, by the [`Calibration`]. The defender's advantage lowers
//! it: against a defender that keeps the initiative, most of the attacker's moves lose quickly. The
//! models know nothing of the initiative. Their plans would spend the defender's fours for nothing, and
//! drift from a won position into a hard draw.
//!
//! The calibration cannot measure the defender's advantage, since its samples are proved by the solver
//! alone, which does not follow the engine's line. So [`ADVANTAGE_STEP`], [`MOST_ADVANTAGE`] and
//! [`WIN_FACTOR`] are round numbers.

use super::calibration::Calibration;
use super::constants::{ADVANTAGE_STEP, MOST_ADVANTAGE, WIN_FACTOR};
use kryziukai_engine::search::Verdict;

/// The factor for an expected result of the attacker, from -1000, a forced loss, to 1000.
pub fn size_factor(expectation: i16) -> f32 {
    if expectation == Verdict::Loss(0).expectation() {
        WIN_FACTOR
    } else if expectation < 0 {
        let advantage = (-expectation).min(MOST_ADVANTAGE);
        (-f32::from(advantage) / ADVANTAGE_STEP).exp()
    } else {
        Calibration::FITTED.factor(expectation)
    }
}

#[test]
fn the_better_the_defender_stands_the_smaller_the_factor() {
    let factors = [-1000, -600, -200, -1, 0, 200].map(size_factor);
    assert!(factors.is_sorted_by(|a, b| a < b), "{factors:?}");
    assert_eq!(size_factor(0), 1.0);
    assert_eq!(size_factor(-999), size_factor(-600));
}

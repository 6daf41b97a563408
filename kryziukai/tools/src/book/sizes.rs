//! The sizes of plans and cases that are not begun, corrected by those that are.
//!
//! The models can be wrong by a factor of 1,000. They are then wrong about the plan's other cases too,
//! and about the claim's other plans. So a guess is multiplied by the *observed error*: the ratio of
//! the real size to the expected one, among the cases that are begun. A case's expected size is its
//! guess times [`Calibration::usual_error`].
//!
//! Both sides of the ratio start at the largest leaf's budget, so a few small cases change little. If a
//! case that was expected to take 5,000 nodes needs 105,000, the error is
//! (15,000 + 105,000) / (15,000 + 5,000) = 6. Another plan that is guessed at 20,000 nodes then counts
//! as 120,000. Otherwise the builder would abandon a plan that is half proved for one that looks
//! smaller only because it is untried. For another plan, the error counts up to [`MOST_SHARED_ERROR`].

use super::constants::MOST_SHARED_ERROR;
use super::transpositions::{Key, Kind, Status, TranspositionTable};
use kryziukai_prove::plan::{Calibration, Case, Plan};
use kryziukai_solver::book::LEAF_BUDGET;

/// A case of a plan, with the key of the claim after it.
#[derive(Clone, Copy)]
pub struct KeyedCase {
    pub case: Case,
    pub key: Key,
}

impl KeyedCase {
    pub fn all_of(plan: &Plan) -> Vec<KeyedCase> {
        let with_key = |&case| KeyedCase {
            case,
            key: Key::of(&plan.after(case), Kind::Claim),
        };
        plan.cases.iter().map(with_key).collect()
    }

    /// The nodes that the case should still take, if its plan has this observed error.
    ///
    /// The usual error is left out, because thresholds come from the planner's sizes, which lack it too.
    pub fn size(self, table: &TranspositionTable, error: f32) -> f32 {
        let known = table.get(self.key).map(Status::nodes_left);
        known.unwrap_or(self.first_guess() * error)
    }

    /// A searched plan has no sizes, but occurs only in a game that is not large, where most cases are
    /// leaves. So those cases are guessed to cost nothing, and each is tried as a leaf first.
    fn first_guess(self) -> f32 {
        self.case.size.unwrap_or(0.0)
    }
}

/// The observed error of these cases, and at least 1. Only a case that is begun counts.
pub fn observed_error(table: &TranspositionTable, cases: &[KeyedCase]) -> f32 {
    let mut real = LEAF_BUDGET as f32;
    let mut expected = LEAF_BUDGET as f32;
    for case in cases {
        if let Some(status) = table.get(case.key) {
            real += table.spent(case.key) as f32 + status.nodes_left();
            expected += Calibration::FITTED.usual_error * case.first_guess();
        }
    }
    (real / expected).clamp(1.0, f32::MAX)
}

/// The plans of one claim that have not failed, the smallest first. Each comes with the nodes that it
/// should still take.
pub fn ranked<'a>(table: &TranspositionTable, plans: &'a [Plan]) -> Vec<(f32, &'a Plan)> {
    let status = |plan: &Plan| table.get(Key::of(&plan.before_cases, Kind::Plan));
    let is_begun = |plan: &&Plan| matches!(status(plan), Some(Status::Open(_)));
    let begun = plans.iter().filter(is_begun);
    let cases: Vec<KeyedCase> = begun.flat_map(KeyedCase::all_of).collect();
    let error = observed_error(table, &cases).min(MOST_SHARED_ERROR);
    let with_size = |plan: &'a Plan| match status(plan) {
        Some(Status::Failed) => None,
        Some(status) => Some((status.nodes_left(), plan)),
        None => Some((plan.size().expect("the models give sizes") * error, plan)),
    };
    let mut ranked: Vec<(f32, &Plan)> = plans.iter().filter_map(with_size).collect();
    ranked.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    ranked
}

//! How the real size of a proof relates to the models' guess and to the attacker's advantage.

/// A proof should take `usual_error` times the models' guess, times a [`Calibration::factor`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// The mean ratio of the real size to the guess, where the attacker has no advantage.
    pub usual_error: f32,
    /// The attacker's expected result up to which the factor is 1. Results run from -1000, a loss,
    /// through 0, an even game, to 1000, a win.
    pub quiet_expectation: f32,
    /// Beyond that, the factor grows with about this power of the expected result.
    pub exponent: f32,
}

impl Calibration {
    /// The values that `make guide` has fitted to real proofs.
    pub const FITTED: Calibration = include!("../../data/calibration.rs");

    /// The factor for an expected result of the attacker. With a `quiet_expectation` of 30 and an
    /// `exponent` of 1.5, it is 1 for 30, 2.8 for 90, and 8 for 210.
    pub fn factor(self, expectation: i16) -> f32 {
        let ratio = (f32::from(expectation) / self.quiet_expectation + 1.0) / 2.0;
        ratio.max(1.0).powf(self.exponent)
    }
}

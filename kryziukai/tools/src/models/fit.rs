//! Fits the weights to the samples, by Adam.
//!
//! The gradient is taken at the rounded weights, so that they learn to bear the rounding.

use super::weights::Weights;
use crate::adam::{Adam, Moments, Rounding};
use kryziukai_solver::training::{SCALE, Samples};
use rand::Rng;
use rand::seq::IndexedRandom;

const PASSES: usize = 5;
/// The samples of each kind in one step.
const BATCH: [usize; 2] = [64, 4];
const RATE: f32 = 0.004;
const WARM_UP_STEPS: f32 = 100.0;
/// With its large epsilon, rare codes keep their first guess.
const ADAM: Adam = Adam {
    epsilon: 0.3,
    rounding: Rounding::WeightedSum,
};
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / SCALE;

/// Returns the root mean square of the size model's error in the last pass.
pub fn fit<const SIDES: usize>(
    weights: &mut Weights<SIDES>,
    samples: &Samples<SIDES>,
    rng: &mut impl Rng,
) -> f32 {
    let pass = samples.sizes.len().div_ceil(BATCH[0]);
    let steps = PASSES * pass;
    let mut squares = 0.0;
    let mut moments = vec![Moments::default(); weights.all().count()];
    for step in 0..steps {
        let rounded = weights.rounded();
        let mut gradient = Weights::ZERO;
        if step % pass == 0 {
            squares = 0.0;
        }
        for sample in samples.sizes.sample(rng, BATCH[0]) {
            squares += rounded.add_size_gradient(sample, &mut gradient).powi(2);
        }
        for sample in samples.replies.sample(rng, BATCH[1]) {
            rounded.add_reply_gradient(sample, &mut gradient);
        }
        let rate =
            RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / WARM_UP_STEPS).min(1.0);
        for ((weight, slope), moments) in weights.all().zip(gradient.all()).zip(&mut moments) {
            // A trace of slope keeps the means from the subnormal numbers, which are slow.
            let moved = *weight - ADAM.step(moments, *slope + 1e-10, rate);
            *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
    (squares / (pass * BATCH[0]) as f32).sqrt()
}

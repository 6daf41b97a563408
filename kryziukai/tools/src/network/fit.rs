//! Gradient descent, by Adam.
//!
//! The engine's weights are bytes. So gradients are taken at the rounded weights and applied to the
//! exact ones, and the network learns to make up for the rounding (quantisation-aware training).
//! The rounding errors of the cells' rows add up over the board. Those rows therefore stop changing
//! a little before the end, and the dense layers adapt to their final values.

use super::model::{FloatNetwork, Loss};
use super::sample::Sample;
use crate::adam::{Adam, Moments, Rounding};
use kryziukai_engine::search::network::{HIDDEN, POLICY, ROWS, WIDTH, widest};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const ADAM: Adam = Adam {
    epsilon: 1e-3,
    rounding: Rounding::Difference,
};
/// The samples in one step.
const BATCH: usize = 256;
/// The steps over which the rate rises to its peak. From there it falls to zero.
const WARM_UP_STEPS: f32 = 50.0;
/// The last share of the steps, in which only the dense layers learn.
const DENSE_ONLY_SHARE: f32 = 0.05;
/// The hidden layer learns at this share of the rate. Its inputs are sums over the whole board, so
/// full steps would switch most of its units off for good.
const HIDDEN_RATE_FACTOR: f32 = 0.2;

/// Improves the model by `passes` passes over the samples. Returns the last pass's mean loss.
pub fn fit(
    model: &mut FloatNetwork,
    samples: &mut [Sample],
    passes: usize,
    peak_rate: f32,
    rng: &mut ChaCha8Rng,
) -> Loss {
    let steps = (passes * samples.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    let mut loss = Loss::default();
    let mut moments = vec![[Moments::default(); WIDTH]; ROWS];
    let mut features = Vec::new();
    for _ in 0..passes {
        samples.shuffle(rng);
        loss = Loss::default();
        for batch in samples.chunks(BATCH) {
            let rounded = FloatNetwork::from_bytes(&model.to_bytes());
            let mut gradient = FloatNetwork::zero();
            for sample in batch {
                widest(
                    #[inline(always)]
                    |_| rounded.backpropagate(sample, &mut gradient, &mut loss, &mut features),
                );
            }
            step += 1.0;
            let left = 1.0 - step / steps;
            let first_row = if left < DENSE_ONLY_SHARE { HIDDEN } else { 0 };
            let rate = peak_rate * left.min(step / WARM_UP_STEPS);
            descend(model, &mut moments, &gradient, first_row, rate);
        }
    }
    Loss {
        value: loss.value / samples.len() as f32,
        policy: loss.policy / samples.len() as f32,
    }
}

/// Moves the weights from `first_row` on by one step of Adam.
fn descend(
    model: &mut FloatNetwork,
    moments: &mut [[Moments; WIDTH]],
    gradient: &FloatNetwork,
    first_row: usize,
    rate: f32,
) {
    for (row, moments) in moments.iter_mut().enumerate().skip(first_row) {
        let is_hidden = (HIDDEN..POLICY).contains(&row);
        let factor = if is_hidden { HIDDEN_RATE_FACTOR } else { 1.0 };
        for (i, weight) in model.0[row].iter_mut().enumerate() {
            *weight -= ADAM.step(&mut moments[i], gradient.0[row][i], rate * factor);
        }
    }
    model.constrain();
}

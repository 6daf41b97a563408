//! Gradient descent, by Adam.
//!
//! The engine's weights are bytes. So gradients are taken at the rounded weights and applied to the
//! exact ones, and the network learns to make up for the rounding (quantisation-aware training).
//! The rounding errors of the cells' rows add up over the board. Those rows therefore stop changing
//! a little before the end, and the dense layers adapt to their final values.

use crate::model::{FloatNetwork, Loss};
use crate::sample::Sample;
use kryziukai_engine::search::network::{HIDDEN, POLICY, ROWS, WIDTH, widest};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const BATCH: usize = 256;
/// The steps over which the rate rises to its peak. From there it falls to zero.
const WARM_UP_STEPS: f32 = 50.0;
/// The last share of the steps, in which only the dense layers learn.
const DENSE_ONLY_SHARE: f32 = 0.05;
/// The hidden layer learns at this share of the rate. Its inputs are sums over the whole board, so
/// full steps would switch most of its units off for good.
const HIDDEN_RATE_FACTOR: f32 = 0.2;

/// Improves the model by this many passes over the samples. Returns the last pass's mean loss.
pub fn fit(
    model: &mut FloatNetwork,
    samples: &mut [Sample],
    passes: usize,
    peak_rate: f32,
    rng: &mut ChaCha8Rng,
) -> Loss {
    let steps = (passes * samples.len().div_ceil(BATCH)) as f32;
    let (mut adam, mut step, mut loss) = (Adam::new(), 0.0, Loss::default());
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
            adam.step(
                model,
                &gradient,
                first_row,
                peak_rate * left.min(step / WARM_UP_STEPS),
            );
        }
    }
    Loss {
        value: loss.value / samples.len() as f32,
        policy: loss.policy / samples.len() as f32,
    }
}

/// Running means of each weight's gradient and of its square.
struct Adam {
    mean: FloatNetwork,
    square: FloatNetwork,
}

impl Adam {
    fn new() -> Adam {
        Adam {
            mean: FloatNetwork::zero(),
            square: FloatNetwork::zero(),
        }
    }

    fn step(
        &mut self,
        model: &mut FloatNetwork,
        gradient: &FloatNetwork,
        first_row: usize,
        rate: f32,
    ) {
        for row in first_row..ROWS {
            let is_hidden = (HIDDEN..POLICY).contains(&row);
            let rate = if is_hidden {
                rate * HIDDEN_RATE_FACTOR
            } else {
                rate
            };
            let (mean, square) = (&mut self.mean.0[row], &mut self.square.0[row]);
            let (weights, slopes) = (&mut model.0[row], gradient.0[row]);
            for i in 0..WIDTH {
                mean[i] += 0.1 * (slopes[i] - mean[i]);
                square[i] += 0.005 * (slopes[i] * slopes[i] - square[i]);
                weights[i] -= rate * mean[i] / (square[i].sqrt() + 1e-3);
            }
        }
        model.constrain();
    }
}

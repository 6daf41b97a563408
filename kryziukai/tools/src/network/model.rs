//! The engine's network in floating point, with its gradient.
//!
//! [`kryziukai_engine::search::network`] describes the layers. A name such as `d_hidden` stands for
//! the derivative of the loss by that layer's output.

use super::sample::Sample;
use kryziukai_engine::search::network::{
    self, CEILING, CELL_BIAS, CLASSES, HIDDEN, POLICY, ROWS, UNIT, VALUE, WIDTH, class_row,
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use std::array::from_fn;

/// How much the policy's loss counts beside the value's.
const POLICY_WEIGHT: f32 = 0.1;
const ONE: f32 = network::ONE as f32;
/// The factor on the sum of the cells' features.
const POOLING: f32 = ONE / UNIT as f32;
const MAX_FEATURE: f32 = CEILING as f32 / ONE;

/// One row of weights.
pub type FloatRow = [f32; WIDTH];

/// The rows of a network, or a number for each of its weights.
#[derive(Clone)]
#[repr(align(64))]
pub struct FloatNetwork(pub [FloatRow; ROWS]);

/// The errors of the network, summed over samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// The square of the error in the expected result.
    pub value: f32,
    /// The cross entropy of the best move.
    pub policy: f32,
}

impl FloatNetwork {
    pub fn zero() -> FloatNetwork {
        FloatNetwork([[0.0; WIDTH]; ROWS])
    }

    /// Random weights, except for one feature that makes the policy prefer the higher classes.
    /// Every hidden unit starts active and with a weight in the value, or it might never learn.
    pub fn untrained(rng: &mut ChaCha8Rng) -> FloatNetwork {
        let mut model = FloatNetwork::zero();
        for (index, row) in model.0[..VALUE].iter_mut().enumerate() {
            *row = from_fn(|_| rng.random_range(-0.1..0.1));
            if index < CELL_BIAS {
                row[0] = (index % CLASSES) as f32 / CLASSES as f32;
            }
        }
        model.0[POLICY][0] = 1.9;
        model.0[HIDDEN] = [0.5; WIDTH];
        model.0[VALUE] = from_fn(|unit| [0.1, -0.1][unit % 2]);
        model.constrain();
        model
    }

    pub fn from_bytes(bytes: &[u8]) -> FloatNetwork {
        let mut model = FloatNetwork::zero();
        for (weight, &byte) in model.0.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte as i8) / ONE;
        }
        model
    }

    /// The file of weights that the engine reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        // This rounds to the nearest, and far faster than `round`.
        let narrow = |weight: &f32| (weight * ONE + 0.5f32.copysign(*weight)) as i8 as u8;
        self.0.as_flattened().iter().map(narrow).collect()
    }

    /// Keeps every weight within a byte, and dead cells without features.
    pub fn constrain(&mut self) {
        for weight in self.0.as_flattened_mut() {
            *weight = weight.clamp(-127.0 / ONE, 127.0 / ONE);
        }
        self.0[CELL_BIAS] = self.0[CELL_BIAS].map(|bias| bias.min(0.0));
        for slot in 0..8 {
            self.0[class_row(slot, 0)] = [0.0; WIDTH];
        }
    }

    /// Adds one sample's gradient to `gradient`, and its errors to `loss`. `features` is a buffer.
    #[inline(always)]
    pub fn backpropagate(
        &self,
        sample: &Sample,
        gradient: &mut FloatNetwork,
        loss: &mut Loss,
        features: &mut Vec<FloatRow>,
    ) {
        features.clear();
        let mut pooled = [0.0; WIDTH];
        for classes in &sample.cells {
            let cell = self.features(classes);
            add(&mut pooled, &cell, POOLING);
            features.push(cell);
        }
        let hidden = dense(&self.0[HIDDEN..], &pooled).map(|unit| unit.max(0.0));
        let policy_weights = dense(&self.0[POLICY..], &hidden);

        let error = dot(&hidden, &self.0[VALUE]).tanh() - sample.target;
        loss.value += error * error;
        let d_logits = policy_gradient(&features[..sample.moves], &policy_weights, loss);

        let mut d_policy_weights = [0.0; WIDTH];
        for (cell, &d_logit) in features[..sample.moves].iter().zip(&d_logits) {
            add(&mut d_policy_weights, cell, d_logit);
        }
        add(&mut gradient.0[VALUE], &hidden, error);
        let mut d_hidden = self.dense_backward(POLICY, &hidden, &d_policy_weights, gradient);
        add(&mut d_hidden, &self.0[VALUE], error);
        let d_hidden = from_fn(|i| if hidden[i] > 0.0 { d_hidden[i] } else { 0.0 });
        let d_pooled = self.dense_backward(HIDDEN, &pooled, &d_hidden, gradient);
        for ((classes, cell), d_logit) in sample.cells.iter().zip(&*features).zip(d_logits) {
            let mut d_cell = [0.0; WIDTH];
            for i in 0..WIDTH {
                let slope = d_pooled[i] * POOLING + policy_weights[i] * d_logit;
                d_cell[i] = if (cell[i] > 0.0) & (cell[i] < MAX_FEATURE) {
                    slope
                } else {
                    0.0
                };
            }
            add(&mut gradient.0[CELL_BIAS], &d_cell, 1.0);
            for (slot, &class) in classes.iter().enumerate() {
                add(&mut gradient.0[class_row(slot, class)], &d_cell, 1.0);
            }
        }
    }

    #[inline(always)]
    fn features(&self, classes: &[u8; 8]) -> FloatRow {
        let row = |slot: usize| &self.0[class_row(slot, classes[slot])];
        let [a, b, c, d, e, f, g, h] = [
            row(0),
            row(1),
            row(2),
            row(3),
            row(4),
            row(5),
            row(6),
            row(7),
        ];
        let mut sum = self.0[CELL_BIAS];
        for i in 0..WIDTH {
            sum[i] = (sum[i] + a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i])
                .clamp(0.0, MAX_FEATURE);
        }
        sum
    }

    /// Takes a gradient back through the dense layer that starts at row `layer`.
    #[inline(always)]
    fn dense_backward(
        &self,
        layer: usize,
        input: &FloatRow,
        d_output: &FloatRow,
        gradient: &mut FloatNetwork,
    ) -> FloatRow {
        add(&mut gradient.0[layer], d_output, 1.0);
        let mut d_input = [0.0; WIDTH];
        // An input of zero comes from a unit that is switched off, and passes nothing back.
        for i in (0..WIDTH).filter(|&i| input[i] > 0.0) {
            add(&mut gradient.0[layer + 1 + i], d_output, input[i]);
            d_input[i] = dot(&self.0[layer + 1 + i], d_output);
        }
        d_input
    }
}

/// The gradient at each move's logit, when the first move is the best. Other cells get zero.
#[inline(always)]
fn policy_gradient(moves: &[FloatRow], policy_weights: &FloatRow, loss: &mut Loss) -> [f32; 100] {
    let mut all = [0.0; 100];
    if moves.len() > 1 {
        let odds = &mut all[..moves.len()];
        let best = dot(&moves[0], policy_weights);
        for (odds, cell) in odds.iter_mut().zip(moves) {
            *odds = (dot(cell, policy_weights) - best).clamp(-30.0, 30.0).exp();
        }
        let total: f32 = odds.iter().sum();
        loss.policy += total.ln();
        odds.iter_mut()
            .for_each(|odds| *odds *= POLICY_WEIGHT / total);
        odds[0] -= POLICY_WEIGHT;
    }
    all
}

#[inline(always)]
fn add(sum: &mut FloatRow, row: &FloatRow, factor: f32) {
    let row = *row;
    for i in 0..WIDTH {
        sum[i] += row[i] * factor;
    }
}

#[inline(always)]
fn dot(a: &FloatRow, b: &FloatRow) -> f32 {
    let mut parts = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for i in 0..8 {
            parts[i] += a[i] * b[i];
        }
    }
    std::hint::black_box(parts).iter().sum()
}

/// A layer's bias and weights applied to an input.
#[inline(always)]
fn dense(layer: &[FloatRow], input: &FloatRow) -> FloatRow {
    let mut output = layer[0];
    for (row, &x) in layer[1..].iter().zip(input) {
        add(&mut output, row, x);
    }
    output
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let model = FloatNetwork::untrained(&mut rng);
        let cells = (0..12)
            .map(|_| from_fn(|_| rng.random_range(1..10)))
            .collect();
        let sample = Sample {
            cells,
            moves: 8,
            target: -1.0,
        };
        let backpropagate = |model: &FloatNetwork| {
            let mut gradient = FloatNetwork::zero();
            let mut loss = Loss::default();
            model.backpropagate(&sample, &mut gradient, &mut loss, &mut Vec::new());
            // What descends is the value's cross entropy, here that of a lost game.
            let value = -(1.0 - loss.value.sqrt() / 2.0).ln();
            (value + POLICY_WEIGHT * loss.policy, gradient)
        };
        let gradient = backpropagate(&model).1;
        for rows in [
            0..CELL_BIAS,
            CELL_BIAS..HIDDEN,
            HIDDEN..POLICY,
            POLICY..VALUE,
            VALUE..ROWS,
        ] {
            // A step along the gradient of these rows gains its squared length.
            let length: f32 = rows
                .clone()
                .map(|row| dot(&gradient.0[row], &gradient.0[row]))
                .sum();
            let step = 1e-3 / length.sqrt();
            let [ahead, behind] = [step, -step].map(|step| {
                let mut moved = model.clone();
                rows.clone()
                    .for_each(|row| add(&mut moved.0[row], &gradient.0[row], step));
                backpropagate(&moved).0
            });
            let ratio = (ahead - behind) / (2.0 * step * length);
            assert!((0.97..1.03).contains(&ratio), "{rows:?}: {ratio}");
        }
    }
}

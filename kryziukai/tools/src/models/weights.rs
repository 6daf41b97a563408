//! The model's weights as real numbers, and the gradient of each model's loss.

use kryziukai_solver::training::{CODES, COUNTS, SCALE, SUM_SCALE, WIDTH};
use kryziukai_solver::training::{CellCodes, ReplySample, SizeSample};
use rand::{Rng, RngExt};
use std::array::from_fn;

type Vector = [f32; WIDTH];

/// A reply's score is this many times the binary logarithm of its odds, which keeps it in range.
const SCORE_GAIN: f32 = 4.0;
/// At 0 the size model would learn the geometric mean of the costs, and at 1 the arithmetic one.
/// By the full rules a few positions cost far more than they seem to. The search does best there if
/// the model expects the typical case, so that it gives more replies a try.
const SKEW: [f32; 2] = [0.6, -0.15];
/// How much likelier a reply should be for each doubling that it saves, in doublings.
const SHARPNESS: f32 = 2.0;

/// The same fields as the solver's `Model`. A gradient has this shape too.
#[derive(Clone)]
pub struct Weights<const SIDES: usize> {
    vectors: [[Vector; CODES]; SIDES],
    by_counts: [[Vector; COUNTS]; SIDES],
    /// For the sums, and for the maxima.
    by_pools: [[Vector; WIDTH]; 2],
    output: Vector,
    scores: [[[f32; CODES]; SIDES]; 2],
}

impl<const SIDES: usize> Weights<SIDES> {
    pub const ZERO: Self = Weights {
        vectors: [[[0.0; WIDTH]; CODES]; SIDES],
        by_counts: [[[0.0; WIDTH]; COUNTS]; SIDES],
        by_pools: [[[0.0; WIDTH]; WIDTH]; 2],
        output: [0.0; WIDTH],
        scores: [[[0.0; CODES]; SIDES]; 2],
    };

    /// A first guess: the deficit and short lines make a proof long, and cells with heavy lines are good replies.
    pub fn initial(rng: &mut impl Rng) -> Self {
        let weight_and_flag =
            |code: usize| [code % (CODES / 2), code / (CODES / 2)].map(|n| n as f32);
        let mut between = |low, high| -> Vector { from_fn(|_| rng.random_range(low..high)) };
        let ranges = [
            [(0.0, 0.06), (-0.35, 0.0), (-0.1, 0.5)],
            [(-0.03, 0.03), (-0.05, 0.05), (-0.1, 0.1)],
        ];
        let vectors = from_fn(|side| {
            let [slope, offset, bonus] = ranges[side].map(|(low, high)| between(low, high));
            from_fn(weight_and_flag).map(|[line_weight, flag]| {
                from_fn(|i| slope[i] * line_weight + offset[i] + bonus[i] * flag)
            })
        });
        let scores = [(0.15, 1.0), (0.1, -1.0)].map(|(by_weight, by_flag)| {
            from_fn(weight_and_flag)
                .map(|[line_weight, flag]| (by_weight * line_weight + by_flag * flag) / SCORE_GAIN)
        });
        let mut weights = Weights {
            vectors,
            by_counts: from_fn(|_| from_fn(|_| between(-0.2, 0.2))),
            by_pools: from_fn(|_| from_fn(|_| between(-0.2, 0.2))),
            output: between(-0.1, 0.1),
            scores: [from_fn(|side| scores[side]); 2],
        };
        // The constant, the deficit, and the lines that lack two cells and three.
        let prior = [(0, 1.0), (1, 2.0), (7, 0.5), (8, 0.5)];
        weights.hidden_mut().for_each(|row| row[0] = 0.0);
        (prior.iter()).for_each(|&(input, weight)| weights.by_counts[0][input][0] = weight);
        weights.output[0] = 2.0;
        weights
    }

    /// The hidden layer's weights for each input.
    fn hidden_mut(&mut self) -> impl Iterator<Item = &mut Vector> {
        (self.by_counts.as_flattened_mut().iter_mut()).chain(self.by_pools.as_flattened_mut())
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut f32> {
        let vectors = (self.vectors.as_flattened_mut().iter_mut())
            .chain(self.by_counts.as_flattened_mut())
            .chain(self.by_pools.as_flattened_mut())
            .chain([&mut self.output]);
        (vectors.flatten()).chain(self.scores.as_flattened_mut().as_flattened_mut())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &mut f32| (*weight * SCALE).round() as i8 as u8;
        self.clone().all().map(byte).collect()
    }

    /// The weights as the engine will see them.
    pub fn rounded(&self) -> Self {
        let mut rounded = self.clone();
        (rounded.all()).for_each(|weight| {
            *weight = f32::from((*weight * SCALE + 0.5f32.copysign(*weight)) as i8) / SCALE
        });
        rounded
    }

    /// Adds the sample's gradient, and returns by how much the logarithm of its size was overestimated.
    pub fn add_size_gradient(&self, sample: &SizeSample<SIDES>, gradient: &mut Self) -> f32 {
        let positive = |x: f32| if x > 0.0 { x } else { 0.0 };
        let vector = |codes: &CellCodes<SIDES>| -> Vector {
            let mut total = [0.0; WIDTH];
            for (codes, vectors) in codes.iter().zip(&self.vectors) {
                let [a, b, c, d] = codes.map(|code| &vectors[usize::from(code)]);
                total = from_fn(|i| total[i] + a[i] + b[i] + c[i] + d[i]);
            }
            total.map(positive)
        };
        let cells: Vec<Vector> = sample.cells.iter().map(vector).collect();
        let mut sums = [0.0; WIDTH];
        let mut maxima = [0.0; WIDTH];
        for cell in &cells {
            sums = from_fn(|i| sums[i] + cell[i] / SUM_SCALE);
            maxima = from_fn(|i| {
                if cell[i] > maxima[i] {
                    cell[i]
                } else {
                    maxima[i]
                }
            });
        }
        let inputs = [sample.counts.as_flattened(), &sums, &maxima].concat();
        let mut hidden = [0.0; WIDTH];
        let rows = (self.by_counts.as_flattened().iter()).chain(self.by_pools.as_flattened());
        for (input, weights) in inputs.iter().zip(rows) {
            add(&mut hidden, weights, *input);
        }
        let hidden = hidden.map(positive);
        let error = dot(&hidden, &self.output) - sample.log_size;

        // The loss is the deviance of a gamma distribution, which the skew makes asymmetric.
        let skew = SKEW[SIDES - 1];
        let slope = (1.0 - (-error * skew).min(2.5).exp2()) / skew;
        add(&mut gradient.output, &hidden, slope);
        let by_hidden: Vector = from_fn(|i| {
            if hidden[i] > 0.0 {
                slope * self.output[i]
            } else {
                0.0
            }
        });
        for (input, row) in inputs.iter().zip(gradient.hidden_mut()) {
            add(row, &by_hidden, *input);
        }
        let [by_sums, by_maxima]: [Vector; 2] =
            from_fn(|pool| from_fn(|i| dot(&self.by_pools[pool][i], &by_hidden)));
        for (codes, cell) in sample.cells.iter().zip(&cells) {
            let by_cell = from_fn(|i| {
                let as_maximum = if cell[i] == maxima[i] {
                    by_maxima[i]
                } else {
                    0.0
                };
                if cell[i] > 0.0 {
                    by_sums[i] / SUM_SCALE + as_maximum
                } else {
                    0.0
                }
            });
            for (side, code) in each(codes) {
                add(&mut gradient.vectors[side][code], &by_cell, 1.0);
            }
        }
        error
    }

    /// Adds the gradient of the cross-entropy between the scores' odds and those that the costs call for.
    pub fn add_reply_gradient(&self, sample: &ReplySample<SIDES>, gradient: &mut Self) {
        let table = usize::from(sample.is_far);
        let score = |(side, code): (usize, usize)| self.scores[table][side][code] * SCORE_GAIN;
        let replies = sample.replies.iter();
        let guessed = softmax(
            replies
                .clone()
                .map(|(codes, _)| each(codes).map(score).sum()),
        );
        let wanted = softmax(replies.clone().map(|(_, log_size)| -SHARPNESS * log_size));
        for (((codes, _), guessed), wanted) in replies.zip(guessed).zip(wanted) {
            for (side, code) in each(codes) {
                gradient.scores[table][side][code] += guessed - wanted;
            }
        }
    }
}

/// Each code of a cell, after its side.
fn each(codes: &[[u8; 4]]) -> impl Iterator<Item = (usize, usize)> {
    let numbered = codes.as_flattened().iter().enumerate();
    numbered.map(|(place, &code)| (place / 4, code.into()))
}

fn add(sum: &mut Vector, vector: &Vector, factor: f32) {
    *sum = from_fn(|i| sum[i] + factor * vector[i]);
}

fn dot(a: &Vector, b: &Vector) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn softmax(doublings: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let most = doublings.clone().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = doublings.map(|x| (x - most).max(-30.0).exp2()).collect();
    let total: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / total).collect()
}

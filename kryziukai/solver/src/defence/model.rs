//! The two learned models that steer the search. They never decide an answer.
//!
//! For each side whose lines count, a cell has four *codes*, one for each direction. A code is a
//! flag, and the cell's *line weight* in that direction: a count of the live lines through it, in
//! which short lines count more (`LINE_WEIGHTS` in `constants`), capped at 31. The attacker's flag
//! says that the cell is contested in the pairing. The defender's says that a move there makes a
//! four.
//!
//! - The *reply model* gives each code a score. The cells with the highest sums are tried as replies.
//! - The *size model* estimates the binary logarithm of the nodes in a proof. It adds up one vector
//!   for each code of a cell, clips the result at 0, and takes the sum and the maximum over all
//!   cells. Those go, with a few counts, through one hidden layer. Since it sums over cells, one
//!   model serves every board size.
//!
//! `make guide` trains them. A file of weights holds the fields of [`Model`] in order, as signed bytes.

use super::constants::MOST_LOG_SIZE;
use crate::numbers::exp2;
use kryziukai_rules::{Cell, CellSet};
use std::array::from_fn;
use std::sync::LazyLock;

/// The number of different codes.
pub const CODES: usize = 64;
/// The flag of a code. The bits below it hold the line weight.
pub const FLAG: u8 = CODES as u8 / 2;
/// The length of a code's vector, and of the hidden layer.
pub const WIDTH: usize = 16;
/// The number of counts that describe a side as a whole.
pub const COUNTS: usize = 12;
/// A weight is its byte divided by this.
pub const SCALE: f32 = 32.0;
/// The sums over the cells are divided by this, to be as large as the other inputs.
pub const SUM_SCALE: f32 = 16.0;

/// The models for a defender that only blocks.
pub static MAKER_BREAKER: LazyLock<Model<1>> =
    LazyLock::new(|| Model::new(include_bytes!("../../data/maker_breaker.bin")));
/// The models for the full rules.
pub static FULL_RULES: LazyLock<Model<2>> =
    LazyLock::new(|| Model::new(include_bytes!("../../data/full_rules.bin")));

/// One side's codes of every cell.
pub type Codes = [[u8; 4]; Cell::SLOTS];

/// What the size model sees of a position: the attacker first, and then perhaps the defender.
pub struct Features<const SIDES: usize> {
    pub(super) cells: CellSet,
    pub(super) codes: [Codes; SIDES],
    pub(super) counts: [[f32; COUNTS]; SIDES],
}

/// The weights of both models.
pub struct Model<const SIDES: usize> {
    vectors: [[[i16; WIDTH]; CODES]; SIDES],
    /// The hidden layer's weights for the counts, and for the sums and the maxima.
    by_counts: [[[f32; WIDTH]; COUNTS]; SIDES],
    by_pools: [[[f32; WIDTH]; WIDTH]; 2],
    output: [f32; WIDTH],
    /// For a position near a pairing, and for one far from it.
    scores: [[[i16; CODES]; SIDES]; 2],
}

impl<const SIDES: usize> Model<SIDES> {
    /// Reads the weights. Any that are missing are 0.
    pub fn new(bytes: &[u8]) -> Self {
        let mut bytes = bytes.iter();
        let mut next = || bytes.next().map_or(0, |&byte| i16::from(byte as i8));
        Model {
            vectors: from_fn(|_| from_fn(|_| from_fn(|_| next()))),
            by_counts: from_fn(|_| from_fn(|_| from_fn(|_| f32::from(next()) / SCALE))),
            by_pools: from_fn(|_| from_fn(|_| from_fn(|_| f32::from(next()) / SCALE))),
            output: from_fn(|_| f32::from(next()) / SCALE),
            scores: from_fn(|_| from_fn(|_| from_fn(|_| next()))),
        }
    }

    /// How promising the defender's move is.
    #[inline]
    pub(super) fn reply_score(&self, codes: &[Codes; SIDES], is_far: bool, reply: Cell) -> i16 {
        let of_side = |(codes, scores): (&Codes, &[i16; CODES])| -> i16 {
            let score = |code| scores[usize::from(code) % CODES];
            codes[reply.index()].into_iter().map(score).sum()
        };
        let scores = &self.scores[usize::from(is_far)];
        codes.iter().zip(scores).map(of_side).sum()
    }

    /// The estimated number of nodes in the proof.
    pub(super) fn proof_size(&self, features: &Features<SIDES>) -> f32 {
        exp2(self.log_size(features).clamp(0.0, MOST_LOG_SIZE))
    }

    /// The binary logarithm of the estimated number of nodes in the proof.
    pub(super) fn log_size(&self, features: &Features<SIDES>) -> f32 {
        let mut sums = [0i16; WIDTH];
        let mut maxima = [0; WIDTH];
        for cell in features.cells.iter() {
            let mut total = [0; WIDTH];
            for (codes, vectors) in features.codes.iter().zip(&self.vectors) {
                let [a, b, c, d] = codes[cell.index()].map(|c| &vectors[usize::from(c) % CODES]);
                total = from_fn(|i| total[i] + a[i] + b[i] + c[i] + d[i]);
            }
            for i in 0..WIDTH {
                let value = total[i].max(0);
                sums[i] = sums[i].saturating_add(value);
                maxima[i] = maxima[i].max(value);
            }
        }
        let pools = [
            sums.map(|sum| f32::from(sum) / (SCALE * SUM_SCALE)),
            maxima.map(|maximum| f32::from(maximum) / SCALE),
        ];
        let mut hidden = [0.0; WIDTH];
        let mut feed = |inputs: &[f32], rows: &[[f32; WIDTH]]| {
            for (input, weights) in inputs.iter().zip(rows) {
                hidden = from_fn(|i| hidden[i] + input * weights[i]);
            }
        };
        feed(
            features.counts.as_flattened(),
            self.by_counts.as_flattened(),
        );
        feed(pools.as_flattened(), self.by_pools.as_flattened());
        (0..WIDTH)
            .map(|i| hidden[i].max(0.0) * self.output[i])
            .sum()
    }
}

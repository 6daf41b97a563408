//! The network that values a position and rates its moves.
//!
//! Its input is the *class* of each free cell in each direction: a number for the threat that a
//! stone would make there. This module is public for the trainer, which writes the weights.
//!
//! It is an NNUE, an efficiently updatable neural network (Nasu, 2018): the first layer is a sum of
//! table rows, and a move changes few of them. A second head, the policy, orders the moves.
//!
//! ```text
//! features(cell) = clamp(bias + the rows of its 8 classes)     2 players × 4 directions
//! hidden         = relu(dense(the sum of all features))
//! value          = dense(hidden)
//! policy(cell)   = features(cell) · dense(hidden)
//! ```
//!
//! Cells are only summed, so the network fits any board and rates mirror images alike. A file of
//! weights is rows of [`WIDTH`] signed bytes, in the order of the constants here.

pub(super) mod evaluator;

pub use super::patterns::{CLASSES, PatternBoard};
pub use super::simd::types::{CEILING, ONE, WIDTH};
pub use super::simd::widest;

use super::simd::types::{FeatureRow, Layer};
use std::array::from_fn;
use std::sync::{Arc, OnceLock};

/// The integer that stands for 1 in the sum of the features, and in the outputs of the dense layers.
pub const UNIT: i32 = 8 * ONE;

/// The row that every cell starts from. It is never positive, so a dead cell has no features.
pub const CELL_BIAS: usize = 4 * CLASSES;
/// The first row of the hidden layer: a bias, and then a row for each input.
pub const HIDDEN: usize = CELL_BIAS + 1;
/// The first row of the policy layer, which is laid out like the hidden one.
pub const POLICY: usize = HIDDEN + 1 + WIDTH;
/// The row that weighs the hidden units into the value.
pub const VALUE: usize = POLICY + 1 + WIDTH;
/// The number of rows.
pub const ROWS: usize = VALUE + 1;

/// The row for a class in a slot of [`PatternBoard::classes_at`]. Rows and columns share theirs, and
/// so do the two diagonals.
#[inline(always)]
pub const fn class_row(slot: usize, class: u8) -> usize {
    slot / 2 * CLASSES + class as usize
}

/// Weights, ready for use.
pub struct Network {
    /// The rows up to [`CELL_BIAS`], and zeros after them, so that any byte can stand for a class.
    cell_rows: Box<[FeatureRow; CELL_BIAS + 256]>,
    hidden: Layer,
    policy: Layer,
    value: FeatureRow,
}

impl Network {
    /// The network in a file of weights, if the file has the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let whole = (bytes.len() == ROWS * WIDTH).then_some(bytes)?;
        let weight = |row: usize, i: usize| i16::from(whole[row * WIDTH + i] as i8);
        let row = |row| FeatureRow(from_fn(|i| weight(row, i)));
        let layer = |first: usize| Layer {
            bias: from_fn(|i| i32::from(weight(first, i)) * UNIT),
            weights: from_fn(|pair| {
                let at = |i: usize| weight(first + 1 + 2 * pair + i % 2, i / 2);
                from_fn(|half| FeatureRow(from_fn(|i| at(half * WIDTH + i))))
            }),
        };
        Some(Network {
            cell_rows: Box::new(from_fn(
                |i| if i < HIDDEN { row(i) } else { FeatureRow::ZERO },
            )),
            hidden: layer(HIDDEN),
            policy: layer(POLICY),
            value: row(VALUE),
        })
    }

    /// The network that comes with the engine.
    pub fn shipped() -> Arc<Network> {
        static SHIPPED: OnceLock<Arc<Network>> = OnceLock::new();
        let load = || Network::from_bytes(include_bytes!("weights.bin")).expect("whole weights");
        SHIPPED.get_or_init(|| load().into()).clone()
    }
}

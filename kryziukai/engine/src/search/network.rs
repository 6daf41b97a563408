//! The learned weights.
//!
//! ```text
//! features(cell) = clamp(bias + the rows of its 8 classes)     2 players × 4 directions
//! hidden         = relu(dense(the sum of all features))
//! value          = dense(hidden)
//! policy(cell)   = features(cell) · dense(hidden)
//! ```
//!
//! Cells are only summed, so the network fits any board and is blind to its symmetries. A file of
//! weights is rows of [`WIDTH`] signed bytes, in the order of the constants here.

pub use super::pattern::CLASSES;
pub use super::position::Position;
use super::row::{Layer, Row};
pub use super::vector::widest;
use std::array::from_fn;
use std::sync::{Arc, OnceLock};

/// The number of features of a cell, and of hidden units.
pub const WIDTH: usize = 32;
/// The byte that stands for a weight of one.
pub const ONE: i32 = 64;
/// The highest feature, in the unit of the bytes. A hundred of them fit in 16 bits.
pub const CEILING: i16 = 255;
/// What stands for one in the sum of the features, and in the outputs of the dense layers.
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

/// The row for a class in a slot of [`Position::classes_at`]. Rows and columns share theirs, and
/// so do the two diagonals.
#[inline(always)]
pub const fn class_row(slot: usize, class: u8) -> usize {
    slot / 2 * CLASSES + class as usize
}

/// Weights, ready for use.
pub struct Network {
    /// The rows up to [`CELL_BIAS`], and zeros after them, so that any byte can stand for a class.
    pub(super) cell_rows: Box<[Row; CELL_BIAS + 256]>,
    pub(super) hidden: Layer,
    pub(super) policy: Layer,
    pub(super) value: Row,
}

impl Network {
    /// The network in a file of weights, if the file has the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let whole = (bytes.len() == ROWS * WIDTH).then_some(bytes)?;
        let weight = |row: usize, i: usize| i16::from(whole[row * WIDTH + i] as i8);
        let row = |row| Row(from_fn(|i| weight(row, i)));
        let layer = |first: usize| Layer {
            bias: from_fn(|i| i32::from(weight(first, i)) * UNIT),
            weights: from_fn(|pair| {
                let at = |i: usize| weight(first + 1 + 2 * pair + i % 2, i / 2);
                from_fn(|half| Row(from_fn(|i| at(half * WIDTH + i))))
            }),
        };
        Some(Network {
            cell_rows: Box::new(from_fn(|i| if i < HIDDEN { row(i) } else { Row::ZERO })),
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

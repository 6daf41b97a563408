//! The data that the vector instructions work on.

use crate::rules::Cell;

/// A byte for each cell.
pub type Plane = [u8; Cell::SLOTS];

/// The number of features of a cell, and of hidden units.
pub const WIDTH: usize = 32;
/// The byte that stands for a weight of one.
pub const ONE: i32 = 64;
/// The highest value of a feature, where [`ONE`] is 1. The sum over 100 cells fits in 16 bits.
pub const CEILING: i16 = 255;

/// A number for each feature or hidden unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct FeatureRow(pub [i16; WIDTH]);

impl FeatureRow {
    pub const ZERO: FeatureRow = FeatureRow([0; WIDTH]);
}

/// A dense layer. The weights of two inputs for one output stand side by side, because one
/// instruction multiplies such a pair and adds the two products.
pub struct Layer {
    pub bias: [i32; WIDTH],
    pub weights: [[FeatureRow; 2]; WIDTH / 2],
}

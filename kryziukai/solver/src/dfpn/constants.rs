//! The constants of the complete search that are not tuned. `parameters.rs` has the tuned ones. A
//! change to any of them changes the proofs of the book's leaves.

/// A threshold is at least this many times the present number, so that each call does some work.
pub const LEAST_GROWTH: f32 = 1.25;
/// The least exponent of a first proof number. It keeps the number above 0, which means settled.
pub const LEAST_EXPONENT: f32 = -20.0;
/// The greatest exponent. It keeps the products and the sums finite.
pub const MOST_EXPONENT: f32 = 40.0;
/// A pairing of lines more crowded than this is too rare to look for.
pub const MOST_CROWDING: f32 = 0.6;
/// The repairs of a pairing that may bring no progress when one line lacks a pair. With more such
/// lines, fewer may.
pub const PAIRING_ITERATIONS: u32 = 200;

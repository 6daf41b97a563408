//! The constants that steer the cutting of a proof.

/// A part that takes no more nodes than this is not cut.
pub const SMALL_PROOF: u64 = 20;

/// The solver's nodes for the whole position, before the engine guesses its value.
pub const GUESS_NODES: u64 = 30_000;
/// The solver's table for that.
pub const GUESS_TABLE_BYTES: usize = 16 << 20;

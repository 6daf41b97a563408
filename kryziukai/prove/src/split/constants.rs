//! The constants that steer the cutting of a proof.

/// A part that takes no more nodes than this is not cut.
pub const SMALL_PROOF: u64 = 20;

/// The solver's nodes for the whole position, before the engine guesses its value.
pub const GUESS_NODES: u64 = 30_000;
/// The solver's table for that.
pub const GUESS_TABLE_BYTES: usize = 16 << 20;

/// The lookahead plans each case that is guessed at this many nodes or more. It then takes about a
/// hundredth of the time of the proof.
pub const LEAST_REFINED_SIZE: f32 = 200_000.0;
/// It tells the planner of no larger size than this, so that one plan takes less than a second.
pub const LOOKAHEAD_ESTIMATED_SIZE: f32 = 400_000.0;
/// It refines a plan whose guess is up to this many times the best refined size, since refining
/// often lowers a guess.
pub const RIVAL_RANGE: f32 = 1.5;

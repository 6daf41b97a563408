//! The constants that steer the cutting of a proof.

/// A part that takes no more nodes than this is not cut.
pub const SMALL_PROOF: u64 = 20;

/// The solver's nodes for the whole position, before the engine guesses its value.
pub const GUESS_NODES: u64 = 30_000;
/// The solver's table for that.
pub const GUESS_TABLE_BYTES: usize = 16 << 20;

/// The lookahead plans each case that is guessed at this many nodes or more.
pub const LEAST_REFINED_SIZE: f32 = 200_000.0;
/// Until then the guess is multiplied by this, so that a plan which looks a little larger than the
/// best is refined too.
pub const UNREFINED_FACTOR: f32 = 2.0 / 3.0;
/// A reply of the cut itself is refined while its size is at most this many times the least first guess.
pub const RIVAL_RANGE: f32 = 1.5;
/// The lookahead tells the planner of no larger size than this, so that a case takes under a second.
pub const LOOKAHEAD_ESTIMATED_SIZE: f32 = 400_000.0;
/// It plans at most one case for this many nodes of the best plan's size.
pub const NODES_PER_EXPANSION: f32 = 25_000.0;

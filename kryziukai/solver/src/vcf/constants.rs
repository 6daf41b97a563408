//! The limits of the searches for a VCF. A win that they miss costs only time, but a change to any
//! of them changes the proofs of the book's leaves.

// By the full rules.

/// The most fours in a win.
pub const LONGEST: usize = 10;
/// The most fours tried in one search.
pub const MOST_TRIES: u32 = 30;
/// The most lines of two cells that are looked at.
pub const MOST_TWOS: usize = 16;
/// The most lines of the winner that are looked at.
pub const MOST_LINES: usize = 64;

// Against a defender that only blocks.

/// The most lines of the winner that are looked at.
pub const MOST_SHORT_LINES: usize = 24;
/// The most fours tried in one search.
pub const MOST_BLOCKING_TRIES: usize = 24;

//! The constants of the book's builder, and of verifying in shares.

// A chapter's settings.

/// A draw that the solver proves in this many nodes gets the quickest tier. Smaller leaves make a
/// longer chapter, which only such games can afford.
pub const QUICK_TIER_NODES: u64 = 70_000;
/// The table of the solver that finds this out.
pub const SETTINGS_TABLE_BYTES: usize = 256 << 20;
/// Five in a row on this many cells or more is a *large* game. It gets the slowest tier, and is
/// built as jobs.
pub const LARGE_BOARD_CELLS: usize = 70;

// The search.

/// A claim is tried as a leaf if its guessed size is under the budget divided by this. The models
/// often guess several times too low, and a try that fails wastes up to the whole budget.
pub const LEAF_DIVISOR: f32 = 4.0;
/// The best plan's threshold is the second best's size times this.
pub const THRESHOLD_FACTOR: f32 = 1.3;
/// A threshold is at least this many times the present size, so that each call does some work.
pub const LEAST_GROWTH: f32 = 1.5;
/// The error of a claim's begun plans raises the sizes of its other plans by at most this factor. So a
/// plan that is far worse than its guess is still abandoned.
pub const MOST_SHARED_ERROR: f32 = 16.0;

// Jobs.

/// A job writes its checkpoint each time that it has spent this many budgets of a leaf. In a large
/// game that takes a minute or two.
pub const CHECKPOINT_BUDGETS: u64 = 200;
/// A checkpoint keeps this many entries of the table: those that took the most nodes.
pub const CHECKPOINT_ENTRIES: usize = 4_000;

// Verifying.

/// A chapter with more nodes than this is verified in shares of about this size, and each is
/// recorded. One takes about three minutes.
pub const SHARE_NODES: u64 = 10_000_000;

//! How the solver shares its nodes between the two searches, and what it spends on a leaf.
//!
//! Each search has a table of its own: `defence/constants.rs`, `dfpn/constants.rs` and
//! `vcf/constants.rs`. A change to any of them changes the proofs of the book's leaves.

/// The limits are looked at once in this many nodes.
pub const CHECK_INTERVAL: u64 = 8;

// Taking turns.

/// The nodes of the first turn of the search for a defence. They are lowered to half of the nodes
/// that are left, or calls with small node limits would never reach the complete search.
pub const FIRST_QUOTA: u64 = 512;
/// They are not lowered below this.
pub const LEAST_QUOTA: u64 = 8;
/// The complete search's turn is the defence's proof number divided by this. A larger divisor
/// makes a draw a few per cent cheaper, but a win that looks like an easy draw many times dearer.
pub const COMPLETE_DIVISOR: f32 = 16.0;
/// That turn is at least the defence's turn divided by this.
pub const LEAST_SHARE_DIVISOR: u64 = 16;
/// It is at most this many times the defence's turn.
pub const MOST_SHARE: u64 = 4;

// A leaf of the book.

/// Every leaf takes fewer nodes than this. Most chapters have a far lower budget.
pub const LEAF_BUDGET: u64 = 15_000;
/// `COMPLETE_DIVISOR` for a leaf. Its defence is known to exist, so the complete search gets less.
pub const LEAF_COMPLETE_DIVISOR: f32 = 128.0;
/// The cap on a leaf's table. It has room for about 25 entries for each node of the budget.
pub const LEAF_TABLE_BYTES: usize = 16 << 20;

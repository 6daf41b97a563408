//! A direct-mapped cache of the best grouping of each row.
//!
//! Neighbouring nodes mostly have the same rows in the same state. An entry holds that state in
//! full, so the cache never changes an answer.

use std::cell::Cell;

/// The cache has 2 to this power entries.
const CACHE_BITS: u32 = 10;

/// A row's groups, a byte each: the low six bits of a `Group`, with the top bit set.
pub type Grouping = u64;

/// All that a grouping depends on: the row with its lines, and its free, uncontested and available
/// cells.
type RowState = [u64; 4];

/// The groupings that were found last, each with its row's state and its cost.
pub struct GroupingCache([Cell<(RowState, (u32, Grouping))>; 1 << CACHE_BITS]);

impl GroupingCache {
    /// No row that is looked up has the state of all zeros, since it has a live line.
    pub const fn empty() -> GroupingCache {
        GroupingCache([const { Cell::new(([0; 4], (0, 0))) }; _])
    }

    /// The cost and the grouping for a state: from the cache, or else from `compute`.
    #[inline]
    pub fn get_or_compute(
        &self,
        state: RowState,
        compute: impl FnOnce() -> (u32, Grouping),
    ) -> (u32, Grouping) {
        debug_assert_ne!(state, [0; 4]);
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash: u64 = state.into_iter().fold(0, mix);
        let entry = &self.0[(hash >> (64 - CACHE_BITS)) as usize];
        let (known, answer) = entry.get();
        if (0..4).fold(0, |differences, i| differences | (known[i] ^ state[i])) == 0 {
            return answer;
        }
        let answer = compute();
        entry.set((state, answer));
        answer
    }
}

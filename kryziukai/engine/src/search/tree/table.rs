//! The transposition table.
//!
//! An entry is one atomic word, so threads share the table without locks and never see half of
//! one. From the top: 32 bits of the key, 13 of score, 3 of age, 7 of depth, 7 of move, 2 of bounds.
//! See <https://www.chessprogramming.org/Transposition_Table>.

#![allow(unsafe_code)]

use crate::rules::Cell;
use crate::search::score::Score;
use crate::search::simd::prefetch;
use std::alloc::{Layout, alloc_zeroed};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What a search of one position found.
#[derive(Clone, Copy)]
pub struct TableEntry {
    pub score: Score,
    /// In whole plies, below 128.
    pub depth: u8,
    pub cell: Cell,
    /// The position is worth at least the score.
    pub is_lower_bound: bool,
    /// The position is worth at most the score.
    pub is_upper_bound: bool,
}

impl TableEntry {
    /// The depth of a proof, which is above that of any search.
    pub const PROVED: u8 = 127;

    /// An entry without a move or a depth, which any other may replace.
    pub fn of_score(score: Score) -> TableEntry {
        TableEntry {
            score,
            depth: 0,
            cell: Cell::from_index(0),
            is_lower_bound: true,
            is_upper_bound: true,
        }
    }
}

/// The entries, in two-tier buckets. The first of a pair keeps the deepest entry of this search, and
/// the second is always replaced.
pub struct TranspositionTable {
    /// Their number is a power of two.
    pairs: Box<[[AtomicU64; 2]]>,
    /// The most pairs that it may grow to.
    max_pairs: u64,
    /// Counts the searches, modulo eight.
    age: u64,
}

impl TranspositionTable {
    /// An empty table, which takes its memory only when a search needs it.
    pub fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable {
            pairs: Box::new([Default::default()]),
            max_pairs: (bytes as u64 / 16).clamp(1, 1 << 26),
            age: 0,
        }
    }

    /// Begins a search of about this many nodes. If that needs a larger table, it starts on an
    /// empty one, as large as the system grants. A short search keeps a small table, which fits in
    /// the processor's cache.
    pub fn begin(&mut self, nodes: u64) {
        let mut count = 1 << nodes.clamp(1, self.max_pairs).ilog2();
        while count > self.pairs.len() {
            match zeroed_pairs(count) {
                Some(pairs) => self.pairs = pairs,
                None => count /= 2,
            }
        }
        self.age = (self.age + 1) % 8;
    }

    pub fn prefetch(&self, key: u64) {
        prefetch(self.pair(key));
    }

    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let mut words = self.pair(key).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| matches_key(word, key))?;
        Some(TableEntry {
            score: Score(word as i32 >> 19),
            depth: depth_in(word),
            cell: Cell::from_index((word >> 2) as usize % Cell::SLOTS),
            is_lower_bound: word & 2 != 0,
            is_upper_bound: word & 1 != 0,
        })
    }

    pub fn put(&self, key: u64, entry: TableEntry) {
        let word = key >> 32 << 32
            | u64::from((entry.score.0 as u32) << 19)
            | self.age << 16
            | u64::from(entry.depth) << 9
            | (entry.cell.index() as u64) << 2
            | u64::from(entry.is_lower_bound) << 1
            | u64::from(entry.is_upper_bound);
        let [deep, recent] = self.pair(key);
        let old = deep.load(Relaxed);
        let replaces =
            matches_key(old, key) || old >> 16 & 7 != self.age || entry.depth >= depth_in(old);
        if replaces { deep } else { recent }.store(word, Relaxed);
    }

    fn pair(&self, key: u64) -> &[AtomicU64; 2] {
        &self.pairs[key as usize & (self.pairs.len() - 1)]
    }
}

/// `count` empty pairs, at least one, or `None` if memory is refused. The system clears each page
/// only on first use, so this takes no time.
fn zeroed_pairs(count: usize) -> Option<Box<[[AtomicU64; 2]]>> {
    let layout = Layout::array::<[AtomicU64; 2]>(count).ok()?;
    // SAFETY: the layout is not empty and is that of the slice, and zeros are valid atomics.
    unsafe {
        let start = NonNull::new(alloc_zeroed(layout))?.cast();
        Some(Box::from_raw(
            NonNull::slice_from_raw_parts(start, count).as_ptr(),
        ))
    }
}

fn matches_key(word: u64, key: u64) -> bool {
    (word ^ key) >> 32 == 0 && word != 0
}

fn depth_in(word: u64) -> u8 {
    (word >> 9 & 127) as u8
}

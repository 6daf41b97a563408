//! The positions that some thread is searching right now, so that the others turn elsewhere first.
//!
//! This is the idea of ABDADA (Weill, "The ABDADA Distributed Minimax Search Algorithm", 1996). A
//! claim only changes the order of moves, so one that is overwritten or lost does no harm.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 256;

/// The keys of the claimed positions, in a small hash table.
pub struct Claims([AtomicU64; SLOTS]);

impl Claims {
    pub fn new() -> Claims {
        Claims([const { AtomicU64::new(0) }; SLOTS])
    }

    /// Claims a position, and tells whether it was free.
    pub fn take(&self, key: u64) -> bool {
        self.0[key as usize % SLOTS].swap(key, Relaxed) != key
    }

    pub fn release(&self, key: u64) {
        self.0[key as usize % SLOTS].store(0, Relaxed);
    }
}

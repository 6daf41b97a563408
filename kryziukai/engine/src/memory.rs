//! Fits tables and threads into the memory that the system will grant.
//!
//! An old judge may cap the address space at 16 MB, and a batch system gives each job a fixed
//! amount. Rust aborts when an ordinary allocation is refused, so a table must not grow until
//! nothing is left for the next small vector. The limit is therefore measured first, by reserving
//! memory and giving it back. Reserved pages that are never touched cost nothing.

use std::hint::black_box;

/// 2²⁰ bytes, the unit of `--memory-mb`.
pub const MEBIBYTE: usize = 1 << 20;
/// Tables shrink no further than this.
const MIN_TABLE_BYTES: usize = MEBIBYTE / 4;

/// What a piece of work needs beside its tables.
#[derive(Clone, Copy, Debug)]
pub struct Overhead {
    /// The bytes that it needs in any case.
    fixed: usize,
    /// The bytes for each thread after the first.
    per_thread: usize,
    /// The bytes that it takes for each byte of table.
    table_factor: usize,
}

impl Overhead {
    /// For a player: the pattern tables, a leaf of the book, and a stack for each thread.
    pub(crate) const PLAYER: Overhead = Overhead {
        fixed: 8 * MEBIBYTE,
        per_thread: 2 * MEBIBYTE,
        table_factor: 1,
    };

    /// For a solver, whose proof grows beside its table. Its threads allocate, and glibc maps
    /// 128 MB of address space when it makes the heap for such a thread.
    pub const SOLVER: Overhead = Overhead {
        fixed: 0,
        per_thread: 130 * MEBIBYTE,
        table_factor: 2,
    };

    /// The bytes of table and the threads that fit, of those that are wanted.
    pub fn fit(self, table_bytes: usize, threads: usize) -> (usize, usize) {
        let limit = available(self.total(table_bytes, threads));
        self.fit_into(limit, table_bytes, threads)
    }

    /// Halves the tables or the threads, whichever takes more memory, until they fit in `limit`.
    pub fn fit_into(
        self,
        limit: usize,
        mut table_bytes: usize,
        mut threads: usize,
    ) -> (usize, usize) {
        while self.total(table_bytes, threads) > limit {
            if self.for_threads(threads) > table_bytes / 4 {
                threads = threads.div_ceil(2);
            } else if table_bytes > MIN_TABLE_BYTES {
                table_bytes /= 2;
            } else {
                break;
            }
        }
        (table_bytes, threads)
    }

    fn for_threads(self, threads: usize) -> usize {
        threads.saturating_sub(1).saturating_mul(self.per_thread)
    }

    fn total(self, table_bytes: usize, threads: usize) -> usize {
        let tables = table_bytes.saturating_mul(self.table_factor);
        tables
            .saturating_add(self.for_threads(threads))
            .saturating_add(self.fixed)
    }
}

/// The bytes of address space that can be reserved, up to `wanted`.
pub fn available(wanted: usize) -> usize {
    const SMALLEST_BLOCK: usize = 64 << 10;
    // Other systems have no such cap, and charge a reservation to the whole machine.
    if !cfg!(unix) {
        return wanted;
    }
    let (mut held, mut granted, mut size) = (Vec::new(), 0, wanted);
    while granted < wanted {
        size = size.min(wanted - granted);
        let mut block = Vec::<u8>::new();
        if block.try_reserve_exact(size).is_ok() {
            // An allocation that nothing uses could be optimised away.
            held.push(black_box(block));
            granted += size;
        } else if size > SMALLEST_BLOCK {
            size /= 2;
        } else {
            break;
        }
    }
    granted
}

#[test]
fn tables_and_threads_shrink_only_as_far_as_they_must() {
    let fit = |limit: usize, threads| {
        let (bytes, threads) = Overhead::PLAYER.fit_into(limit * MEBIBYTE, 64 * MEBIBYTE, threads);
        (bytes >> 10, threads)
    };
    assert_eq!(fit(1000, 8), (64 << 10, 8));
    assert_eq!(fit(60, 8), (32 << 10, 8));
    assert_eq!(fit(11, 1), (2 << 10, 1));
    assert_eq!(fit(11, 256), (2 << 10, 1));
    assert_eq!(fit(0, 2), (256, 1));
}

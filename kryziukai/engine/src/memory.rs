//! Fits tables and threads into the memory that the system will grant.
//!
//! An old judge may cap the address space at 16 MB, and a batch system gives each job a fixed
//! amount. Rust aborts when an ordinary allocation is refused, so a table must not grow until
//! nothing is left for the next small vector. The limit is therefore measured first, by reserving
//! memory and giving it back. Reserved pages that are never touched cost nothing.
//!
//! The other kind of limit counts *resident* memory, the pages that were touched. A cgroup does so
//! under Slurm and under the judge CMS, and so does a Gomocup manager. Such a limit refuses no
//! allocation and kills the program instead, so it cannot be measured, and has to be known.

use std::hint::black_box;

/// 2²⁰ bytes, the unit of `--memory-mb`.
pub const MEBIBYTE: usize = 1 << 20;
/// Tables shrink no further than this.
pub const MIN_TABLE_BYTES: usize = MEBIBYTE / 4;
/// The resident memory of a playing program beside its tables: code, stack, patterns and a leaf.
pub const PLAYING_PROGRAM_BYTES: usize = 12 * MEBIBYTE;

/// The player's tables: 64 MiB, or less if the build names a judge's limit on the whole program.
pub(crate) const DEFAULT_TABLE_BYTES: usize = {
    const MOST_MB: usize = 64;
    const PROGRAM_MB: usize = PLAYING_PROGRAM_BYTES / MEBIBYTE;
    let table_mb = match option_env!("KRYZIUKAI_MEMORY_MB") {
        None => MOST_MB,
        Some(digits) => match usize::from_str_radix(digits, 10) {
            Ok(limit) if limit >= PROGRAM_MB + MOST_MB => MOST_MB,
            Ok(limit) if limit > PROGRAM_MB => limit - PROGRAM_MB,
            _ => panic!("MEMORY_MB must be a whole number above 12"),
        },
    };
    table_mb * MEBIBYTE
};

/// What a piece of work needs beside its tables.
#[derive(Clone, Copy, Debug)]
pub struct Overhead {
    /// The bytes that it needs in any case.
    fixed: usize,
    /// The bytes for each thread after the first.
    per_thread: usize,
    /// What it takes for its tables, in percent of their size.
    table_percent: usize,
}

impl Overhead {
    /// For a player: the pattern tables, a leaf of the book, and a stack for each thread.
    pub(crate) const PLAYER: Overhead = Overhead {
        fixed: 8 * MEBIBYTE,
        per_thread: 2 * MEBIBYTE,
        table_percent: 100,
    };

    /// For a solver's address space. Its proof grows beside its table. Its threads allocate, and
    /// glibc maps 128 MB of address space when it makes the heap for such a thread.
    pub const SOLVER: Overhead = Overhead {
        fixed: 0,
        per_thread: 130 * MEBIBYTE,
        table_percent: 200,
    };

    /// For the resident memory of a solver that writes its proof to a file. A thread touches less
    /// than 1 MiB of its stack and heap. A table that grows leaves gaps in the threads' heaps.
    pub const SOLVER_RESIDENT: Overhead = Overhead {
        fixed: 8 * MEBIBYTE,
        per_thread: MEBIBYTE,
        table_percent: 150,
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
        let tables = (table_bytes / 100).saturating_mul(self.table_percent);
        tables
            .saturating_add(self.for_threads(threads))
            .saturating_add(self.fixed)
    }
}

/// What to tell the user if less was granted than wanted. Each is the bytes of table and the threads.
pub fn shortage(wanted: (usize, usize), granted: (usize, usize)) -> Option<String> {
    let in_words = |(table_bytes, threads): (usize, usize)| {
        let mebibytes = table_bytes as f64 / MEBIBYTE as f64;
        let plural = if threads == 1 { "" } else { "s" };
        format!("{threads} thread{plural} and {mebibytes} MiB of tables")
    };
    (granted != wanted).then(|| {
        let wanted = in_words(wanted);
        let granted = in_words(granted);
        format!("kryziukai: too little memory for {wanted}; using {granted}")
    })
}

/// The bytes of address space that can be reserved, up to `wanted`.
///
/// Under a tight cap, ask only once. After a large block is freed, glibc serves the next ones from
/// its heap, and may keep that space, which the stack then lacks.
pub fn available(wanted: usize) -> usize {
    const SMALLEST_BLOCK: usize = 64 << 10;
    // Other systems have no such cap, and charge a reservation to the whole machine.
    if !cfg!(unix) {
        return wanted;
    }
    let mut held = Vec::new();
    let mut granted = 0;
    let mut size = wanted;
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

#[test]
fn a_cgroup_of_twice_the_table_has_room_for_many_threads() {
    let fit = |limit: usize, table: usize, threads| {
        let overhead = Overhead::SOLVER_RESIDENT;
        let (bytes, threads) = overhead.fit_into(limit * MEBIBYTE, table * MEBIBYTE, threads);
        (bytes / MEBIBYTE, threads)
    };
    assert_eq!(fit(2048, 1024, 16), (1024, 16));
    assert_eq!(fit(2048, 1024, 256), (1024, 256));
    assert_eq!(fit(128, 64, 16), (64, 16));
    assert_eq!(fit(1024, 1024, 16), (512, 16));
}

//! Fits the solver under a cap on address space, which it must not come near.

use kryziukai_arena::address_space::{MEBIBYTE, available};

/// What a further thread takes: its stack, and the arena that glibc maps for it at twice its size.
const THREAD_BYTES: usize = 130 * MEBIBYTE;
/// With room for this much, the table is left to find its own limit.
const AMPLE_TABLE_BYTES: usize = 1024 * MEBIBYTE;

/// The bytes of table and the threads that fit, of those that are asked for.
pub fn fit(table_bytes: usize, threads: usize) -> (usize, usize) {
    let others = threads.saturating_sub(1).saturating_mul(THREAD_BYTES);
    let wanted = others.saturating_add(2 * table_bytes.min(AMPLE_TABLE_BYTES));
    let room = available(wanted);
    if room >= wanted {
        return (table_bytes, threads);
    }
    let threads = threads.min(1 + room / 2 / THREAD_BYTES);
    let rest = room - threads.saturating_sub(1) * THREAD_BYTES;
    (table_bytes.min(rest / 2), threads)
}

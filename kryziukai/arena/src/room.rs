//! Fits games and their tables under a cap on address space.

use anyhow::Context;
use kryziukai_engine::memory::{MEBIBYTE, Overhead, available};
use std::io::{self, Write};
use std::thread::{self, Scope, ScopedJoinHandle};

/// The address space that one game may take: two engines, or four threads that listen to programs.
/// The C library sets 64 MB aside for each thread.
const GAME_BYTES: usize = 352 * MEBIBYTE;

/// The size for tables that want so many bytes: at most half of the room that there is.
pub fn table_bytes(wanted: usize) -> usize {
    Overhead::SOLVER.fit(wanted, 1).0
}

/// Starts a thread for each game that is to be played at once. If there is no room for so many, it
/// starts fewer, and says so on standard error.
pub fn start_games<'scope, T: Send + 'scope, Work: FnOnce() -> T + Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    wanted: usize,
    work: impl Fn() -> Work,
) -> anyhow::Result<Vec<ScopedJoinHandle<'scope, T>>> {
    let affordable = available(wanted * GAME_BYTES) / GAME_BYTES;
    let start = || thread::Builder::new().spawn_scoped(scope, work());
    let mut threads = vec![start().context("cannot start a thread")?];
    threads.extend((1..affordable).map_while(|_| start().ok()));
    if threads.len() < wanted {
        let note = format!(
            "too little memory for {wanted} games at once; playing {}",
            threads.len()
        );
        // The work does not depend on the note.
        let _ = writeln!(io::stderr(), "kryziukai: {note}");
    }
    Ok(threads)
}

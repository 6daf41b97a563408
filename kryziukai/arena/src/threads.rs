//! The threads that play games at once, as many as fit into memory.

use anyhow::Context;
use kryziukai_engine::memory::{MEBIBYTE, available};
use std::io::{self, Write};
use std::sync::Once;
use std::thread::{self, Scope, ScopedJoinHandle};

/// The address space that one game may take: two engines, or four threads that listen to programs.
/// The C library sets 64 MB aside for each thread.
const GAME_BYTES: usize = 352 * MEBIBYTE;

/// Starts a thread for each game that is to be played at once. If there is too little memory, it
/// starts fewer, and says so on standard error, once in a run.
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
        static NOTE: Once = Once::new();
        NOTE.call_once(|| _ = writeln!(io::stderr(), "kryziukai: {note}"));
    }
    Ok(threads)
}

//! Lazy SMP: every thread searches the same root, and they help one another through the table.
//!
//! Half of the helpers start a ply deeper, and `claims` steers the threads to different moves.
//! See <https://www.chessprogramming.org/Lazy_SMP>.

use super::affinity::Core;
use super::job::SearchJob;
use super::root::{RootResult, deepen};
use std::thread;

/// Searches on `threads` threads. Returns the quickest win, or else the deepest result, with the
/// nodes of all threads.
pub fn search(threads: usize, job: &SearchJob) -> RootResult {
    let alone = job.limits.nodes.is_some() || job.moves.len() == 1;
    let threads = if alone { 1 } else { threads };
    thread::scope(|scope| {
        let spawn = |i| {
            let taken = Core::current();
            let helper = thread::Builder::new().spawn_scoped(scope, move || {
                taken.avoid();
                deepen(job, 1 + (i % 2) as u8)
            });
            // If the helper starts on this core, it needs a turn here to move away.
            thread::yield_now();
            helper.ok()
        };
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = deepen(job, 1);
        helpers.into_iter().fold(own, |own, helper| {
            let other = helper.join().expect("a search does not panic");
            let quality = |it: RootResult| (it.score.is_win().then_some(it.score), it.depth);
            let nodes = own.nodes + other.nodes;
            let better = if quality(other) > quality(own) {
                other
            } else {
                own
            };
            RootResult { nodes, ..better }
        })
    })
}

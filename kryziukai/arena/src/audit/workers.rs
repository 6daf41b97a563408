//! The threads that play one program on one board, until they are done or must stop.

use super::plan::AuditPlan;
use crate::players::{PlayerError, Spec, Stop};
use crate::signals::Signals;
use crate::threads;
use indicatif::ProgressBar;
use kryziukai_rules::Game;
use std::sync::atomic::Ordering;
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// One program on one board.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub plan: &'a AuditPlan,
    pub player: &'a Spec,
    pub game: Game,
    pub signals: &'a Signals,
    /// Tells the user what is being done.
    pub status: &'a ProgressBar,
}

impl Subject<'_> {
    /// Runs `work` on up to `most` threads. Their flag is set when one of them fails, when a signal
    /// comes, or when `is_time_up` says so.
    pub fn run_workers(
        self,
        most: usize,
        work: impl Fn(&Stop) -> Result<(), PlayerError> + Sync,
        mut is_time_up: impl FnMut() -> bool,
    ) -> anyhow::Result<()> {
        let stop = Stop::default();
        let set_stop = || stop.store(true, Ordering::Relaxed);
        let work = || work(&stop).inspect_err(|_| set_stop());
        thread::scope(|scope| {
            let count = most.min(self.plan.games_at_once());
            let workers = threads::start_games(scope, count, || work)?;
            while !workers.iter().all(ScopedJoinHandle::is_finished) {
                if is_time_up() || self.signals.check().is_err() {
                    set_stop();
                }
                thread::sleep(POLL_INTERVAL);
            }
            for worker in workers {
                worker.join().expect("a worker does not panic")?;
            }
            Ok(())
        })
    }
}

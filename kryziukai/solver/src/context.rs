//! What the threads of a solver have in common, and each thread's count of its work.

use crate::constants::CHECK_INTERVAL;
use crate::limits::Limits;
use crate::log::Log;
use crate::parameters::Parameters;
use crate::step::Decision;
use crate::table::ProofTable;
use kryziukai_rules::Game;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

/// What a search returns.
pub type Answer = Result<Decision, Undecided>;

/// Why a search has no decision.
#[derive(Clone, Copy)]
pub enum Undecided {
    /// The search for a defence has no reply left to try. That proves nothing.
    GaveUp,
    /// The limits came first.
    Stopped {
        /// The root's proof number at that moment.
        proof_number: f32,
    },
}

pub struct SharedState {
    pub game: Game,
    pub threads: usize,
    pub parameters: Parameters,
    pub table: ProofTable,
    pub nodes: AtomicU64,
    pub evaluations: AtomicU64,
    log: Mutex<Log>,
}

impl SharedState {
    pub fn new(game: Game, table_bytes: usize, threads: usize, log: Log) -> SharedState {
        SharedState {
            game,
            threads,
            parameters: Parameters::TUNED,
            table: ProofTable::new(table_bytes),
            nodes: AtomicU64::new(0),
            evaluations: AtomicU64::new(0),
            log: Mutex::new(log),
        }
    }

    /// For a short search whose proof is not wanted.
    pub fn scratch(game: Game) -> SharedState {
        SharedState::new(game, 0, 1, Log::discarding())
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("no thread panics")
    }

    /// Does work that has no limits, and does not add to the solver's totals.
    pub fn uncounted<T>(&self, work: impl FnOnce(&mut NodeCounter) -> T) -> T {
        let limits = Limits::default();
        let done = AtomicBool::new(false);
        let mut counter = NodeCounter::new(self, &limits, &done);
        counter.is_counted = false;
        work(&mut counter)
    }
}

/// Counts one thread's work on one search, and tells it when to stop.
pub struct NodeCounter<'a> {
    pub shared: &'a SharedState,
    limits: &'a Limits,
    /// Set when any thread has settled the position or reached the limits.
    done: &'a AtomicBool,
    pub nodes: u64,
    pub evaluations: u64,
    /// Whether the work adds to the solver's totals.
    is_counted: bool,
}

impl<'a> NodeCounter<'a> {
    pub fn new(shared: &'a SharedState, limits: &'a Limits, done: &'a AtomicBool) -> Self {
        NodeCounter {
            shared,
            limits,
            done,
            nodes: 0,
            evaluations: 0,
            is_counted: true,
        }
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_INTERVAL) && self.is_counted {
            let before = self.shared.nodes.fetch_add(CHECK_INTERVAL, Relaxed);
            if self.limits.reached(before + CHECK_INTERVAL) {
                self.done.store(true, Relaxed);
            }
        }
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    /// The nodes since this thread's count stood at `start`, for an entry of the table.
    pub fn work_since(&self, start: u64) -> u32 {
        u32::try_from(self.nodes - start).unwrap_or(u32::MAX)
    }

    /// Adds the rest of the work to the solver's totals, and tells the other threads to stop.
    pub fn finish(self) {
        let shared = self.shared;
        let rest = self.nodes % CHECK_INTERVAL;
        shared.nodes.fetch_add(rest, Relaxed);
        shared.evaluations.fetch_add(self.evaluations, Relaxed);
        self.done.store(true, Relaxed);
    }
}

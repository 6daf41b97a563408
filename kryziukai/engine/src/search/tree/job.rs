//! The task that the threads of one search share.

use super::claims::Claims;
use super::table::TranspositionTable;
use crate::limits::Limits;
use crate::rules::{CellSet, Game};
use crate::search::network::Network;
use crate::search::patterns::PatternBoard;
use std::sync::atomic::AtomicBool;

/// What the threads of one search have in common.
pub struct SearchJob<'a> {
    pub game: Game,
    pub root: &'a PatternBoard,
    pub moves: CellSet,
    pub limits: Limits,
    pub network: &'a Network,
    pub table: &'a TranspositionTable,
    /// Whether to add the history heuristic to the policy.
    pub uses_history: bool,
    /// The table of each thread's solver, if it is to have one.
    pub solver_bytes: Option<usize>,
    /// The positions that are being searched, if there are several threads.
    pub claims: Option<Claims>,
    /// Set by the first thread to finish.
    pub done: AtomicBool,
}

//! One search from start to end: the opening book, the tree, and the verdict.

use super::network::Network;
use super::openings;
use super::options::SearchOptions;
use super::patterns::{Duty, PatternBoard};
use super::report::{Report, Verdict};
use super::tree::job::SearchJob;
use super::tree::root::{sensible_moves, RootResult};
use super::tree::{claims::Claims, smp, table::TranspositionTable};
use super::walk::Walk;
use crate::limits::{Instant, Limits};
use crate::rules::{Board, Cell, CellSet};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// A search, and what it remembers from move to move.
pub struct Searcher {
    network: Arc<Network>,
    table: TranspositionTable,
    options: SearchOptions,
}

impl Searcher {
    /// A search on this many threads, with a table of at most this size. The threads' solvers
    /// take up to a sixteenth more.
    pub fn new(table_bytes: usize, threads: usize) -> Searcher {
        Searcher::with_options(SearchOptions::new(table_bytes, threads))
    }

    /// A search with just these resources and aids.
    pub fn with_options(options: SearchOptions) -> Searcher {
        Searcher {
            network: Network::shipped(),
            table: TranspositionTable::new(options.table_bytes),
            options,
        }
    }

    /// The same search with other weights.
    #[doc(hidden)]
    pub fn using_network(self, network: Arc<Network>) -> Searcher {
        Searcher { network, ..self }
    }

    /// Short for [`SearchOptions::for_training`] and [`Searcher::using_network`].
    #[doc(hidden)]
    pub fn with_network(network: Arc<Network>, table_bytes: usize, threads: usize) -> Searcher {
        Searcher::with_options(SearchOptions::for_training(table_bytes, threads))
            .using_network(network)
    }

    /// The best of `candidates`: free cells, at least one, of a game that is not over.
    ///
    /// A limit on nodes keeps the search to one thread, so that it can be reproduced. A limit on
    /// depth keeps it from the opening book.
    pub fn search(&mut self, board: &Board, candidates: CellSet, limits: &Limits) -> Report {
        let threads = self.options.threads;
        let uses_book = self.options.opening_book && limits.depth.is_none();
        let known = uses_book.then(|| openings::look_up(openings::SHIPPED, board));
        if let Some(report) = known
            .flatten()
            .filter(|report| candidates.contains(report.cell))
        {
            return report;
        }
        self.table.begin(expected_nodes(board, limits, threads));
        let root = PatternBoard::new(board);
        let sensible = sensible_moves(&root);
        let choices = [sensible & candidates, root.live & candidates, candidates];
        let moves = choices.into_iter().find(|cells| !cells.is_empty());
        let moves = moves.expect("there is a candidate");
        let found = match root.duty() {
            Duty::Settled(score) if sensible.is_empty() || sensible.covers(moves) => RootResult {
                cell: moves.first().expect("there is a candidate"),
                score,
                depth: 0,
                nodes: 0,
            },
            _ => smp::search(
                threads,
                &SearchJob {
                    game: board.game(),
                    root: &root,
                    moves,
                    limits: with_margin(limits),
                    network: &self.network,
                    table: &self.table,
                    solver_bytes: self.solver_bytes(board),
                    uses_history: self.options.history,
                    claims: (threads > 1).then(Claims::none),
                    done: false.into(),
                },
            ),
        };
        let verdict = match found.score.verdict(root.stones) {
            // A move that was not allowed might have saved the game.
            Verdict::Loss(_) if !candidates.covers(sensible) => Verdict::Estimate(-1000),
            Verdict::Estimate(_) if keeps_a_draw(&root, found.cell) => Verdict::Draw,
            verdict => verdict,
        };
        Report {
            cell: found.cell,
            verdict,
            depth: found.depth,
            nodes: found.nodes,
        }
    }

    /// A search of this board for a distance or a trap.
    pub(crate) fn walk(&mut self, board: &Board, limits: &Limits) -> Walk<'_> {
        self.table.begin(expected_nodes(board, limits, 1));
        Walk {
            root: PatternBoard::new(board),
            table: &self.table,
            limits: with_margin(limits),
            nodes: 0,
        }
    }

    /// The table of each thread's solver, if the search of this board is to have one.
    fn solver_bytes(&self, board: &Board) -> Option<usize> {
        // In a proved game the search is there to set traps, so it must look beyond a draw.
        let is_wanted = self.options.solver && !kryziukai_solver::book::has(board.game());
        is_wanted.then_some(self.options.table_bytes / 16 / self.options.threads.max(1))
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

/// Roughly how many positions the limits allow, and the board has.
fn expected_nodes(board: &Board, limits: &Limits, threads: usize) -> u64 {
    const NODES_A_SECOND: f32 = 2e6;
    let in_time = limits.deadline.map_or(u64::MAX, |due| {
        let left = due.saturating_duration_since(Instant::now());
        (left.as_secs_f32() * NODES_A_SECOND * threads as f32) as u64
    });
    let on_board = 16 << (board.game().cells().len() / 3 * 2).min(32);
    limits.nodes.unwrap_or(u64::MAX).min(in_time).min(on_board)
}

/// The limits, less the time that it takes to stop and answer.
fn with_margin(limits: &Limits) -> Limits {
    let earlier = |due: Instant| {
        let left = due.saturating_duration_since(Instant::now());
        due - (left / 8).min(Duration::from_millis(1))
    };
    Limits {
        deadline: limits.deadline.map(earlier),
        ..limits.clone()
    }
}

/// Whether the mover provably cannot win, and after this move cannot lose.
fn keeps_a_draw(root: &PatternBoard, cell: Cell) -> bool {
    let mut next = root.clone();
    next.play(cell);
    root.harmless()[0] && next.harmless()[0]
}

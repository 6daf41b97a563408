//! One search from start to end: the opening book, the tree, and the verdict.

use super::auxiliary::AuxiliarySearch;
use super::network::Network;
use super::openings;
use super::options::SearchOptions;
use super::patterns::{PatternBoard, Tactics};
use super::report::{Report, Verdict};
use super::tree::job::SearchJob;
use super::tree::root::{RootResult, relevant_moves};
use super::tree::{claims::Claims, smp, table::TranspositionTable};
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
    /// A search with the options of [`SearchOptions::new`].
    pub fn new(table_bytes: usize, threads: usize) -> Searcher {
        Searcher::with_options(SearchOptions::new(table_bytes, threads))
    }

    /// A search with these options.
    pub fn with_options(options: SearchOptions) -> Searcher {
        Searcher {
            network: Network::shipped(),
            table: TranspositionTable::new(options.table_bytes),
            options,
        }
    }

    /// The same search with other weights, for training them.
    pub fn using_network(self, network: Arc<Network>) -> Searcher {
        Searcher { network, ..self }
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
        let relevant = relevant_moves(&root);
        let choices = [relevant & candidates, root.live & candidates, candidates];
        let moves = choices.into_iter().find(|cells| !cells.is_empty());
        let moves = moves.expect("there is a candidate");
        let found = match root.tactics() {
            Tactics::Decided(score) if relevant.is_empty() || relevant.covers(moves) => {
                RootResult {
                    cell: moves.first().expect("there is a candidate"),
                    score,
                    depth: 0,
                    nodes: 0,
                }
            }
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
                    claims: (threads > 1).then(Claims::new),
                    done: false.into(),
                },
            ),
        };
        let verdict = match found.score.verdict(root.stones) {
            // A move that was not allowed might have saved the game.
            Verdict::Loss(_) if !candidates.covers(relevant) => Verdict::Estimate(-1000),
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

    /// Starts a mate search, or a search for a trap, of a game that is not over.
    pub fn auxiliary(&mut self, board: &Board, limits: &Limits) -> AuxiliarySearch<'_> {
        self.table.begin(expected_nodes(board, limits, 1));
        AuxiliarySearch {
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
pub(crate) fn expected_nodes(board: &Board, limits: &Limits, threads: usize) -> u64 {
    const NODES_PER_SECOND: f32 = 2e6;
    let in_time = limits.deadline.map_or(u64::MAX, |due| {
        let left = due.saturating_duration_since(Instant::now());
        (left.as_secs_f32() * NODES_PER_SECOND * threads as f32) as u64
    });
    // A generous guess at the positions that alpha-beta needs for a whole board of this size.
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

/// Whether the potentials prove that the mover cannot win, and after this move cannot lose.
fn keeps_a_draw(root: &PatternBoard, cell: Cell) -> bool {
    let mut next = root.clone();
    next.play(cell);
    root.cannot_win()[0] && next.cannot_win()[0]
}

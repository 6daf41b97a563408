//! The heuristic search: alpha-beta over threats, guided by a small learned network.
//!
//! `lane` and `pattern` tabulate what a stone can make, `position` keeps that for every cell, and
//! `tactics` reads off what is forced. Where there is a choice, `evaluator` asks the [`network`]
//! for a value and for the likely moves, and `worker` searches those as far as `budget` allows,
//! unless `prover` settles the position for good. `root` deepens the search, if the position is not
//! among the [`openings`].

mod budget;
mod claims;
mod evaluator;
mod lane;
pub mod network;
pub mod openings;
mod ordering;
mod pattern;
mod position;
#[cfg(not(submission))]
mod processor;
mod prover;
mod root;
mod row;
mod score;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod vector;
mod worker;

use crate::limits::Limits;
use crate::proof;
use crate::rules::{Board, Cell, CellSet};
use claims::Claims;
use network::Network;
use position::Position;
#[cfg(not(submission))]
use processor::Core;
pub(crate) use prover::SOLVER_NODE_COST;
use root::{deepen, sensible_moves, Finding};
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};
use table::Table;
use tactics::Duty;
use worker::Job;

/// What the search thinks of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A forced win within this many moves of one's own, this one included.
    Win(u8),
    /// The opponent can force a win within this many moves of theirs.
    Loss(u8),
    /// Neither side can force a win.
    Draw,
    /// A guess at the expected result, from -1000 (lost) to 1000 (won).
    Estimate(i16),
}

impl Verdict {
    /// The expected result, from -1000 (lost) to 1000 (won).
    pub fn expectation(self) -> i16 {
        match self {
            Verdict::Win(_) => 1000,
            Verdict::Loss(_) => -1000,
            Verdict::Draw => 0,
            Verdict::Estimate(score) => score,
        }
    }
}

/// A move, and what lies behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move to play.
    pub cell: Cell,
    /// The worth of the position.
    pub verdict: Verdict,
    /// The last iteration completed, in quiet moves. Threats are followed further.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
}

/// A search, and what it remembers from move to move.
pub struct Searcher {
    network: Arc<Network>,
    table: Table,
    solver_bytes: usize,
    is_training: bool,
    threads: usize,
}

impl Searcher {
    /// A search on this many threads, with a table of at most this size. The threads' solvers
    /// take up to a sixteenth more.
    pub fn new(table_bytes: usize, threads: usize) -> Searcher {
        Searcher {
            is_training: false,
            ..Searcher::with_network(Network::shipped(), table_bytes, threads)
        }
    }

    /// The search as the trainer runs it: with these weights and a history of cut-offs, and without
    /// the opening book and the solver.
    pub fn with_network(network: Arc<Network>, table_bytes: usize, threads: usize) -> Searcher {
        Searcher {
            network,
            table: Table::new(table_bytes),
            solver_bytes: table_bytes / 16 / threads.max(1),
            is_training: true,
            threads,
        }
    }

    /// The best of `candidates`: free cells, at least one, of a game that is not over.
    ///
    /// A limit on nodes keeps the search to one thread, so that it can be reproduced. A limit on
    /// depth keeps it from the opening book.
    pub fn search(&mut self, board: &Board, candidates: CellSet, limits: &Limits) -> Report {
        let uses_book = !self.is_training && limits.depth.is_none();
        let known = uses_book.then(|| openings::look_up(openings::SHIPPED, board));
        if let Some(report) = known
            .flatten()
            .filter(|report| candidates.contains(report.cell))
        {
            return report;
        }
        self.table.begin(expected_nodes(limits, self.threads));
        let root = Position::new(board);
        let sensible = sensible_moves(&root);
        let choices = [sensible & candidates, root.live & candidates, candidates];
        let moves = choices.into_iter().find(|cells| !cells.is_empty());
        let moves = moves.expect("there is a candidate");
        let found = match root.duty() {
            Duty::Settled(score) if sensible.is_empty() || sensible.covers(moves) => Finding {
                cell: moves.first().expect("there is a candidate"),
                score,
                depth: 0,
                nodes: 0,
            },
            _ => self.run(&Job {
                game: board.game(),
                root: &root,
                moves,
                limits: with_margin(limits),
                network: &self.network,
                table: &self.table,
                // In a proved game the search is there to set traps, so it must look beyond a draw.
                solver_bytes: (!self.is_training && !proof::book::has(board.game()))
                    .then_some(self.solver_bytes),
                is_training: self.is_training,
                claims: (self.threads > 1).then(Claims::none),
                done: false.into(),
            }),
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

    /// Lets every thread search the same job. They help one another through the table.
    fn run(&self, job: &Job) -> Finding {
        let alone = job.limits.nodes.is_some() || job.moves.len() == 1;
        let threads = if alone { 1 } else { self.threads };
        std::thread::scope(|scope| {
            let spawn = |i| {
                #[cfg(not(submission))]
                let taken = Core::current();
                let helper = move || {
                    #[cfg(not(submission))]
                    taken.avoid();
                    deepen(job, 1 + (i % 2) as u8)
                };
                let helper = std::thread::Builder::new().spawn_scoped(scope, helper);
                // If the helper starts on this core, it needs a turn here to move away.
                std::thread::yield_now();
                helper.ok()
            };
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let own = deepen(job, 1);
            helpers.into_iter().fold(own, |own, helper| {
                let other = helper.join().expect("a search does not panic");
                let merit = |it: Finding| (it.score.is_win().then_some(it.score), it.depth);
                let nodes = own.nodes + other.nodes;
                let better = if merit(other) > merit(own) {
                    other
                } else {
                    own
                };
                Finding { nodes, ..better }
            })
        })
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

/// Roughly how many positions the limits allow.
fn expected_nodes(limits: &Limits, threads: usize) -> u64 {
    const NODES_A_SECOND: f32 = 2e6;
    let in_time = limits.deadline.map_or(u64::MAX, |due| {
        let left = due.saturating_duration_since(Instant::now());
        (left.as_secs_f32() * NODES_A_SECOND * threads as f32) as u64
    });
    limits.nodes.unwrap_or(u64::MAX).min(in_time)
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
fn keeps_a_draw(root: &Position, cell: Cell) -> bool {
    let mut next = root.clone();
    next.play(cell);
    root.harmless()[0] && next.harmless()[0]
}

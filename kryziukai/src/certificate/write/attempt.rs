//! One run of the solver, with its progress shown and its certificate written.

use super::draft::{Draft, ending, header};
use super::progress::with_progress;
use indicatif::HumanCount;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::memory::Overhead;
use kryziukai_engine::rules::Board;
use kryziukai_solver::{Log, Solution, Solver, Value};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// What the solver may use.
#[derive(Clone, Debug)]
pub struct Resources {
    /// When it gives up.
    pub limits: Limits,
    /// The most memory for its table.
    pub table_bytes: usize,
    /// The number of threads.
    pub threads: usize,
}

impl Resources {
    /// A solver that stays within them. Without a log, its steps are thrown away.
    pub(crate) fn solver(&self, board: &Board, log: Option<Log>) -> Solver {
        let log = log.unwrap_or_else(|| Log::new(Some(Box::new(io::sink()))));
        let (table_bytes, threads) = Overhead::SOLVER.fit(self.table_bytes, self.threads);
        Solver::new(board.game(), table_bytes, threads, log)
    }
}

/// What came of a run.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// The answer, unless the limits came first.
    pub solution: Option<Solution>,
    /// The positions visited.
    pub nodes: u64,
    /// The positions on which the leaf tests ran.
    pub evaluations: u64,
    /// How many of the mover's tries the search for a defence has refuted, and of how many.
    pub refuted: (usize, usize),
    /// The time taken, the certificate's included.
    pub time: Duration,
}

impl Attempt {
    /// The value, if it was proved.
    pub fn value(&self) -> Option<Value> {
        self.solution.map(|solution| solution.value)
    }
}

/// Solves a position. The file `certificate` is touched only if that succeeds.
pub fn attempt(
    board: &Board,
    resources: &Resources,
    certificate: Option<&Path>,
) -> anyhow::Result<Attempt> {
    let start = Instant::now();
    let begun = certificate.map(|path| Draft::begin(path, &header(board, None)));
    let (draft, log) = begun.transpose()?.unzip();
    let solver = resources.solver(board, log);
    let status = || {
        let (game, nodes) = (board.game(), HumanCount(solver.nodes()));
        let (refuted, tries) = solver.progress(board);
        format!("{game}: {nodes} nodes, {refuted} of {tries} moves blocked")
    };
    let solution = with_progress(status, || solver.solve(board, &resources.limits));
    if let (Some(draft), Some(Solution { value, roots, .. })) = (draft, solution) {
        draft.conclude(&mut solver.log(), &ending(value, roots))?;
    }
    Ok(Attempt {
        solution,
        nodes: solver.nodes(),
        evaluations: solver.evaluations(),
        refuted: solver.progress(board),
        time: start.elapsed(),
    })
}

//! One run of the solver, with its progress shown and its certificate written.

use super::cgroup;
use super::draft::{Draft, ending, header};
use crate::progress::with_progress;
use anyhow::Context;
use indicatif::HumanCount;
use kryziukai_engine::memory::{Overhead, shortage};
use kryziukai_rules::Board;
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Log, Solution, Solver, Value};
use std::io::{self, Write};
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
    /// A solver that stays within them. Without a log, its steps are thrown away. If the system
    /// grants less memory, the solver gets less, and standard error says so.
    pub(crate) fn solver(&self, board: &Board, log: Option<Log>) -> Solver {
        let log = log.unwrap_or_else(Log::discarding);
        let (table_bytes, threads) = Overhead::SOLVER.fit(self.table_bytes, self.threads);
        let limit = cgroup::memory_limit().unwrap_or(usize::MAX);
        let granted = Overhead::SOLVER_RESIDENT.fit_into(limit, table_bytes, threads);
        if let Some(note) = shortage((self.table_bytes, self.threads), granted) {
            // The work does not depend on the note.
            let _ = writeln!(io::stderr(), "{note}");
        }
        let (table_bytes, threads) = granted;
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
    /// The time taken, the certificate's included.
    pub time: Duration,
}

impl Attempt {
    /// The value, if it was proved.
    pub fn value(&self) -> Option<Value> {
        self.solution.map(|solution| solution.value)
    }
}

/// The error of a run that has proved a value, but could not write its certificate.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the value is proved, but has no certificate")]
pub struct NotCertified(pub Attempt);

/// Solves a position. The file `certificate` is touched only if that succeeds. If it then cannot be
/// written, the error is a [`NotCertified`], which holds the answer.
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
        let game = board.game();
        let nodes = HumanCount(solver.nodes());
        let (answered, tries) = solver.progress(board);
        format!("{game}: {nodes} nodes, {answered} of {tries} moves answered")
    };
    let solution = with_progress(status, || solver.solve(board, &resources.limits));
    let written = draft.zip(solution).map_or(Ok(()), |(draft, solution)| {
        draft.conclude(&mut solver.log(), &ending(solution.value, solution.roots))
    });
    let attempt = Attempt {
        solution,
        nodes: solver.nodes(),
        evaluations: solver.evaluations(),
        time: start.elapsed(),
    };
    written.context(NotCertified(attempt))?;
    Ok(attempt)
}

/// A position in words, such as `(5,5,4) after 3,3 2,2`.
pub fn describe(board: &Board) -> String {
    let moves: String = board.moves().iter().map(|c| format!(" {c}")).collect();
    let after = if moves.is_empty() { "" } else { " after" };
    format!("{}{after}{moves}", board.game())
}

//! One job: proves a part, or records why it could not.

use super::part::{JobFailure, Part};
use crate::certificate::Resources;
use crate::certificate::draft::{Draft, ending_of_part};
use crate::plan::Claim;
use crate::progress::with_progress;
use anyhow::{Context, ensure};
use indicatif::HumanCount;
use kryziukai_checker::{Goal, Route, RouteStep, Statement, verify_path};
use kryziukai_rules::{Board, CellSet};
use kryziukai_solver::Unproved;
use std::sync::atomic::Ordering::Relaxed;

/// How a job ended.
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    /// Its file held a valid proof already.
    Found,
    /// It was proved, with this number of nodes.
    Proved(u64),
    /// It has failed, and has recorded that beside its file unless this is a stream.
    Failed(JobFailure),
    /// The stop flag of the limits was set. It has left nothing, and can be run again.
    Stopped,
}

/// Runs the job of a part.
pub fn run_job(board: &Board, part: &Part, resources: &Resources) -> anyhow::Result<Outcome> {
    ensure_playable(board, &part.route)?;
    if is_valid(board, part) {
        return Ok(Outcome::Found);
    }
    let (draft, log) = Draft::begin(&part.file, &part.header(board))?;
    let solver = resources.solver(board, Some(log));
    let claim = Claim::at(board, &part.route);
    let limits = &resources.limits;
    let status = || format!("{} nodes", HumanCount(solver.nodes()));
    let prove = || solver.prove(&claim.position, claim.prover(), limits);
    let is_stopped = || limits.stop.as_ref().is_some_and(|stop| stop.load(Relaxed));
    let failure = match with_progress(status, prove) {
        Ok(decision) => {
            let written = draft.conclude(&mut solver.log(), &ending_of_part(decision.link));
            // If another run of this job was faster, `split` may have removed our temporary file.
            if written.is_err() && is_valid(board, part) {
                return Ok(Outcome::Found);
            }
            written.context("the part is proved, but has no certificate")?;
            part.forget_failure()?;
            return Ok(Outcome::Proved(solver.nodes()));
        }
        Err(Unproved::Refuted | Unproved::GaveUp) => JobFailure::Unprovable,
        Err(Unproved::Unfinished) if is_stopped() => return Ok(Outcome::Stopped),
        Err(Unproved::Unfinished) => JobFailure::NeedsCut,
    };
    if !draft.is_stream() {
        part.record_failure(failure)?;
    }
    Ok(Outcome::Failed(failure))
}

fn is_valid(board: &Board, part: &Part) -> bool {
    // A pipe or a device cannot be read back.
    part.file.is_file()
        && verify_path(&part.file, &|_| ()).is_ok_and(|verified| {
            let is_this = matches!(verified.statement, Statement::Part(r) if r == part.route);
            is_this && verified.board == *board
        })
}

/// Refuses a route that no cut has, and that the solver could not follow.
fn ensure_playable(board: &Board, route: &Route) -> anyhow::Result<()> {
    let mut free = board.free();
    let mut mover = board.to_move();
    for step in &route.steps {
        let (cells, applies) = match step {
            RouteStep::Move(cell) => {
                mover = !mover;
                (vec![*cell], true)
            }
            RouteStep::Pairs(pairs) => {
                let holds = route.goal == Goal::AvoidLoss;
                (pairs.concat(), holds && mover != route.prover)
            }
            RouteStep::Block => (Vec::new(), route.goal == Goal::AvoidLoss),
        };
        ensure!(
            applies,
            "--part: only a side that holds can block, or set pairs aside after its move"
        );
        for cell in cells {
            ensure!(free.contains(cell), "--part: cell {cell} is taken");
            free -= CellSet::of(cell);
        }
    }
    let claim = route.claim(board);
    ensure!(
        !claim.is_won() && !claim.is_lost(),
        "--part: the game is over there"
    );
    Ok(())
}

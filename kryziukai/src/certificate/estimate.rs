//! How large a proof will be, from samples.
//!
//! The solver runs for a moment, which shows its speed and may settle the matter. Then random dives
//! measure the blocking proof as a tree (Knuth, "Estimating the Efficiency of Backtrack Programs",
//! 1975), and a law fitted to solved games turns that into the solver's nodes.

use super::split::question;
use super::write::Resources;
use super::write::progress::spinner;
use kryziukai_checker::Goal;
use kryziukai_checker::Leg;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::Board;
use kryziukai_solver::{Position, Value};
use std::time::Instant;

/// The most that the solver is given, and its share of the time in per cent.
const TRIAL_NODES: u64 = 50_000;
const TRIAL_PERCENT: u32 = 15;
/// The dives in a sample. The first sample has one, in case time is short.
const DIVES: u32 = 8;
/// Sampling ends early with this many samples, if their mean has no more than this relative error.
const ENOUGH: (usize, f64) = (50, 0.05);
/// The solver's nodes for each node of the tree. It shares positions, and it also tries in vain.
const NODES_PER_TREE_NODE: f64 = 0.65;
/// The factor by which that law may be wrong.
const LAW_ERROR: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub size: Size,
    /// The solver's speed on this machine.
    pub nodes_per_second: f64,
    pub dives: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Size {
    /// The trial has proved the value, in so many nodes.
    Solved(Value, u64),
    /// A draw by blocking should take `nodes`, give or take the factor `spread`.
    Sampled { nodes: f64, spread: f64, tree: f64 },
    /// Blocking seems to fail, and no other proof can be sampled.
    Unknown,
}

/// Samples until the estimate is steady, or the limits are reached.
pub fn estimate(board: &Board, resources: &Resources) -> Estimate {
    let (start, solver) = (Instant::now(), resources.solver(board, None));
    let trial = Limits {
        nodes: Some(TRIAL_NODES),
        ..resources.limits.share(TRIAL_PERCENT, 0)
    };
    let solution = solver.solve(board, &trial);
    let nodes_per_second = solver.nodes().max(1) as f64 / start.elapsed().as_secs_f64();
    let (size, dives) = match (solution, defences(board)) {
        (Some(solution), _) => (Size::Solved(solution.value, solver.nodes()), 0),
        (None, Some(defences)) => sample(board, &defences, &resources.limits),
        (None, None) => (Size::Unknown, 0),
    };
    Estimate {
        size,
        nodes_per_second,
        dives,
    }
}

/// The blocked positions, with the attacker to move, that make up a draw.
fn defences(board: &Board) -> Option<Vec<Position>> {
    let blocking =
        |prover| question::extended(&question::route(prover, Goal::AvoidLoss), Leg::Block);
    board.outcome().is_none().then_some(())?;
    let mut routes = vec![blocking(!board.to_move())];
    if !board.moves().is_empty() {
        let own = blocking(board.to_move());
        let cell = *question::blocking_moves(board, &own).first()?;
        routes.push(question::extended(&own, Leg::Move(cell)));
    }
    Some(
        routes
            .iter()
            .map(|r| question::position(board, r))
            .collect(),
    )
}

fn sample(board: &Board, defences: &[Position], limits: &Limits) -> (Size, u32) {
    let (mut trees, mut failures, mut dives, bar) = (Vec::new(), 0, 0, spinner());
    loop {
        let (count, seed) = (if dives == 0 { 1 } else { DIVES }, u64::from(dives));
        let size = |position| {
            f64::from(kryziukai_solver::estimate(
                board.game(),
                position,
                count,
                seed,
            ))
        };
        match defences.iter().map(size).sum::<f64>() {
            tree if tree.is_finite() => trees.push(tree),
            _ => failures += 1,
        }
        dives += count;
        bar.set_message(format!("{}: {dives} dives", board.game()));
        bar.tick();
        let is_steady = trees.len() >= ENOUGH.0 && mean_and_error(&trees).1 <= ENOUGH.1;
        let is_hopeless = failures >= ENOUGH.0 + trees.len();
        if is_steady || is_hopeless || limits.reached(0) {
            return (size_of(&trees, failures), dives);
        }
    }
}

/// A few dives fail by a poor reply even where blocking holds, so only a majority counts.
fn size_of(trees: &[f64], failures: usize) -> Size {
    if failures >= trees.len() {
        return Size::Unknown;
    }
    let (tree, error) = mean_and_error(trees);
    Size::Sampled {
        nodes: tree * NODES_PER_TREE_NODE,
        spread: (2.0 * error).hypot(LAW_ERROR.ln()).exp(),
        tree,
    }
}

/// The mean, and its standard error as a fraction of it. That is 1 if a single sample has it all.
fn mean_and_error(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|s| (s / mean - 1.0).powi(2)).sum();
    (mean, (squares / count / (count - 1.0)).sqrt().min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_that_of_the_mean() {
        assert_eq!(mean_and_error(&[5.0, 5.0, 5.0]), (5.0, 0.0));
        assert_eq!(mean_and_error(&[2.0, 6.0]), (4.0, 0.5));
        assert_eq!(mean_and_error(&[7.0]), (7.0, 1.0));
    }

    #[test]
    fn blocking_is_given_up_when_most_samples_fail() {
        assert!(matches!(size_of(&[9.0, 9.0], 1), Size::Sampled { .. }));
        assert!(matches!(size_of(&[9.0], 2), Size::Unknown));
    }
}

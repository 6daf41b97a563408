//! How large a proof will be, by Knuth's method ("Estimating the Efficiency of Backtrack Programs",
//! 1975).
//!
//! A *dive* goes down the planner's tree. At each level it draws one of the opponent's moves, with a
//! probability in proportion to that move's guessed size. Once the guess is small, the solver really
//! proves the rest. Those nodes, divided by the probability of the whole path, are an unbiased
//! estimate of the tree's size. If a dive draws moves with the probabilities 0.1 and 0.02, and the
//! rest takes 5,000 nodes, it says 2.5 million. The mean of many dives is the estimate.
//!
//! A dive may end in a lost position. It then goes back, and takes the next plan, as the solver
//! would. The nodes that it has wasted are counted too.

use crate::certificate::Resources;
use crate::plan::{Case, Claim, PROBE_NODES, Planner};
use crate::progress::spinner;
use kryziukai_checker::Goal;
use kryziukai_rules::Board;
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Log, Solver, Unproved, Value};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use std::time::Instant;

/// The most that the solver is given for the whole position, and its share of the time in per cent.
const TRIAL_NODES: u64 = 50_000;
const TRIAL_PERCENT: u32 = 15;
/// The solver takes over at a guess below the first number, for at most the second.
const SOLVED_SIZE: f32 = 2_000.0;
const MOST_SOLVED_NODES: u64 = 30_000;
/// The plans that a dive tries for one claim, and the claims in a whole dive. Without these
/// limits, a dive in a lost position would try every move at every level.
const MOST_PLANS: usize = 3;
const MOST_CLAIMS: u32 = 40;
/// The planner is told of no larger size than this, or the engine would take most of a dive's time.
const MOST_ESTIMATED_SIZE: f32 = 60_000.0;
/// Sampling ends early with this many dives, if their mean is steady.
const ENOUGH_DIVES: usize = 100;
/// The mean is steady when its relative error is no more than this.
const STEADY_ERROR: f64 = 0.05;
/// The nodes of `solve` for each node of the tree. It is below 1 because `solve` proves a position
/// once, however many paths reach it. This is about the geometric mean over the games that
/// `docs/certificates.md` lists.
const NODES_PER_TREE_NODE: f64 = 0.82;
/// The factor by which that ratio may differ from game to game.
const RATIO_ERROR: f64 = 2.0;

/// What sampling has found.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The size of the proof.
    pub size: Size,
    /// The solver's speed on this machine.
    pub nodes_per_second: f64,
    /// The number of dives.
    pub dives: usize,
}

/// The size of a proof.
#[derive(Clone, Copy, Debug)]
pub enum Size {
    /// The trial has proved this value, with this number of nodes.
    Solved(Value, u64),
    /// The size of the proof of a draw.
    Sampled {
        /// The nodes that `solve` should take.
        nodes: f64,
        /// The factor by which that may be too high or too low.
        spread: f64,
        /// The nodes of the proof as a tree, in which no position is shared.
        tree: f64,
    },
    /// The position does not look like a draw that the models cover.
    Unknown,
}

/// Runs the solver for a moment, which shows its speed and may settle the position. Then samples
/// until the estimate is steady, or the limits are reached.
pub fn estimate(board: &Board, resources: &Resources) -> Estimate {
    let start = Instant::now();
    let solver = resources.solver(board, None);
    let trial = Limits {
        nodes: Some(TRIAL_NODES),
        ..resources.limits.share(TRIAL_PERCENT, 0)
    };
    let solution = solver.solve(board, &trial);
    let nodes_per_second = solver.nodes().max(1) as f64 / start.elapsed().as_secs_f64();
    let (size, dives) = match solution {
        Some(solution) => (Size::Solved(solution.value, solver.nodes()), 0),
        None if board.outcome().is_some() => (Size::Unknown, 0),
        None => sample(board, &resources.limits),
    };
    Estimate {
        size,
        nodes_per_second,
        dives,
    }
}

fn sample(board: &Board, limits: &Limits) -> (Size, usize) {
    // On the empty board, x's half of a draw follows from o's by strategy stealing.
    let provers = [!board.to_move(), board.to_move()];
    let provers = &provers[..1 + usize::from(!board.moves().is_empty())];
    let mut diver = Diver {
        board,
        planner: Planner::new(board, PROBE_NODES),
        rng: ChaCha8Rng::seed_from_u64(1),
        claims_left: 0,
    };
    let mut trees = Vec::new();
    let mut failures = 0;
    let bar = spinner();
    loop {
        let size = |&prover| {
            diver.claims_left = MOST_CLAIMS;
            let claim = Claim::new(board, prover, Goal::AvoidLoss);
            diver.dive(&claim, f32::INFINITY).ok()
        };
        match provers.iter().map(size).sum::<Option<f64>>() {
            Some(tree) => trees.push(tree),
            None => failures += 1,
        }
        let dives = trees.len() + failures;
        bar.set_message(format!("{}: {dives} dives", board.game()));
        bar.tick();
        let is_steady = trees.len() >= ENOUGH_DIVES && mean_and_error(&trees).1 <= STEADY_ERROR;
        let is_hopeless = failures >= ENOUGH_DIVES + trees.len();
        if is_steady || is_hopeless || limits.reached(0) {
            return (size_of(&trees, failures), dives);
        }
    }
}

struct Diver<'a> {
    board: &'a Board,
    planner: Planner<'a>,
    rng: ChaCha8Rng,
    claims_left: u32,
}

impl Diver<'_> {
    /// One estimate of the nodes in the proof. If it finds no proof, the error is the nodes wasted.
    fn dive(&mut self, claim: &Claim, guess: f32) -> Result<f64, f64> {
        self.claims_left = self.claims_left.checked_sub(1).ok_or(0.0)?;
        let mut wasted = 0.0;
        if guess < SOLVED_SIZE {
            let solver = Solver::new(self.board.game(), 16 << 20, 1, Log::discarding());
            let limits = Limits::nodes(MOST_SOLVED_NODES);
            match solver.prove(&claim.position, claim.prover(), &limits) {
                Ok(_) => return Ok(solver.nodes() as f64),
                Err(Unproved::Refuted | Unproved::GaveUp) => return Err(solver.nodes() as f64),
                Err(Unproved::Unfinished) => {}
            }
        }
        let plans = self.planner.by_model(claim, guess.min(MOST_ESTIMATED_SIZE));
        let size = |case: &Case| case.size.expect("the models give sizes");
        let weight = |case: &Case| f64::from(1.0 + size(case));
        for plan in plans.iter().take(MOST_PLANS) {
            let Ok(&case) = plan.cases.choose_weighted(&mut self.rng, weight) else {
                return Ok(wasted + 1.0);
            };
            let probability = weight(&case) / plan.cases.iter().map(weight).sum::<f64>();
            match self.dive(&plan.after(case), size(&case)) {
                Ok(nodes) => return Ok(wasted + nodes / probability),
                // The solver begins with the largest case, and seldom gets far in a plan that fails.
                Err(nodes) => wasted += nodes,
            }
        }
        Err(wasted)
    }
}

/// A few dives find no defence even in a drawn position, so only a majority counts.
fn size_of(trees: &[f64], failures: usize) -> Size {
    if failures >= trees.len() {
        return Size::Unknown;
    }
    let (tree, error) = mean_and_error(trees);
    Size::Sampled {
        nodes: tree * NODES_PER_TREE_NODE,
        spread: (2.0 * error).hypot(RATIO_ERROR.ln()).exp(),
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
    fn there_is_no_estimate_when_most_dives_fail() {
        assert!(matches!(size_of(&[9.0, 9.0], 1), Size::Sampled { .. }));
        assert!(matches!(size_of(&[9.0], 2), Size::Unknown));
    }
}

//! Tunes the constants of the complete search, for the fewest nodes on random positions. The same
//! seed gives the same file.
//!
//! The method is SPSA (Spall, "Multivariate Stochastic Approximation Using a Simultaneous
//! Perturbation Gradient Approximation", 1992). A node count has no gradient, and trying 34
//! constants one at a time would be slow. So all are changed at once, each up or down at random.
//! A few positions are solved with that change and with its opposite, and every constant then takes
//! a small step towards the better of the two. Over many steps, the effects of the others cancel.

mod problems;
mod space;

use kryziukai_solver::training::Parameters;
use problems::Problem;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::path::PathBuf;

/// The positions that are solved for one step.
const BATCH: usize = 6;
/// The first step, in perturbations, for each doubling of the nodes. It falls to 0 over the run.
const RATE: f32 = 0.6;

#[derive(Debug, clap::Args)]
pub struct Tuning {
    /// The Rust file to write
    output: PathBuf,
    /// The number of positions to tune on. A quarter as many others test the result
    #[arg(long, default_value_t = 600)]
    problems: usize,
    /// The number of steps
    #[arg(long, default_value_t = 1200)]
    steps: usize,
    /// The seed of all random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tuning {
    /// The tuned constants, and the factor by which they cut the nodes of the test positions.
    fn run(&self) -> (Parameters, f32) {
        let rng = &mut ChaCha8Rng::seed_from_u64(self.seed);
        let mut draw =
            |count| -> Vec<Problem> { (0..count).map(|_| Problem::random(rng)).collect() };
        let training = draw(self.problems);
        let test = draw(self.problems / 4);
        let mut best = space::START;
        for step in 0..self.steps {
            let signs = [(); space::DIMENSIONS].map(|()| if rng.random() { 1.0 } else { -1.0 });
            let batch: Vec<_> = training.sample(rng, BATCH).cloned().collect();
            let [up, down] = [1.0, -1.0].map(|way| loss(&batch, space::moved(best, signs, way)));
            let rate = RATE * (1.0 - step as f32 / self.steps as f32);
            best = space::moved(best, signs, rate * (down - up) / 2.0);
        }
        let best = space::rounded(best);
        (best, (loss(&test, space::START) - loss(&test, best)).exp2())
    }
}

/// The mean binary logarithm of the nodes.
fn loss(problems: &[Problem], parameters: Parameters) -> f32 {
    // `f32::log2` may differ between systems in its last bit. The bits of a float are a logarithm
    // too, which is exact at the powers of two and linear between them.
    let log2 = |nodes: u64| (nodes as f32).to_bits() as f32 / (1 << 23) as f32 - 127.0;
    let logarithms = problems
        .iter()
        .map(|problem| log2(problem.nodes(parameters)));
    logarithms.sum::<f32>() / problems.len() as f32
}

pub fn run(tuning: &Tuning) -> anyhow::Result<()> {
    let (parameters, gain) = tuning.run();
    println!("On other positions, the starting values take {gain:.2} times as many nodes.");
    let source = format!("// Written by `make tune`.\n{parameters:#?}\n");
    safe_output::save(&tuning.output, source.as_bytes())
}

#[test]
fn the_seed_decides_the_constants() {
    let tuned = |seed| {
        let output = PathBuf::new();
        Tuning {
            output,
            problems: 4,
            steps: 2,
            seed,
        }
        .run()
        .0
    };
    assert_eq!(tuned(1), tuned(1));
    assert_ne!(tuned(1), tuned(2));
}

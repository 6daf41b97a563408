//! Trains a model of the solver, in rounds: the solver gathers samples with the present
//! weights, and the weights are fitted to them. The same seed gives the same file.

mod fit;
mod starts;
mod weights;

use kryziukai_rules::Board;
use kryziukai_solver::training::Model;
use kryziukai_solver::training::Samples;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::path::PathBuf;
use weights::Weights;

/// Which model is trained.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Rules {
    /// The defender only blocks
    Blocking,
    /// The defender threatens too
    FullRules,
}

#[derive(Debug, clap::Args)]
pub struct Training {
    /// The model to train
    rules: Rules,
    /// The file of weights, rewritten after each round
    output: PathBuf,
    /// The rounds of gathering and fitting
    #[arg(long, default_value_t = 16)]
    rounds: usize,
    /// The samples gathered in the last round; earlier rounds gather fewer
    #[arg(long, default_value_t = 30_000)]
    samples: usize,
    /// The seed of all random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    /// Calls `keep` with the weights after each round.
    fn run(&self, keep: impl FnMut(&[u8]) -> anyhow::Result<()>) -> anyhow::Result<()> {
        match self.rules {
            Rules::Blocking => self.train(starts::empty_board, Samples::<1>::walk, keep),
            Rules::FullRules => self.train(starts::opening, Samples::<2>::walk, keep),
        }
    }

    fn train<const SIDES: usize>(
        &self,
        start: fn(&mut ChaCha8Rng) -> anyhow::Result<Board>,
        walk: fn(&mut Samples<SIDES>, &Board, &Model<SIDES>, u64),
        mut keep: impl FnMut(&[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let mut weights = Weights::initial(&mut rng);
        let mut samples = Samples::default();
        for round in 1..=self.rounds {
            let model = &Model::new(&weights.to_bytes());
            // The oldest samples tell of a worse solver.
            samples.sizes.drain(..samples.sizes.len() / 3);
            samples.replies.drain(..samples.replies.len() / 3);
            let wanted = samples.sizes.len() + self.samples * round / self.rounds;
            while samples.sizes.len() < wanted || samples.replies.is_empty() {
                walk(&mut samples, &start(&mut rng)?, model, rng.random());
            }
            let error = fit::fit(&mut weights, &samples, &mut rng);
            let count = samples.sizes.len();
            println!("Round {round}: {count} samples, guessed within {error:.2} doublings");
            keep(&weights.to_bytes())?;
        }
        Ok(())
    }
}

pub fn run(training: &Training) -> anyhow::Result<()> {
    training.run(|bytes| safe_output::save(&training.output, bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trained(rules: Rules, seed: u64) -> Vec<u8> {
        let output = PathBuf::new();
        let mut last = Vec::new();
        let rounds = 1;
        let samples = 100;
        let training = Training {
            rules,
            output,
            rounds,
            samples,
            seed,
        };
        let keep = |bytes: &[u8]| {
            last = bytes.to_vec();
            Ok(())
        };
        training.run(keep).unwrap();
        last
    }

    #[test]
    fn the_seed_decides_the_weights() {
        for rules in [Rules::Blocking, Rules::FullRules] {
            assert_eq!(trained(rules, 1), trained(rules, 1));
            assert_ne!(trained(rules, 1), trained(rules, 2));
        }
    }

    #[test]
    fn the_shipped_files_have_the_trainer_s_layout() {
        let blocking = include_bytes!("../../../solver/data/maker_breaker.bin");
        assert_eq!(trained(Rules::Blocking, 1).len(), blocking.len());
        let full_rules = include_bytes!("../../../solver/data/full_rules.bin");
        assert_eq!(trained(Rules::FullRules, 1).len(), full_rules.len());
    }
}

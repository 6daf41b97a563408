//! Trains a guide of the solver, in rounds: the solver gathers lessons with the present
//! weights, and the weights are fitted to them. The same seed gives the same file.

mod fit;
mod starts;
mod weights;

use clap::Parser;
use kryziukai_rules::Board;
use kryziukai_solver::guide::Guide;
use kryziukai_solver::lesson::Lessons;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::path::PathBuf;
use weights::Weights;

/// Which guide is trained.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Rules {
    /// The defender only blocks
    Blocking,
    /// The defender threatens too; it learns beside the blocking guide that is built in
    Duel,
}

/// Train the cost and reply models of the solver
#[derive(Debug, Parser)]
struct Training {
    /// The guide to train
    rules: Rules,
    /// The file of weights, rewritten after each round
    output: PathBuf,
    /// The rounds of gathering and fitting
    #[arg(long, default_value_t = 16)]
    rounds: usize,
    /// The lessons gathered in the last round; earlier rounds gather fewer
    #[arg(long, default_value_t = 30_000)]
    lessons: usize,
    /// The seed of all random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    /// Calls `keep` with the weights after each round.
    fn run(&self, keep: impl FnMut(&[u8]) -> anyhow::Result<()>) -> anyhow::Result<()> {
        match self.rules {
            Rules::Blocking => self.train(starts::empty_board, Lessons::<1>::walk, keep),
            Rules::Duel => self.train(starts::opening, Lessons::<2>::walk, keep),
        }
    }

    fn train<const SIDES: usize>(
        &self,
        start: fn(&mut ChaCha8Rng) -> anyhow::Result<Board>,
        walk: fn(&mut Lessons<SIDES>, &Board, &Guide<SIDES>, u64),
        mut keep: impl FnMut(&[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let (mut weights, mut lessons) = (Weights::initial(&mut rng), Lessons::default());
        for round in 1..=self.rounds {
            let guide = &Guide::new(&weights.to_bytes());
            // The oldest lessons tell of a worse solver.
            lessons.costs.drain(..lessons.costs.len() / 3);
            lessons.replies.drain(..lessons.replies.len() / 3);
            let wanted = lessons.costs.len() + self.lessons * round / self.rounds;
            while lessons.costs.len() < wanted || lessons.replies.is_empty() {
                walk(&mut lessons, &start(&mut rng)?, guide, rng.random());
            }
            let error = fit::fit(&mut weights, &lessons, &mut rng);
            let count = lessons.costs.len();
            println!("Round {round}: {count} lessons, guessed within {error:.2} doublings");
            keep(&weights.to_bytes())?;
        }
        Ok(())
    }
}

fn main() -> anyhow::Result<()> {
    let training = Training::parse();
    training.run(|bytes| safe_output::save(&training.output, bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trained(rules: Rules, seed: u64) -> Vec<u8> {
        let (output, mut last) = (PathBuf::new(), Vec::new());
        let (rounds, lessons) = (1, 100);
        let training = Training {
            rules,
            output,
            rounds,
            lessons,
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
        for rules in [Rules::Blocking, Rules::Duel] {
            assert_eq!(trained(rules, 1), trained(rules, 1));
            assert_ne!(trained(rules, 1), trained(rules, 2));
        }
    }

    #[test]
    fn the_shipped_files_have_the_trainer_s_layout() {
        let blocking = include_bytes!("../../../solver/data/maker_breaker.bin");
        assert_eq!(trained(Rules::Blocking, 1).len(), blocking.len());
        let duel = include_bytes!("../../../solver/data/full_rules.bin");
        assert_eq!(trained(Rules::Duel, 1).len(), duel.len());
    }
}

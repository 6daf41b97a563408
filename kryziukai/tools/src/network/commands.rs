//! The steps of training. Each reads files and writes one, so `make` can resume between them.

use super::fit::fit;
use super::model::FloatNetwork;
use super::openings::grow;
use super::record::{K, SelfPlayGame};
use super::sample::samples;
use super::self_play::play;
use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use kryziukai_engine::search::network::Network;
use kryziukai_engine::search::{SearchOptions, Searcher};
use kryziukai_rules::Game;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use safe_output::{escape, save};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Step {
    /// Plays games against itself and writes them down
    Play {
        #[command(flatten)]
        step: StepArgs,
        /// How many games
        #[arg(long, value_parser = count::parse::<usize>)]
        games: usize,
        /// The positions to search for each move
        #[arg(long, value_parser = count::parse::<u64>)]
        nodes: u64,
    },
    /// Fits the weights to files of games
    Fit {
        #[command(flatten)]
        step: StepArgs,
        /// How many times to go through the games
        #[arg(long, value_parser = count::parse::<usize>)]
        passes: usize,
        /// The highest learning rate
        #[arg(long)]
        rate: f32,
        /// The files of games
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
    /// Makes the opening book of five in a row on one board, with the shipped weights
    Openings {
        /// The number of columns
        width: usize,
        /// The number of rows
        height: usize,
        /// How many positions
        #[arg(long, value_parser = count::parse::<usize>)]
        entries: usize,
        /// The positions to search for each
        #[arg(long, value_parser = count::parse::<u64>)]
        nodes: u64,
        /// The file to write
        #[arg(long)]
        out: PathBuf,
    },
}

/// What every step of training takes.
#[derive(Args)]
pub struct StepArgs {
    /// The weights to start from [default: untrained ones]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The seed of every random choice
    #[arg(long, value_parser = count::parse::<u64>)]
    seed: u64,
    /// The file to write
    #[arg(long)]
    out: PathBuf,
}

impl Step {
    pub fn run(self) -> Result<()> {
        match self {
            Step::Play { step, games, nodes } => {
                let (network, _, mut rng) = step.start()?;
                let options = SearchOptions::for_training(1 << 20, 1);
                let mut searcher = Searcher::with_options(options).using_network(network.into());
                let mut bytes = Vec::new();
                (0..games).for_each(|_| play(&mut searcher, nodes, &mut rng).write(&mut bytes));
                save(&step.out, &bytes)
            }
            Step::Fit {
                step,
                passes,
                rate,
                games,
            } => {
                let (_, mut model, mut rng) = step.start()?;
                let mut all = Vec::new();
                for path in games {
                    let records = SelfPlayGame::read_all(&load(&path)?);
                    let records =
                        records.with_context(|| format!("in {}", escape(path.display())))?;
                    all.extend(records.iter().flat_map(samples));
                }
                ensure!(!all.is_empty(), "the games hold no position to learn from");
                let loss = fit(&mut model, &mut all, passes, rate, &mut rng);
                let count = all.len();
                let value = loss.value;
                let policy = loss.policy;
                println!("{count} positions, value loss {value:.4}, policy loss {policy:.3}");
                save(&step.out, &model.to_bytes())
            }
            Step::Openings {
                width,
                height,
                entries,
                nodes,
                out,
            } => {
                let game = Game::new(width, height, K)?;
                let mut searcher = Searcher::with_options(SearchOptions::for_training(64 << 20, 1));
                save(&out, &grow(&mut searcher, game, entries, nodes))
            }
        }
    }
}

impl StepArgs {
    /// The weights in the engine's form and in the trainer's, and the random generator.
    fn start(&self) -> Result<(Network, FloatNetwork, ChaCha8Rng)> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let bytes = match &self.weights {
            Some(path) => load(path)?,
            None => FloatNetwork::untrained(&mut rng).to_bytes(),
        };
        let network = Network::from_bytes(&bytes).context("the weights have the wrong length")?;
        Ok((network, FloatNetwork::from_bytes(&bytes), rng))
    }
}

fn load(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", escape(path.display())))
}

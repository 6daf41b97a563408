//! The steps of training. Each reads files and writes one, so `make` can resume between them.

use crate::book::grow;
use crate::fit::fit;
use crate::model::Model;
use crate::record::{K, Record};
use crate::sample::samples;
use crate::self_play::play;
use anyhow::{Context, Result, ensure};
use clap::{Args, Parser};
use kryziukai_engine::rules::Game;
use kryziukai_engine::search::Searcher;
use kryziukai_engine::search::network::Network;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::fs;
use std::path::{Path, PathBuf};

/// Makes the weights and the opening book of the kryziukai engine. `make weights` runs the steps.
#[derive(Parser)]
#[command(version)]
pub enum Command {
    /// Plays games against itself and writes them down
    Play {
        #[command(flatten)]
        step: Step,
        /// How many games
        #[arg(long)]
        games: usize,
        /// The positions to search for each move
        #[arg(long)]
        nodes: u64,
    },
    /// Fits the weights to files of games
    Fit {
        #[command(flatten)]
        step: Step,
        /// How many times to go through the games
        #[arg(long)]
        passes: usize,
        /// The highest learning rate
        #[arg(long)]
        rate: f32,
        /// The files of games
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
    /// Makes the opening book of five in a row on one board, with the shipped weights
    Book {
        /// The number of columns
        width: usize,
        /// The number of rows
        height: usize,
        /// How many positions
        #[arg(long)]
        entries: usize,
        /// The positions to search for each
        #[arg(long)]
        nodes: u64,
        /// The file to write
        #[arg(long)]
        out: PathBuf,
    },
}

/// What every step of training takes.
#[derive(Args)]
pub struct Step {
    /// The weights to start from [default: untrained ones]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The seed of every random choice
    #[arg(long)]
    seed: u64,
    /// The file to write
    #[arg(long)]
    out: PathBuf,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Command::Play { step, games, nodes } => {
                let (network, _, mut rng) = step.start()?;
                let mut searcher = Searcher::with_network(network.into(), 1 << 20, 1);
                let mut bytes = Vec::new();
                (0..games).for_each(|_| play(&mut searcher, nodes, &mut rng).write(&mut bytes));
                save(&step.out, &bytes)
            }
            Command::Fit {
                step,
                passes,
                rate,
                games,
            } => {
                let (_, mut model, mut rng) = step.start()?;
                let mut all = Vec::new();
                for path in games {
                    let records = Record::read_all(&load(&path)?);
                    let records = records.with_context(|| format!("in {}", path.display()))?;
                    all.extend(records.iter().flat_map(samples));
                }
                ensure!(!all.is_empty(), "the games hold no position to learn from");
                let loss = fit(&mut model, &mut all, passes, rate, &mut rng);
                let (count, value, policy) = (all.len(), loss.value, loss.policy);
                println!("{count} positions, value loss {value:.4}, policy loss {policy:.3}");
                save(&step.out, &model.to_bytes())
            }
            Command::Book {
                width,
                height,
                entries,
                nodes,
                out,
            } => {
                let game = Game::new(width, height, K)?;
                let mut searcher = Searcher::with_network(Network::shipped(), 64 << 20, 1);
                save(&out, &grow(&mut searcher, game, entries, nodes))
            }
        }
    }
}

impl Step {
    /// The weights in the engine's form and in the trainer's, and the source of chance.
    fn start(&self) -> Result<(Network, Model, ChaCha8Rng)> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let bytes = match &self.weights {
            Some(path) => load(path)?,
            None => Model::untrained(&mut rng).to_bytes(),
        };
        let network = Network::from_bytes(&bytes).context("the weights have the wrong length")?;
        Ok((network, Model::from_bytes(&bytes), rng))
    }
}

fn load(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes the whole file or none of it.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

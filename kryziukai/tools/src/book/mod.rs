//! Makes the book: a chapter for each game, every leaf of which has been proved and checked.
//!
//! `make proofs` goes through the games. It builds a chapter that is missing, and checks one that is
//! there. A chapter is replaced only by a successor that is whole, and a failed check is an error.
//!
//! Read the planner's front page, [`kryziukai_prove::plan`], for the terms of a proof.
//! [`kryziukai_solver::book`] explains a chapter, its time tier and its leaves' budget, and
//! [`kryziukai_prove::verify`] a share and a tally. Then:
//!
//! | File | What it does |
//! |---|---|
//! | `make` | Decides what to do with each game |
//! | `settings` | Chooses a game's time tier, and the budget of its leaves |
//! | `builder` | Follows the planner down to leaves that fit that budget |
//! | `candidates` | The plans among which the builder chooses |
//! | `sizes` | Corrects the guessed sizes of plans and cases by the error seen so far |
//! | `transpositions` | The builder's transposition table, and its checkpoints |
//! | `steps` | Writes a chapter's steps, each only once |
//! | `subproof` | What the builder makes |
//! | `job_result`, `job_file` | What a job leaves, and its form as a file |
//! | `jobs` | Builds a large chapter as jobs in a folder, and joins their results |
//! | `transposed_jobs` | Shares a result among the jobs that have one position |
//! | `sample` | Orders the jobs at random, and projects their cost from those that are done |
//! | `verification` | Verifies a chapter in shares, and records them |
//! | `repair` | Deepens the leaves that fail |
//! | `files`, `picture` | Read and write the book, the table and its picture in a checkout |
//! | `constants` | The numbers that steer all of this, each with its purpose |

mod builder;
mod candidates;
mod constants;
mod files;
mod job_file;
mod job_result;
mod jobs;
mod make;
mod picture;
mod repair;
mod sample;
mod settings;
mod sizes;
mod steps;
mod subproof;
#[cfg(test)]
mod tests;
mod transposed_jobs;
mod transpositions;
mod verification;

pub use make::Make;

use anyhow::ensure;
use kryziukai_checker::Route;
use kryziukai_prove::split::Part;
use kryziukai_rules::Game;
use kryziukai_rules::notation::parse_game;
use settings::Settings;
use std::path::PathBuf;

/// One line of a `jobs.txt`.
#[derive(Debug, clap::Args)]
pub struct Job {
    /// The game, as W,H,K
    #[arg(value_parser = parse_game)]
    game: Game,
    /// The route of the claim
    route: String,
    /// The part's file; the result is written beside it
    file: PathBuf,
}

impl Job {
    pub fn run(self) -> anyhow::Result<()> {
        let part = Part::new(self.file, Route::parse(self.game, &self.route)?);
        let run = jobs::run_job(Settings::choose(self.game), &part)?;
        ensure!(run.is_proved, "not proved; `make proofs` will cut it");
        Ok(())
    }
}

//! Builds the book: a chapter for each game, every leaf of which has been proved and checked.
//!
//! | File | What it does |
//! |---|---|
//! | `recipe` | Chooses a game's time tier, and the budget of its leaves |
//! | `builder` | Follows the planner down to leaves that fit that budget |
//! | `transpositions` | The builder's transposition table, and its checkpoints |
//! | `steps` | Writes a chapter's steps, each only once |
//! | `piece` | The result of one job: a part of a chapter, as a file |
//! | `jobs` | Builds a large chapter as jobs in a folder, and joins their pieces |
//! | `edition` | Reads and writes the book, the table and its picture in a checkout |
//! | `picture` | Draws the table |

mod builder;
mod edition;
mod jobs;
mod picture;
mod piece;
mod recipe;
mod steps;
#[cfg(test)]
mod tests;
mod transpositions;

use anyhow::ensure;
use clap::Parser;
use edition::{Edition, Entry};
use jobs::{Folder, JobOptions};
use kryziukai_checker::Route;
use kryziukai_prove::split::Part;
use kryziukai_prove::table;
use kryziukai_prove::verify::{Share, verify};
use kryziukai_rules::Game;
use kryziukai_rules::notation::parse_game;
use kryziukai_solver::book::TimeTier;
use recipe::Recipe;
use std::path::PathBuf;

/// Build the book of proofs
#[derive(Debug, Parser)]
enum Command {
    /// Keep each chapter that still passes `verify`, and build the others
    Make(Make),
    /// Build one piece of a large chapter, as the commands in a jobs.txt do
    Job {
        /// The game, as W,H,K
        #[arg(value_parser = parse_game)]
        game: Game,
        /// The claim
        route: String,
        /// The part's file; the piece is written beside it
        file: PathBuf,
    },
}

#[derive(Debug, clap::Args)]
struct Make {
    /// The checkout whose book, table and picture are rewritten after each game
    checkout: PathBuf,
    /// Work on this game alone; may be repeated
    #[arg(long, value_name = "W,H,K", value_parser = parse_game)]
    only: Vec<Game>,
    /// Build every chapter again, even one that would pass
    #[arg(long)]
    afresh: bool,
    #[command(flatten)]
    jobs: JobOptions,
}

impl Make {
    fn run(&self) -> anyhow::Result<()> {
        let mut edition = Edition::read(&self.checkout)?;
        let is_chosen = |game: &Game| self.only.iter().any(|&g| table::widened(g) == *game);
        for game in table::games().filter(|game| self.only.is_empty() || is_chosen(game)) {
            let (entry, folder) = (self.entry(game, &edition)?, self.folder(game)?);
            let row = entry.row;
            edition.replace(game, entry)?;
            if row.guaranteed {
                folder.remove()?;
                let (value, nodes, bytes) = (row.value.name(), row.nodes, row.book_bytes);
                println!("{game:<10} {value:<4} {nodes:>11} nodes {bytes:>7} bytes");
            }
        }
        println!("{}", table::summary(&edition.rows()));
        Ok(())
    }

    fn entry(&self, game: Game, edition: &Edition) -> anyhow::Result<Entry> {
        if let Some(chapter) = edition.chapter(game).filter(|_| !self.afresh)
            && let Ok(size) = verify(chapter, Share::ALL, rayon::current_num_threads())
        {
            return Ok(Entry::proved(chapter, size));
        }
        let recipe = Recipe::of(game);
        let piece = match recipe.tier {
            TimeTier::Slow => self.folder(game)?.build(recipe, &self.jobs)?,
            _ => Some(builder::build_whole(recipe)?),
        };
        Ok(piece.map_or(Entry::open(game), |piece| {
            Entry::proved(piece.chapter(recipe), piece.size)
        }))
    }

    fn folder(&self, game: Game) -> anyhow::Result<Folder> {
        Folder::of(game, &self.checkout.join("kryziukai/unfinished"))
    }
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Make(make) => make.run(),
        Command::Job { game, route, file } => {
            let part = Part::new(file, Route::parse(game, &route)?);
            let outcome = jobs::run_job(Recipe::of(game), &part)?;
            ensure!(outcome.is_proved, "not proved; `make proofs` will cut it");
            Ok(())
        }
    }
}

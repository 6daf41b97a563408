//! `kryziukai proofs`: proves and checks every game, and makes the book, the table and its picture.

mod picture;
mod publish;
mod row;
pub mod table;
#[cfg(test)]
mod tests;
mod workshop;

use kryziukai_engine::judge::parse_game;
use kryziukai_engine::rules::Game;
use row::{Outcome, Row};
use std::io::{self, Write};
use std::path::PathBuf;
use workshop::Workshop;

/// Prove every game and rebuild the book (what `make proofs` runs)
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder for certificates; a later run goes on from what it holds
    #[arg(long, value_name = "DIR")]
    work: PathBuf,
    /// The checkout whose book, table and picture are rewritten at the end
    #[arg(long, value_name = "DIR")]
    publish: Option<PathBuf>,
    /// Work on this game alone
    #[arg(long, value_name = "W,H,K", value_parser = parse_game, conflicts_with = "publish")]
    only: Option<Game>,
    /// Give a game up after this many nodes
    #[arg(long, value_name = "N")]
    nodes: u64,
}

/// One more row or column makes the proof of a hard draw at least this many times as long.
const GROWTH: u64 = 20;
/// A game that is out of reach by that rule gets this fraction of the nodes, in case of a quick win.
const GLANCE: u64 = 100;

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut workshop = Workshop::open(&args.work, io::stdout())?;
    let games: Vec<Game> = args
        .only
        .map_or_else(|| row::games().collect(), |game| vec![game]);
    let mut rows: Vec<Row> = Vec::new();
    let mut chapters = Vec::new();
    for game in games {
        let fits = |row: &Row| row.k == game.k() && row.w <= game.width() && row.h <= game.height();
        let is_hard = |row: &Row| row.value == Outcome::Unknown || row.nodes > args.nodes / GROWTH;
        let is_hopeless = rows.iter().any(|row| fits(row) && is_hard(row));
        let row = workshop.prove(game, args.nodes / if is_hopeless { GLANCE } else { 1 })?;
        let has_chapter = row.value != Outcome::Unknown;
        chapters.push(has_chapter.then(|| workshop.chapter(game)).transpose()?);
        rows.push(row);
    }
    if let Some(checkout) = &args.publish {
        publish::write(checkout, &mut rows, &chapters)?;
        writeln!(io::stdout(), "{}", table::summary(&rows))?;
    }
    Ok(())
}

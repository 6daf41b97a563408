//! `kryziukai verify`: checks the built-in book, and the table against it.

use super::args::GameArgs;
use super::exit::Failure;
use crate::catalogue::row;
use crate::catalogue::verify::verify;
use anyhow::ensure;
use indicatif::HumanCount;
use kryziukai_engine::memory::Overhead;
use kryziukai_solver::book;
use std::io::{self, Write};
use std::num::NonZero;
use std::thread;

/// Prove the built-in book again, check it, and hold the table against it
///
/// Each position at which the book ends is proved as the engine would prove it in play. The exit
/// status is 0 if all has passed, and 1 if a proof is invalid or the table says anything else.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kryziukai verify 8 8 5
  kryziukai verify --nodes 1e7     All games but the largest")]
pub struct VerifyArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Skip the games for which `table` lists more nodes than this
    #[arg(long, value_name = "N", value_parser = count::parse::<u64>)]
    nodes: Option<u64>,
    #[command(flatten)]
    cores: CoresArg,
}

/// The threads of work that is meant to fill the machine.
#[derive(Debug, clap::Args)]
pub struct CoresArg {
    /// Threads that prove and check [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count::within(1..=kryziukai_arena::MAX_THREADS as usize))]
    threads: Option<usize>,
}

impl CoresArg {
    /// As many of them as there is memory for.
    pub fn threads(&self) -> usize {
        const LEAF_BYTES: usize = 16 << 20;
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        Overhead::SOLVER
            .fit(LEAF_BYTES, self.threads.unwrap_or_else(cores))
            .1
    }
}

pub fn run(args: VerifyArgs) -> anyhow::Result<()> {
    let chosen = args
        .game
        .is_given()
        .then(|| args.game.game())
        .transpose()?
        .map(row::widened);
    if let Some(game) = chosen {
        ensure!(
            row::games().any(|known| known == game),
            "the table has no {game}: K runs from 3 to the longer side"
        );
    }
    let (rows, mut passed, mut open, mut skipped) = (row::built_in(), 0, 0, 0);
    if rows.len() != row::games().count() {
        return Err(Failure("the table should have one row for each game".into()).into());
    }
    for game in row::games().filter(|&game| chosen.is_none_or(|chosen| chosen == game)) {
        let mut listed = rows.iter().filter(|row| row.is_of(game));
        let (Some(row), None) = (listed.next(), listed.next()) else {
            return Err(Failure(format!("{game}: the table should have one row for it")).into());
        };
        let chapter = book::paced_chapter(game);
        if chapter.is_some() && args.nodes.is_some_and(|most| row.nodes > most) {
            skipped += 1;
            writeln!(io::stdout(), "{game:<10} skipped")?;
            continue;
        }
        let outcome = verify(game, row, chapter, args.cores.threads());
        let Some(found) = outcome.map_err(|error| Failure(format!("{error:#}")))? else {
            open += 1;
            writeln!(io::stdout(), "{game:<10} open")?;
            continue;
        };
        passed += 1;
        let (value, slowest) = (row.value.name(), found.slowest);
        let [leaves, nodes] = [found.leaves, found.nodes].map(HumanCount);
        writeln!(
            io::stdout(),
            "{game:<10} {value:<4}  leaves: {leaves}, nodes: {nodes}, slowest leaf: {slowest:.1?}"
        )?;
    }
    writeln!(
        io::stdout(),
        "Verified: {passed}. Open: {open}. Skipped: {skipped}."
    )?;
    Ok(())
}

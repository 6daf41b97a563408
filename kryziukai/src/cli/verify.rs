//! `kryziukai verify`: checks the built-in book, and compares the table with it.

use super::args::GameArgs;
use super::exit::Failure;
use anyhow::{Context, ensure};
use indicatif::HumanCount;
use kryziukai_engine::memory::{Overhead, shortage};
use kryziukai_prove::table::{self, GameRow};
use kryziukai_prove::verify::{ProofSize, Share, verify};
use kryziukai_rules::Game;
use kryziukai_solver::book::{self, LEAF_TABLE_BYTES};
use std::io::{self, Write};
use std::num::NonZero;
use std::thread;

/// Prove the built-in book again, check it, and compare the table with it
///
/// Each position at which the book ends is proved as the engine would prove it in play. Every job
/// also compares the number of all those leaves, and their digest, with the table. The exit
/// status is 0 if all has passed, and 1 if a proof is invalid or the table says anything else.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kryziukai verify 8 8 5
  kryziukai verify --nodes 1e7     All games but the largest
  seq 100 | parallel kryziukai verify 9 8 5 --threads 1 --job {}/100")]
pub struct VerifyArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Skip the games for which `table` lists more nodes than this
    #[arg(long, value_name = "N", value_parser = count::parse::<u64>)]
    nodes: Option<u64>,
    /// Threads that prove and check [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count::within(1..=kryziukai_arena::MAX_THREADS as usize))]
    threads: Option<usize>,
    /// Do only job I of N equal jobs; a game is verified when all N have passed
    #[arg(long, value_name = "I/N", value_parser = parse_job)]
    job: Option<Share>,
}

fn parse_job(text: &str) -> anyhow::Result<Share> {
    let (number, jobs) = text
        .split_once('/')
        .context("expected two numbers, as in 7/100")?;
    let share = Share::of_job(count::parse(number)?, count::parse(jobs)?);
    share.with_context(|| format!("the jobs are numbered from 1 to {jobs}"))
}

pub fn run(args: VerifyArgs) -> anyhow::Result<()> {
    let mut games: Vec<Game> = table::games().collect();
    if args.game.is_given() {
        let game = table::widened(args.game.game()?);
        ensure!(
            games.contains(&game),
            "the table has no {game}: K runs from 3 to the longer side"
        );
        games = vec![game];
    }
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let wanted = args.threads.unwrap_or_else(cores);
    // The size of a leaf's table is fixed, so only the threads can be cut.
    let (_, threads) = Overhead::SOLVER.fit(LEAF_TABLE_BYTES, wanted);
    if let Some(note) = shortage((LEAF_TABLE_BYTES, wanted), (LEAF_TABLE_BYTES, threads)) {
        writeln!(io::stderr(), "{note}")?;
    }
    let rows = table::built_in();
    let mut out = io::stdout();
    let mut passed = 0;
    let mut open = 0;
    let mut skipped = 0;
    for game in games {
        let row = rows.iter().find(|row| row.is_of(game));
        let row = row.ok_or_else(|| Failure(format!("{game}: the table has no row for it")))?;
        if args.nodes.is_some_and(|most| row.nodes > most) {
            skipped += 1;
            writeln!(out, "{game:<10} skipped")?;
            continue;
        }
        let outcome = verify_row(game, row, args.job.unwrap_or(Share::ALL), threads);
        let Some(size) = outcome.map_err(|error| Failure(format!("{error:#}")))? else {
            open += 1;
            writeln!(out, "{game:<10} open")?;
            continue;
        };
        passed += 1;
        let value = row.value.name();
        let slowest = size.slowest;
        let [leaves, nodes] = [size.leaves, size.nodes].map(HumanCount);
        writeln!(
            out,
            "{game:<10} {value:<4}  leaves: {leaves}, nodes: {nodes}, slowest leaf: {slowest:.1?}"
        )?;
    }
    let verified = match args.job {
        Some(_) => "This job's share verified",
        None => "Verified",
    };
    writeln!(
        out,
        "{verified}: {passed}. Open: {open}. Skipped: {skipped}."
    )?;
    Ok(())
}

/// Verifies a game's chapter, and compares its row with the result. An open game has no size.
fn verify_row(
    game: Game,
    row: &GameRow,
    share: Share,
    threads: usize,
) -> anyhow::Result<Option<ProofSize>> {
    let Some(chapter) = book::chapter(game) else {
        return row.ensure_same(&GameRow::open(game)).map(|()| None);
    };
    let size = verify(chapter, row.tally(), share, threads)?;
    let nodes = match share {
        Share::ALL => size.nodes,
        // One job has not seen all the nodes.
        _ => row.nodes,
    };
    let found = GameRow::proved(chapter, row.tally(), nodes);
    row.ensure_same(&found).map(|()| Some(size))
}

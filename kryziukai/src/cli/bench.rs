//! `kryziukai bench`: the speed of the search.

use super::args::{GameArgs, MovesArg, ThreadsArg};
use super::exit::Failure;
use crate::bench::{positions, search};
use anyhow::ensure;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Measure the search's speed, on fixed positions or on the one given
#[derive(Debug, clap::Args)]
pub struct BenchArgs {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    opening: MovesArg,
    #[command(flatten)]
    threads: ThreadsArg,
    /// The depth, in quiet moves; threats are followed further
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count::within(1..=u8::MAX))]
    depth: u8,
}

/// Prints a line for each position, and the totals.
pub fn run(args: BenchArgs) -> anyhow::Result<()> {
    let boards = if args.game.is_given() || !args.opening.moves.is_empty() {
        vec![args.opening.board(args.game.game()?)?]
    } else {
        positions()
    };
    let mut out = io::stdout();
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for board in &boards {
        ensure!(
            board.outcome().is_none(),
            Failure("the game is over".into())
        );
        let start = Instant::now();
        let report = search(board, args.depth, args.threads.threads);
        time += start.elapsed();
        nodes += report.nodes;
        let (game, stones) = (board.game().to_string(), board.moves().len());
        let (cell, score) = (report.cell.to_string(), report.verdict.expectation());
        let visited = report.nodes;
        writeln!(
            out,
            "{game:9}  stones {stones:2}  move {cell:5}  score {score:5}  nodes {visited:9}"
        )?;
    }
    let speed = nodes as f64 / time.as_secs_f64();
    Ok(writeln!(out, "{nodes} nodes, {speed:.0} nodes/s")?)
}

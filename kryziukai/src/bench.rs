//! `kryziukai bench`: the speed of the search.

use crate::args::{GameArgs, MovesArg, ThreadsArg};
use crate::exit::Failure;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::Engine;
use std::io::{self, Write};
use std::time::Instant;

/// Search to a fixed depth, and print nodes and nodes a second
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    opening: MovesArg,
    #[command(flatten)]
    threads: ThreadsArg,
    /// The depth, in plies
    #[arg(long, default_value_t = 8)]
    depth: u8,
}

/// Searches one position.
pub fn run(args: Args) -> anyhow::Result<()> {
    let board = args.opening.board(args.game.game()?)?;
    let limits = Limits {
        depth: Some(args.depth),
        ..Limits::default()
    };
    let start = Instant::now();
    let report = Engine::new(args.threads.options()).choose(&board, &limits);
    let nodes = report.ok_or(Failure("the game is over".into()))?.nodes;
    let speed = nodes as f64 / start.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{nodes} nodes, {speed:.0} nodes/s")?)
}

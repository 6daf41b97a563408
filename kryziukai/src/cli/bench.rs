//! `kryziukai bench`: the speed of the search.

use super::args::{GameArgs, MovesArg, ThreadsArg};
use super::exit::Failure;
use anyhow::ensure;
use kryziukai_engine::judge::parse_moves;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Board, Game};
use kryziukai_engine::search::{Report, Searcher};
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Openings and middle games of five in a row, none of them a quick win.
const POSITIONS: [(usize, usize, &str); 6] = [
    (10, 10, ""),
    (10, 10, "5,5 6,6 4,7 5,6"),
    (10, 10, "3,3 6,5 5,6"),
    (10, 10, "5,5 6,6 6,4 4,6 5,6 5,7 7,5 6,5"),
    (9, 9, "5,5 4,4 4,6"),
    (10, 8, "5,4 6,5"),
];
const TABLE_BYTES: usize = 4 << 20;

/// Search fixed positions, or the one given, to a fixed depth, and print nodes and nodes a second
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

/// The fixed positions, which the benchmarks search too.
pub fn positions() -> Vec<Board> {
    let board = |(width, height, moves)| {
        let game = Game::new(width, height, 5).expect("the game is legal");
        parse_moves(game, moves).expect("the moves are legal")
    };
    POSITIONS.map(board).into()
}

/// Searches a game that is not over, from an empty table. One thread always visits the same nodes.
pub fn search(board: &Board, depth: u8, threads: usize) -> Report {
    let limits = Limits {
        depth: Some(depth),
        ..Limits::default()
    };
    Searcher::new(TABLE_BYTES, threads).search(board, board.free(), &limits)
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

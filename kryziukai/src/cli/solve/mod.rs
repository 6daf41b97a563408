//! `kryziukai solve`: proves the value of a position, at once or in parts, or tells what that takes.

mod estimate;
mod split;

use super::args::{GameArgs, MovesArg, ThreadsArg};
use kryziukai_arena::signals::Signals;
use kryziukai_engine::limits::Limits;
use kryziukai_prove::certificate::{Attempt, NotCertified, Resources, attempt, value_name};
use kryziukai_rules::Board;
use safe_output::{escape, report_stream};
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_MEMORY_MB: u32 = 1024;

/// Prove whether the side to move wins, draws or loses
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kryziukai solve 7 7 5 --certificate 775.proof
  kryziukai solve 5 5 4 --moves \"3,2 2,1\" --json
  kryziukai solve 10 9 5 --estimate
  kryziukai solve 8 7 5 --split 875 && parallel < 875/jobs.txt && kryziukai check 875")]
pub struct SolveArgs {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    moves: MovesArg,
    /// Give up after this many milliseconds; with --split, each job does [default: never]
    #[arg(long, value_name = "N", value_parser = count::parse::<u64>)]
    time_ms: Option<u64>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Most memory for the table, in MiB; less is slower, but gives the same answer
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MEMORY_MB)]
    #[arg(value_parser = count::within(1..=1_u32 << 22))]
    memory_mb: u32,
    /// Write the proof to this file, for `kryziukai check`
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Sample the size of the proof instead, for a minute at most, or for --time-ms
    #[arg(long, conflicts_with_all = ["certificate", "split"])]
    estimate: bool,
    #[command(flatten)]
    parts: split::PartsArgs,
}

impl SolveArgs {
    /// What the solver may use. It stops at a signal, and after --time-ms or else `default_time`.
    fn resources(&self, signals: &Signals, default_time: Option<Duration>) -> Resources {
        let time = self.time_ms.map(Duration::from_millis).or(default_time);
        Resources {
            limits: Limits {
                stop: Some(signals.stop_flag()),
                ..time.map(Limits::time).unwrap_or_default()
            },
            table_bytes: (self.memory_mb as usize).saturating_mul(1 << 20),
            threads: self.threads.threads,
        }
    }

    fn print(&self, report: &str) -> anyhow::Result<()> {
        Ok(writeln!(report_stream(&self.certificate), "{report}")?)
    }
}

pub fn run(args: SolveArgs) -> anyhow::Result<()> {
    let board = args.moves.board(args.game.game()?)?;
    let report = match (&args.parts.split, &args.parts.part, &args.certificate) {
        (Some(folder), ..) => split::plan(&args, &board, folder)?,
        (None, Some(route), Some(file)) => split::job(&args, &board, route, file)?,
        _ if args.estimate => estimate::report(&args, &board)?,
        _ => return solve(&args, &board),
    };
    args.print(&report)
}

fn solve(args: &SolveArgs, board: &Board) -> anyhow::Result<()> {
    // Told to end, it answers `unknown` and takes its unfinished certificate away.
    let resources = args.resources(&Signals::catch()?, None);
    let (attempt, certified) = match attempt(board, &resources, args.certificate.as_deref()) {
        Ok(attempt) => (attempt, Ok(())),
        Err(error) => match error.downcast_ref() {
            Some(&NotCertified(attempt)) => (attempt, Err(error)),
            None => return Err(error),
        },
    };
    if let (None, Some(file)) = (attempt.solution, &args.certificate) {
        let old = match file.is_file() {
            true => format!(": {} is still the older file", escape(file.display())),
            false => String::new(),
        };
        // After a hang-up nobody is there to read this.
        let _ = writeln!(io::stderr(), "kryziukai: no certificate was written{old}");
    }
    let report = if args.json {
        as_json(&attempt)
    } else {
        as_text(board, &attempt)
    };
    certified.and(args.print(&report))
}

fn as_json(attempt: &Attempt) -> String {
    let cell = attempt.solution.and_then(|solution| solution.cell);
    json!({
        "value": value_name(attempt.value()),
        "move": cell.map(|cell| cell.to_string()),
        "nodes": attempt.nodes,
        "evaluations": attempt.evaluations,
        "seconds": attempt.time.as_secs_f64(),
    })
    .to_string()
}

fn as_text(board: &Board, attempt: &Attempt) -> String {
    let mut text = format!(
        "Value: {} for {}\n",
        value_name(attempt.value()),
        board.to_move()
    );
    if let Some(cell) = attempt.solution.and_then(|solution| solution.cell) {
        text += &format!("Move: {cell}\n");
    }
    let Attempt {
        nodes,
        evaluations,
        time,
        ..
    } = attempt;
    text + &format!("Nodes: {nodes}, with {evaluations} evaluations, in {time:.2?}")
}

//! `kryziukai audit`: whether a program keeps the protocol, and whether it can be beaten.

use super::args::{BoardsArgs, BudgetArgs, thread_count};
use super::exit::Failure;
use kryziukai_arena::audit::{self, AuditPlan};
use kryziukai_arena::players::{PLAYERS_HELP, Spec};
use kryziukai_arena::record::Recorder;
use kryziukai_engine::judge::Budget;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  kryziukai audit 3 3 3 --player 'python3 mine.py'
  kryziukai audit 7 7 5 --player ./mine --budget-s 30 --record lost.jsonl
  kryziukai audit 3 3 3 --also 5,5,4 --player ./first --player 'python3 second.py'

The status is 1 if a verdict is flawed, and 0 if each is perfect or undecided.";

/// Check a program's protocol and try to beat it, or grade a class
#[derive(Debug, clap::Args)]
#[command(after_help = format!("{PLAYERS_HELP}\n\n{EXAMPLES}"))]
pub struct AuditArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    /// The program to audit, as x and as o; several are ranked in a table
    #[arg(long = "player", value_name = "PLAYER", required = true)]
    players: Vec<Spec>,
    /// The most time to search each player on each board, in seconds
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = count::within(1..=u32::MAX))]
    budget_s: u32,
    #[command(flatten)]
    budget: BudgetArgs,
    /// How late a move may come before it is a foul, in milliseconds [default: 5000, or 100 if
    /// --time-ms is changed]
    #[arg(long, value_name = "N", value_parser = count::parse::<u32>)]
    margin_ms: Option<u32>,
    /// Games played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    concurrency: Option<usize>,
    /// Append the games that show a flaw to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: AuditArgs) -> anyhow::Result<()> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let move_budget = args.budget.budget();
    // The exercise sets no time limit, so a slow program is at fault only if the user sets one.
    let is_strict = move_budget
        .time
        .is_some_and(|time| time != Budget::DEFAULT_TIME);
    let margin_ms = args.margin_ms.unwrap_or(if is_strict { 100 } else { 5000 });
    let plan = AuditPlan {
        games: args.boards.games()?,
        players: Spec::with_folders_opened(&args.players)?,
        move_budget,
        margin: Duration::from_millis(margin_ms.into()),
        budget: Duration::from_secs(args.budget_s.into()),
        concurrency: args.concurrency.unwrap_or_else(cores),
        json: args.json,
    };
    for player in &plan.players {
        plan.games
            .iter()
            .try_for_each(|&game| player.check(game, false))?;
    }
    let inputs = Vec::from_iter(plan.players.iter().flat_map(Spec::files));
    let recorder = args.record.map(|path| Recorder::open(&path, &inputs));
    let message = match (
        audit::run(&plan, recorder.transpose()?)?,
        plan.players.len(),
    ) {
        (0, _) => return Ok(()),
        (_, 1) => "the player is flawed".into(),
        (flawed, all) => format!("flawed players: {flawed} of {all}"),
    };
    Err(Failure(message).into())
}

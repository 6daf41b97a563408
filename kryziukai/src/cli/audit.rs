//! `kryziukai audit`: whether a program can be beaten.

use super::args::{BudgetArgs, GameArgs, thread_count};
use super::exit::Failure;
use kryziukai_arena::audit::{self, AuditPlan};
use kryziukai_arena::players::{PLAYERS_HELP, Spec};
use kryziukai_arena::record::Recorder;
use kryziukai_arena::signals::Signals;
use kryziukai_engine::judge::Budget;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  kryziukai audit 3 3 3 --player 'python3 mine.py'
  kryziukai audit 7 7 5 --player ./mine --budget-s 30 --record lost.jsonl
  kryziukai audit 4 3 3 --player engine --nodes 1000

The status is 1 if the verdict is flawed, and 0 if it is perfect or undecided.";

/// Look for a game in which a player does worse than the board's value
#[derive(Debug, clap::Args)]
#[command(after_help = format!("{PLAYERS_HELP}\n\n{EXAMPLES}"))]
pub struct AuditArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Whom to audit, as x and as o
    #[arg(long, value_name = "PLAYER")]
    player: Spec,
    /// The most time for the whole audit, in seconds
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
    /// Append the game that shows a flaw to this file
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
        game: args.game.game()?,
        player: args.player,
        move_budget,
        margin: Duration::from_millis(margin_ms.into()),
        budget: Duration::from_secs(args.budget_s.into()),
        concurrency: args.concurrency.unwrap_or_else(cores),
    };
    plan.player.check(plan.game, false)?;
    let recorder = args.record.as_deref().map(Recorder::open).transpose()?;
    let signals = Signals::catch()?;
    let report = audit::run(&plan, &signals)?;
    let text = if args.json {
        report.to_json()?
    } else {
        report.to_string()
    };
    let printed = writeln!(io::stdout(), "{text}");
    let flaw = report.record();
    if let (Some(mut recorder), Some(record)) = (recorder, &flaw) {
        recorder.append(record)?;
    }
    signals.check()?;
    match flaw {
        Some(_) => Err(Failure("the player is flawed".into()).into()),
        None => Ok(printed?),
    }
}

//! `kryziukai audit`: whether a program keeps the protocol, its level, and whether it can be beaten.

use super::args::{BoardsArgs, BudgetArgs, thread_count};
use super::exit::Failure;
use kryziukai_arena::audit::{self, AuditPlan, Outputs};
use kryziukai_arena::players::{PLAYERS_HELP, Spec};
use kryziukai_arena::record::Recorder;
use kryziukai_engine::judge::Budget;
use safe_output::PlannedFile;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  kryziukai audit 3 3 3 --player mine.py
  kryziukai audit 10 10 5 --player ./mine --record lost.jsonl
  kryziukai audit 3 3 3 --also 5,5,4 --also 10,10,5 --player pupils --csv grades.csv

The status is 1 if a verdict is flawed, and 0 if each is perfect or undecided.";

/// Check a program's protocol, find its level and try to beat it, or grade a class
#[derive(Debug, clap::Args)]
#[command(after_help = format!("{PLAYERS_HELP}\n\n{EXAMPLES}"))]
pub struct AuditArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    /// The program to audit, as x and as o; several, or a folder, are ranked in a table
    #[arg(long = "player", value_name = "PLAYER", required = true)]
    players: Vec<Spec>,
    /// The most time for each player on each board, in seconds: to find its level, and again to
    /// search for a flaw [default: 600 and 120; in a class the search gets less]
    #[arg(long, value_name = "N", value_parser = count::within(1..=u32::MAX))]
    budget_s: Option<u32>,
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
    /// Write each program's rank, levels and feedback to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: AuditArgs) -> anyhow::Result<()> {
    let plan = args.plan()?;
    let flawed = audit::run(&plan, args.outputs(&plan)?)?;
    let message = match flawed {
        0 => return Ok(()),
        _ if plan.is_class => format!("flawed players: {flawed} of {}", plan.players.len()),
        _ => "the player is flawed".into(),
    };
    Err(Failure(message).into())
}

impl AuditArgs {
    /// Checks that the players can play the boards, and fills in the defaults.
    fn plan(&self) -> anyhow::Result<AuditPlan> {
        let games = self.boards.games()?;
        let players = Spec::with_folders_opened(&self.players)?;
        for player in &players {
            for &game in &games {
                player.check(game, false)?;
            }
        }
        let move_budget = self.budget.budget();
        // The exercise sets no time limit, so a slow program is at fault only if the user sets one.
        let is_strict = move_budget
            .time
            .is_some_and(|time| time != Budget::DEFAULT_TIME);
        let margin_ms = self.margin_ms.unwrap_or(if is_strict { 100 } else { 5000 });
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        Ok(AuditPlan {
            games,
            players,
            is_class: self.players.len() > 1 || self.players[0].is_folder(),
            move_budget,
            margin: Duration::from_millis(margin_ms.into()),
            budget: self.budget_s.map(u64::from).map(Duration::from_secs),
            concurrency: self.concurrency.unwrap_or_else(cores),
            json: self.json,
        })
    }

    /// Fails before any play if a file cannot be written, or is one of the programs.
    fn outputs(&self, plan: &AuditPlan) -> anyhow::Result<Outputs> {
        let mut inputs = Vec::from_iter(plan.players.iter().flat_map(Spec::files));
        let recorder = self
            .record
            .as_ref()
            .map(|path| Recorder::open(path, &inputs));
        let recorder = recorder.transpose()?;
        inputs.extend(self.record.clone());
        let csv = self
            .csv
            .as_ref()
            .map(|path| PlannedFile::check(path, &inputs));
        Ok(Outputs {
            screen: safe_output::report_stream(self.record.iter().chain(&self.csv)),
            recorder,
            csv: csv.transpose()?,
        })
    }
}

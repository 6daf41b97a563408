//! The program without a subcommand: one game by the judge's protocol.

use super::args::{BudgetArgs, MovesArg, ThreadsArg};
use kryziukai_engine::judge::{Session, Settings};
use kryziukai_engine::player::Options;
use std::io::{self, IsTerminal};

#[derive(Debug, clap::Args)]
pub struct JudgeArgs {
    #[command(flatten)]
    budget: BudgetArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Most memory for the tables, in MiB; less is taken if less is needed or granted
    #[arg(long, value_name = "N", value_parser = count::within(1..=usize::MAX >> 20))]
    #[arg(default_value_t = Options::default().memory_bytes >> 20)]
    memory_mb: usize,
    #[command(flatten)]
    opening: MovesArg,
    /// Write each move's depth, score and speed to standard error, and mark the proved moves
    #[arg(long)]
    verbose: bool,
}

/// Plays on the standard streams.
pub fn run(args: JudgeArgs) -> anyhow::Result<()> {
    let settings = Settings {
        budget: args.budget.budget(),
        options: Options {
            memory_bytes: args.memory_mb << 20,
            ..args.threads.options()
        },
        opening: args.opening.moves,
        verbose: args.verbose,
        interactive: io::stdin().is_terminal(),
    };
    Ok(Session::new(settings, io::stdin().lock(), io::stdout(), io::stderr()).play()?)
}

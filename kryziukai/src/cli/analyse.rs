//! `kryziukai analyse`: what each move is worth.

use super::args::{GameArgs, MovesArg};
use super::effort::EffortArgs;
use crate::coach::{self, analyse::AnalysisReport};
use kryziukai_coach::Analysis;
use kryziukai_coach::json::AnalysisJson;
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  kryziukai analyse 3 3 3 --moves '1,1'
  kryziukai analyse 10 10 5 --moves '5,5 6,6 5,6' --time-ms 10000";

/// Show the value of each move: a proved win, draw or loss, or an estimate
#[derive(Debug, clap::Args)]
#[command(alias = "analyze", after_help = EXAMPLES)]
pub struct AnalyseArgs {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    position: MovesArg,
    #[command(flatten)]
    effort: EffortArgs,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: AnalyseArgs) -> anyhow::Result<()> {
    let board = args.position.board(args.game.game()?)?;
    let limits = args.effort.budget().start();
    let analysis = Analysis::run(&board, &mut coach::new_coach(), &limits);
    let text = if args.json {
        serde_json::to_string(&AnalysisJson::from(&analysis))?
    } else {
        AnalysisReport(analysis).to_string()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

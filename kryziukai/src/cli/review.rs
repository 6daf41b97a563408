//! `kryziukai review`: where a game went wrong.

use super::args::MovesArg;
use super::effort::EffortArgs;
use crate::coach::review::Reviewer;
use anyhow::{Context, ensure};
use kryziukai_arena::record;
use kryziukai_rules::notation::parse_game;
use safe_output::escape;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  kryziukai review games.jsonl            What match, audit or play has recorded
  kryziukai review 3 3 3 --moves '1,1 2,1 2,2 3,3 1,3'";

/// Find the mistakes in recorded games, or in a list of moves
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewArgs {
    /// A record file (- for standard input), or the game for --moves
    #[arg(value_name = "FILE | W H K", required = true)]
    source: Vec<PathBuf>,
    #[command(flatten)]
    played: MovesArg,
    /// Review only the file's Nth game
    #[arg(long, value_name = "N", value_parser = count::within(1..=u64::MAX))]
    #[arg(conflicts_with = "moves")]
    game: Option<u64>,
    #[command(flatten)]
    effort: EffortArgs,
    /// Print the mistakes as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: ReviewArgs) -> anyhow::Result<()> {
    let mut reviewer = Reviewer::new(io::stdout(), args.json, args.effort.budget());
    let words: Vec<_> = args
        .source
        .iter()
        .map(|word| word.to_string_lossy())
        .collect();
    let (game, has_moves) = (parse_game(&words.join(" ")), !args.played.moves.is_empty());
    let skipped_lines = match &args.source[..] {
        [path] if !has_moves && (game.is_err() || path.exists()) => {
            review_file(path, args.game, &mut reviewer)
                .with_context(|| format!("cannot review {}", escape(path.display())))
        }
        _ => {
            let board = args
                .played
                .board(game.context("give one file, or a game and --moves")?)?;
            ensure!(has_moves, "there is nothing to review without --moves");
            reviewer.moves(&board).map(|()| 0)
        }
    };
    let finished = reviewer.finish(skipped_lines.as_ref().ok().copied());
    skipped_lines.and(finished)
}

/// Reviews every game of a file, or `only` one. Returns the number of damaged lines skipped.
fn review_file(
    path: &Path,
    only: Option<u64>,
    reviewer: &mut Reviewer<impl Write>,
) -> anyhow::Result<u64> {
    let mut games = 0;
    let skipped_lines = record::read(path, |entry| {
        games = entry.number;
        match only {
            Some(number) if number != entry.number => Ok(()),
            _ => reviewer.entry(&entry),
        }
    })?;
    ensure!(only <= Some(games), "its last game is number {games}");
    Ok(skipped_lines)
}

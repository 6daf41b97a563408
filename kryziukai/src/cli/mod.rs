//! The command line: a file for each subcommand, named after it.
//!
//! Such a file declares the subcommand's arguments and has a `run` that hands them to the module
//! that does the work. Nothing outside this folder knows of flags or of exit statuses.

mod analyse;
mod args;
mod audit;
mod bench;
mod check;
mod effort;
mod exit;
mod gomocup;
mod help;
mod judge;
mod r#match;
mod play;
mod review;
mod solve;
mod table;
mod verify;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  kryziukai play                         Play five in a row by mouse or keys
  kryziukai audit 3 3 3 --player ./mine  Check your program, and try to beat it
  kryziukai match 6 6 4 --player easy --player medium
                                         Find out which player is better
  kryziukai solve 7 7 5 --certificate 775.proof && kryziukai check 775.proof
                                         Prove a game's value, and verify the proof
  printf '3 3 3\\no\\n' | kryziukai        Make the first move of noughts and crosses
  kryziukai --time-ms 100 --verbose      Play quickly, and show the search";

/// Noughts and crosses on a board W cells wide and H high (3 to 10), where K marks in a row win.
///
/// Without a command it plays one game by the judge's protocol. It reads `W H K` and the
/// opponent's mark, `x` or `o`. Then it reads and prints moves as `column row`, counted from 1.
#[derive(Debug, Parser)]
#[command(name = "kryziukai", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, verbatim_doc_comment)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    judge: judge::JudgeArgs,
}

// In the order of `--help`, which `help.rs` divides into groups.
#[derive(Debug, Subcommand)]
enum Command {
    Play(play::PlayArgs),
    Audit(audit::AuditArgs),
    Review(review::ReviewArgs),
    Analyse(analyse::AnalyseArgs),
    Match(r#match::MatchArgs),
    Solve(solve::SolveArgs),
    Check(check::CheckArgs),
    Table(table::TableArgs),
    Verify(verify::VerifyArgs),
    Gomocup(gomocup::GomocupArgs),
    Bench(bench::BenchArgs),
}

fn parse() -> Result<Cli, clap::Error> {
    if gomocup::is_implied() {
        return Cli::try_parse_from(["kryziukai", "gomocup"]);
    }
    Cli::from_arg_matches(&help::in_groups(Cli::command()).try_get_matches()?)
}

/// Does what the command line asks.
pub fn run() -> ExitCode {
    let cli = parse().unwrap_or_else(|error| safe_output::escape_arguments(error).exit());
    exit::status(match cli.command {
        None => judge::run(cli.judge),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Match(args)) => r#match::run(args),
        Some(Command::Audit(args)) => audit::run(args),
        Some(Command::Analyse(args)) => analyse::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Gomocup(args)) => gomocup::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Table(args)) => table::run(args),
        Some(Command::Verify(args)) => verify::run(args),
        Some(Command::Bench(args)) => bench::run(args),
    })
}

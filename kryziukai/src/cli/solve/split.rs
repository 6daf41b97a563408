//! `solve --split`, and the `solve --part` of each job that it lists.

use super::{DEFAULT_MEMORY_MB, SolveArgs};
use crate::cli::exit::Failure;
use anyhow::{Context, bail};
use kryziukai_arena::signals::Signals;
use kryziukai_checker::Route;
use kryziukai_prove::certificate::{describe, value_name};
use kryziukai_prove::split::{JobFailure, JobsStatus, Outcome, Part, Request, run_job, split};
use kryziukai_rules::Board;
use safe_output::escape;
use serde_json::json;
use std::path::{self, Path, PathBuf};

const LIST: &str = "jobs.txt";

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Proofs in parts")]
pub struct PartsArgs {
    /// Cut the proof into jobs, listed in DIR/jobs.txt; run again, it mends and lists what is left
    #[arg(long, value_name = "DIR", conflicts_with = "certificate")]
    pub split: Option<PathBuf>,
    /// Cut the largest jobs, as long as no more than this many are then left
    #[arg(long, value_name = "N", requires = "split")]
    #[arg(value_parser = count::within(1..=1_000_000_usize))]
    jobs: Option<usize>,
    /// Cut this job, such as 1/17, into smaller ones; may be repeated
    #[arg(long, value_name = "JOB", requires = "split")]
    cut: Vec<PathBuf>,
    /// Prove only this part, as the commands in jobs.txt do
    #[arg(long, value_name = "ROUTE", requires = "certificate")]
    #[arg(conflicts_with_all = ["split", "estimate"])]
    pub part: Option<String>,
}

/// Brings the folder and its list up to date, and tells how far the proof is.
pub fn plan(args: &SolveArgs, board: &Board, folder: &Path) -> anyhow::Result<String> {
    // The commands have to work from any folder.
    let absolute = path::absolute(folder).context("--split")?;
    let program = std::env::current_exe()?;
    word(&absolute)?;
    let request = Request {
        jobs: args.parts.jobs.unwrap_or(0),
        cuts: args.parts.cut.clone(),
        looks_ahead: false,
    };
    let status = split(board, &absolute, &request, &|part| part.is_proved(board))?;
    let common = common_words(args, board, word(&program)?);
    let mut list = String::new();
    for job in &status.jobs {
        let route = job.route.to_string();
        let own = ["--part", &route, "--certificate", word(&job.file)?];
        list += &format!("{common} {}\n", shell_words::join(own));
    }
    safe_output::save(&absolute.join(LIST), list.as_bytes())?;
    if !args.json {
        return Ok(as_text(board, folder, &status));
    }
    let report = json!({
        "claim": value_name(Some(status.value)),
        "jobs": status.jobs.len(),
        "done": status.done.len(),
        "cut": status.cut,
        "replaced": status.replaced,
        "list": word(&absolute.join(LIST))?,
    });
    Ok(report.to_string())
}

/// What the commands of all jobs begin with.
fn common_words(args: &SolveArgs, board: &Board, program: &str) -> String {
    let game = board.game();
    let threads = args.threads.threads;
    let width = game.width();
    let height = game.height();
    let k = game.k();
    let mut words = format!("{} solve {width} {height} {k}", shell_words::quote(program));
    let moves: Vec<_> = board.moves().iter().map(ToString::to_string).collect();
    let options = [
        (!moves.is_empty()).then(|| format!(" --moves '{}'", moves.join(" "))),
        args.time_ms.map(|time| format!(" --time-ms {time}")),
        (threads > 1).then(|| format!(" --threads {threads}")),
        (args.memory_mb != DEFAULT_MEMORY_MB).then(|| format!(" --memory-mb {}", args.memory_mb)),
    ];
    words.extend(options.into_iter().flatten());
    words
}

fn word(path: &Path) -> anyhow::Result<&str> {
    let text = path.to_str().filter(|text| !text.contains('\n'));
    text.with_context(|| format!("the path {path:?} cannot stand in a line of text"))
}

fn as_text(board: &Board, folder: &Path, status: &JobsStatus) -> String {
    let position = describe(board);
    let mover = board.to_move();
    let value = value_name(Some(status.value));
    let jobs = status.jobs.len();
    let done = status.done.len();
    let mut text = format!("To prove: {position} is a {value} for {mover}\n");
    if status.replaced > 0 {
        text += &format!(
            "Choices that failed and were replaced: {}\n",
            status.replaced
        );
    }
    text += &format!("Jobs: {jobs} to run, {done} done\n");
    let quoted = |path: &Path| escape(shell_words::quote(&path.to_string_lossy()));
    text + &match jobs {
        0 => format!("Next: kryziukai check {}", quoted(folder)),
        _ => format!(
            "Next: parallel < {}, and then this command again",
            quoted(&folder.join(LIST))
        ),
    }
}

/// Runs one job. It fails unless the certificate is there in the end.
pub fn job(args: &SolveArgs, board: &Board, route: &str, file: &Path) -> anyhow::Result<String> {
    let route = Route::parse(board.game(), route).context("--part")?;
    let signals = Signals::catch()?;
    let name = escape(file.display());
    let part = Part::new(file.to_owned(), route);
    let nodes = match run_job(board, &part, &args.resources(&signals, None))? {
        Outcome::Stopped => return Ok(signals.check().map(|()| String::new())?),
        Outcome::Found => None,
        Outcome::Proved(nodes) => Some(nodes),
        Outcome::Failed(failure) => bail!(Failure(match failure {
            JobFailure::Unprovable =>
                format!("{name}: refuted; `solve --split` will replace this job"),
            JobFailure::NeedsCut =>
                format!("{name}: out of time; `solve --split` will cut this job"),
        })),
    };
    Ok(match nodes {
        _ if args.json => {
            json!({ "certificate": file.to_string_lossy(), "nodes": nodes.unwrap_or(0) })
                .to_string()
        }
        Some(nodes) => format!("{name}: proved in {nodes} nodes"),
        None => format!("{name}: proved already"),
    })
}

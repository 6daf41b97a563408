//! `kryziukai table`: the games and their proved values.

use indicatif::HumanCount;
use kryziukai_prove::table::{self, GameRow};
use std::io::{self, Write};

/// List the 204 games with their proved values
#[derive(Debug, clap::Args)]
pub struct TableArgs {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(args: TableArgs) -> anyhow::Result<()> {
    let rows = table::built_in();
    let mut out = io::stdout().lock();
    if args.json {
        return Ok(write!(out, "{}", table::to_json(&rows)?)?);
    }
    writeln!(
        out,
        " W  H  K  Value    {:<24}  {:>11}  Play",
        "Method", "Nodes"
    )?;
    for row in &rows {
        let GameRow { w, h, k, .. } = row;
        let value = row.value.name();
        let method = row.method.describe();
        let nodes = HumanCount(row.nodes).to_string();
        writeln!(
            out,
            "{w:2} {h:2} {k:2}  {value:<7}  {method:<24}  {nodes:>11}  {}",
            play(row)
        )?;
    }
    writeln!(out, "\n{}", table::summary(&rows))?;
    Ok(())
}

fn play(row: &GameRow) -> String {
    let play = match row.least_time_ms {
        Some(least) => format!("guaranteed from {least} ms"),
        None => "by search alone".into(),
    };
    play + if row.new { "; a new result" } else { "" }
}

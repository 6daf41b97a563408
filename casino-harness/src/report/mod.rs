//! Decides from the options what is played, and prints it for a person or as JSON.

mod compare;
mod flaws;
mod mistakes;
mod plot;
mod runs;
mod show;
mod summary;

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use safe_output::WholeFile;
use serde_json::Value;

use crate::Casino;
use crate::driver::{Field, Options, say};
use crate::series::Series;
use compare::Comparison;
use mistakes::Mistakes;
use runs::Runs;
use summary::Summary;

/// A result that can be printed both ways.
trait Report: Display {
    /// The same facts as an object.
    fn json(&self) -> Value;
}

/// Does all that `options` ask for.
pub fn write(casino: &Casino, options: &Options, out: &mut impl Write) -> Result<()> {
    let series = options.series();
    let field = Field::gather(casino, options)?;

    if let Some(path) = &options.plot {
        save_whole(path, || plot::draw(series, &field.compared()))?;
    }
    if let Some(games) = options.show {
        let games = games.min(series.games);
        for contestant in field.chosen() {
            show::games(
                Series { games, ..series },
                contestant,
                casino.reference,
                out,
            )?;
        }
    }

    // The games so far are about to be played again, and must not be counted twice.
    for module in &field.modules {
        module.take_note();
    }
    for (index, report) in play(casino, series, &field, options)?.iter().enumerate() {
        match (options.json, index) {
            (true, _) => writeln!(out, "{}", report.json())?,
            (false, 0) => write!(out, "{report}")?,
            (false, _) => write!(out, "\n{report}")?,
        }
    }
    for note in field.modules.iter().filter_map(|module| module.take_note()) {
        say(&note);
    }
    Ok(())
}

/// Checks that `path` can be written, and only then has `draw` make the picture for it.
fn save_whole(path: &Path, draw: impl FnOnce() -> Result<String>) -> Result<()> {
    let unwritable = || format!("cannot write the plot {}", path.display());
    // A link stays, and the file behind it is replaced.
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let create = || WholeFile::create(&real).with_context(unwritable);
    // A staged file is begun again afterwards, so that Ctrl-C during play leaves none behind.
    let device = Some(create()?).filter(WholeFile::is_direct);

    let svg = draw()?;
    let whole = device.map_or_else(create, Ok)?;
    let written = whole.file().write_all(svg.as_bytes());
    written
        .and_then(|()| whole.commit())
        .with_context(unwritable)
}

fn play(
    casino: &Casino,
    series: Series,
    field: &Field,
    options: &Options,
) -> Result<Vec<Box<dyn Report>>> {
    let chosen = field.chosen();
    let mut reports: Vec<Box<dyn Report>> = Vec::new();
    if let Some(runs) = options.runs {
        for contestant in chosen {
            let report = Runs::play(casino, series, contestant, runs, options.threads)?;
            reports.push(Box::new(report));
        }
    } else if options.mistakes {
        for contestant in chosen {
            reports.push(Box::new(Mistakes::play(
                casino.reference,
                series,
                contestant,
            )?));
        }
    } else if options.compare {
        reports.push(Box::new(Comparison::play(
            casino,
            series,
            &field.compared(),
        )?));
    } else if let [contestant] = chosen[..] {
        reports.push(Box::new(Summary::play(series, contestant)?));
    } else {
        reports.push(Box::new(Comparison::play(casino, series, &chosen)?));
    }
    Ok(reports)
}

//! Decides from the options what is played, and prints it for a person or as JSON.

use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use casino_harness::{Contest, Seed};
use serde_json::Value;

use crate::compare::Comparison;
use crate::options::Options;
use crate::runs::Runs;
use crate::summary::Summary;
use crate::{plot, show};

/// A result that can be printed both ways.
pub trait Report: Display {
    /// The same facts as an object.
    fn json(&self) -> Value;
}

/// Does all that `options` ask for.
pub fn write(options: &Options, out: &mut impl Write) -> Result<()> {
    // A seed of 32 bits is short to type, and survives any reader of JSON.
    let key = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let contest = Contest {
        games: options.games,
        seed: Seed::new(key),
    };

    // A module that cannot be loaded is reported before anything takes time.
    for contestant in options.chosen() {
        contestant.player(contest.seed)?;
    }
    if let Some(path) = &options.plot {
        plot::draw(contest, &options.field(), path)?;
    }
    if let Some(games) = options.show {
        let games = games.min(contest.games);
        for contestant in options.chosen() {
            show::games(Contest { games, ..contest }, &contestant, out)?;
        }
    }
    for (index, report) in play(contest, options)?.iter().enumerate() {
        match (options.json, index) {
            (true, _) => writeln!(out, "{}", report.json())?,
            (false, 0) => write!(out, "{report}")?,
            (false, _) => write!(out, "\n{report}")?,
        }
    }
    Ok(())
}

fn play(contest: Contest, options: &Options) -> Result<Vec<Box<dyn Report>>> {
    let chosen = options.chosen();
    let mut reports: Vec<Box<dyn Report>> = Vec::new();
    if let Some(runs) = options.runs {
        for contestant in &chosen {
            let report = Runs::play(contest, contestant, runs, options.threads)?;
            reports.push(Box::new(report));
        }
    } else if options.compare {
        reports.push(Box::new(Comparison::play(contest, &options.field())?));
    } else if let [contestant] = chosen.as_slice() {
        reports.push(Box::new(Summary::play(contest, contestant)?));
    } else {
        reports.push(Box::new(Comparison::play(contest, &chosen)?));
    }
    Ok(reports)
}

//! `--runs`: the scores of many contests, beside their exact distribution.
//!
//! Run `r` always plays stream `r` of the seed, and only counts are kept, so it cannot matter which
//! thread plays which run.

use std::fmt;
use std::sync::Mutex;

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::Report;
use crate::console::{Progress, is_interrupted};
use crate::contestant::{Contestant, Entry};
use crate::series::{Series, Source};
use crate::{Distribution, Score, Seed};

const SCORES_PER_ROW: usize = 5;
/// The length of the bar for a share of 100%, in characters.
const FULL_BAR: f64 = 40.0;

/// A row that no run reached is left out when its exact share would be printed as 0.00%.
const VISIBLE: f64 = 0.00005;

/// The scores of many contests.
pub struct Runs<'a> {
    contestant: Contestant<'a>,
    series: Series,
    runs: u64,
    seen: Distribution,
    /// The strategy whose exact distribution is shown. For a module, that is the optimal one.
    exact_for: &'static str,
    exact: Distribution,
}

impl<'a> Runs<'a> {
    /// Plays `runs` contests, by default on all cores.
    pub fn play(
        optimal: &Entry,
        series: Series,
        contestant: Contestant<'a>,
        runs: u64,
        threads: Option<u16>,
    ) -> Result<Self> {
        let exact_for = match contestant {
            Contestant::BuiltIn(entry) => entry,
            Contestant::Module(_) => optimal,
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.map_or(0, usize::from))
            .build()
            .map_err(|cause| {
                anyhow!("cannot start the threads: {cause}; try fewer with --threads")
            })?;
        let seen = pool.install(|| scores(series, contestant, runs))?;
        Ok(Self {
            contestant,
            series,
            runs: seen.total() as u64,
            seen,
            exact_for: exact_for.name,
            exact: Distribution::exact(series.games, exact_for.chance),
        })
    }

    fn write_row(&self, f: &mut fmt::Formatter<'_>, scores: &[Score]) -> fmt::Result {
        let [seen, exact] = [&self.seen, &self.exact].map(|distribution| {
            scores
                .iter()
                .map(|&score| distribution.share(score))
                .sum::<f64>()
        });
        if seen == 0.0 && exact < VISIBLE {
            return Ok(());
        }
        let label = match scores {
            [low, .., high] => format!("{low}-{high}"),
            _ => scores[0].to_string(),
        };
        let count = (seen * self.runs as f64).round();
        let bar = "#".repeat((seen * FULL_BAR).ceil() as usize);
        let (seen, exact) = (100.0 * seen, 100.0 * exact);
        let row = format!("{label:>5}  {count:>7}  {seen:>6.2}%  {exact:>6.2}%  {bar}");
        writeln!(f, "{}", row.trim_end())
    }
}

/// The scores of the runs that were finished, which is all of them unless Ctrl-C was pressed.
fn scores(series: Series, contestant: Contestant, runs: u64) -> Result<Distribution> {
    let progress = Progress::new(contestant, runs.saturating_mul(series.games));
    let seen = Mutex::new(Distribution::default());
    let runs = (0..runs).into_par_iter();
    let runs = runs.take_any_while(|_| !is_interrupted());
    runs.try_for_each(|run| {
        let key = series.source.seed().key;
        let source = Source::Seeded(Seed { key, run });
        let tally = contestant.tally(Series { source, ..series }, &progress)?;
        if tally.games == series.games {
            let mut seen = seen.lock().expect("recording cannot panic");
            seen.record(tally.score());
        }
        anyhow::Ok(())
    })?;
    Ok(seen.into_inner()?)
}

impl Report for Runs<'_> {
    fn json(&self) -> Value {
        let shares = |of: &Distribution| Score::all().map(|it| of.share(it)).collect::<Vec<_>>();
        json!({
            "strategy": self.contestant.name(),
            "games": self.series.games,
            "seed": self.series.source.key(),
            "runs": self.runs,
            "scores": shares(&self.seen),
            "exact": shares(&self.exact),
            "exact_for": self.exact_for,
        })
    }

    fn is_empty(&self) -> bool {
        self.runs == 0
    }
}

impl fmt::Display for Runs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            contestant,
            runs,
            series: Series { games, source },
            ..
        } = self;
        writeln!(
            f,
            "Strategy: {contestant}  Runs: {runs}  Games: {games}  Seed: {source}\n"
        )?;
        writeln!(f, "score     runs    share    exact ({})", self.exact_for)?;
        for scores in Score::all()
            .collect::<Vec<_>>()
            .chunks(SCORES_PER_ROW)
            .rev()
        {
            self.write_row(f, scores)?;
        }
        writeln!(
            f,
            "\nMean score: {:.2} (exact {:.2})",
            self.seen.mean(),
            self.exact.mean()
        )
    }
}

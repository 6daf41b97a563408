//! `--mistakes`: first the idea that a module lacks, then its wrong thresholds, then an example.

use std::fmt;

use anyhow::Result;
use serde_json::{Value, json};

use super::Report;
use super::show::Annotated;
use super::summary::Summary;
use crate::advice::{Diagnosis, Examiner, Flaw, Idea, Kind, MemoryTest, SHARP};
use crate::console::Progress;
use crate::contestant::Contestant;
use crate::series::Series;
use crate::{Contest, Distribution, Reference, Score, Tally};

const MAX_LISTED: usize = 10;

/// A flaw that costs fewer wins in a million is not listed. One point takes 23 wins.
const NEGLIGIBLE_COST: f64 = 0.05;

const DERIVATION: &str =
    "The best strategy is derived in docs/zgadywanka.md, under \"The optimal strategy\".";

const TERMS: &str = "\
A number falls into a gap between two earlier numbers, or the ends 0 and 1. Its
free ranks are the ranks between theirs. Its position in the gap runs from 0 to 1.
These are the positions at which you switch to the next rank, the costliest first:";

/// A contestant's result, and its flaws.
pub struct Mistakes<'a> {
    reference: &'a dyn Reference,
    summary: Summary<'a>,
    idea: Idea,
    diagnosis: Diagnosis,
}

impl<'a> Mistakes<'a> {
    /// Plays `series`, and examines every answer.
    pub fn play(
        reference: &'a dyn Reference,
        series: Series,
        contestant: Contestant<'a>,
    ) -> Result<Self> {
        let mut tally = Tally::default();
        let mut examiner = Examiner::new(reference);
        let mut memory_test = MemoryTest::new(reference, contestant);
        contestant.play(series, &Progress::new(contestant, series.games), |game| {
            tally.record(game.is_won());
            examiner.record(game);
            memory_test.record(game)
        })?;
        let diagnosis = examiner.diagnose();
        Ok(Self {
            reference,
            summary: Summary::new(contestant, series.source, tally),
            idea: Idea::find(reference, &diagnosis, memory_test.finish()?),
            diagnosis,
        })
    }

    fn cost<'b>(&self, flaws: impl IntoIterator<Item = &'b Flaw>) -> Cost {
        let flaws = flaws.into_iter();
        let wins = flaws.fold(0.0, |sum, flaw| sum + flaw.loss.wins);
        Cost(wins * Contest::OLYMPIAD_GAMES as f64 / self.summary.tally.games as f64)
    }

    /// Says that there is nothing left to change, and why the score may still be below 100.
    fn write_approval(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tally = self.summary.tally;
        if tally.score() < Score::FULL {
            let optimum = Distribution::exact(tally.games, self.reference.chance(&[], &[]));
            let percent = 100.0 * optimum.share(Score::FULL);
            writeln!(
                f,
                "Luck counts too: even the optimum scores 100 in only {percent:.0}% of such contests."
            )?;
        }
        if self.diagnosis.flaws.is_empty() {
            return writeln!(
                f,
                "No flaws: in these games you switch where the optimum does."
            );
        }
        let cost = self.cost(&self.diagnosis.flaws);
        writeln!(
            f,
            "Nothing to change: all your flaws together cost only {cost}."
        )
    }

    /// Lists the first `listed` flaws, and sums up the rest in one line.
    fn write_list(&self, f: &mut fmt::Formatter<'_>, listed: usize) -> fmt::Result {
        writeln!(f, "\n{TERMS}")?;
        let (listed, rest) = self.diagnosis.flaws.split_at(listed);
        for (place, flaw) in (1..).zip(listed) {
            writeln!(f, "{place:>2}. {flaw}; this costs {}", self.cost([flaw]))?;
            if let Kind::Moved { below, .. } = flaw.kind {
                let above = below + 1;
                writeln!(
                    f,
                    "    (from free rank {below} to {above}, counting from the lowest)"
                )?;
            }
        }
        if !rest.is_empty() {
            let (count, cost) = (rest.len(), self.cost(rest));
            writeln!(f, "    and {count} more, with a total cost of {cost}")?;
        }
        if self.diagnosis.flaws.len() > 1 {
            writeln!(
                f,
                "Together they cost {}.",
                self.cost(&self.diagnosis.flaws)
            )?;
        }
        Ok(())
    }

    fn write_example(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(example) = self.idea.example(&self.diagnosis) else {
            return Ok(());
        };
        writeln!(f, "\nAn example, game {}:", example.number)?;
        write!(f, "{}", Annotated(&example.game, self.reference))
    }
}

impl Report for Mistakes<'_> {
    fn json(&self) -> Value {
        let flaws = self.diagnosis.flaws.iter().map(|flaw| {
            let (kind, optimal, observed) = match flaw.kind {
                Kind::Moved {
                    optimal, observed, ..
                } => ("moved", Some(optimal), Some(observed.middle())),
                Kind::NoThresholds => ("no_thresholds", None, None),
                Kind::NotFree => ("not_free", None, None),
            };
            json!({
                "free_ranks": flaw.free_ranks,
                "kind": kind,
                "optimal": optimal,
                "observed": observed,
                "cost": self.cost([flaw]).0,
            })
        });
        let mut json = self.summary.json();
        json["strategy"] = json!(self.summary.contestant.name());
        json["follows_thresholds"] = json!(self.diagnosis.follows_any_thresholds);
        json["cost"] = json!(self.cost(&self.diagnosis.flaws).0);
        json["flaws"] = flaws.collect();
        json
    }

    fn is_empty(&self) -> bool {
        self.summary.is_empty()
    }
}

impl fmt::Display for Mistakes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.summary)?;
        let is_costly = |flaw: &Flaw| self.cost([flaw]).0 >= NEGLIGIBLE_COST;
        let costly = self.diagnosis.flaws.partition_point(is_costly);
        if costly == 0 {
            return self.write_approval(f);
        }

        writeln!(f, "{}", self.idea)?;
        if self.idea == Idea::LosesPrecision {
            let cost = self.cost(&self.diagnosis.flaws);
            writeln!(
                f,
                "All your flaws together cost {cost}. A point takes 23 wins."
            )?;
        }
        writeln!(f, "\n{DERIVATION}")?;
        if self.idea.needs_thresholds() {
            self.write_list(f, costly.min(MAX_LISTED))?;
        } else {
            writeln!(
                f,
                "Change this first, then run --mistakes again for the next step."
            )?;
        }
        self.write_example(f)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.free_ranks == 1 { "" } else { "s" };
        write!(f, "with {} free rank{plural} ", self.free_ranks)?;
        match self.kind {
            Kind::NoThresholds => write!(f, "your answer does not rise with the position"),
            Kind::NotFree => write!(f, "you sometimes answer with a rank that is not free"),
            Kind::Moved {
                optimal, observed, ..
            } => {
                let is_close = (observed.middle() - optimal).abs() < SHARP;
                let places = if is_close { 5 } else { 3 };
                if self.is_blurred() {
                    let (from, to) = (observed.first_higher, observed.last_lower);
                    write!(
                        f,
                        "you switch anywhere from {from:.places$} to {to:.places$}"
                    )?;
                } else {
                    write!(f, "you switch at {:.places$}", observed.middle())?;
                }
                write!(f, "; the optimum switches at {optimal:.places$}")
            }
        }
    }
}

/// The wins lost in a million games. It displays with at least two significant digits.
struct Cost(f64);

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = (1.0 - self.0.log10().floor()).clamp(0.0, 9.0) as usize;
        write!(f, "about {:.places$} wins in a million", self.0)
    }
}

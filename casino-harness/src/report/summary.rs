//! One contest of one contestant: wins, profit and score.

use std::fmt;

use anyhow::Result;
use serde_json::{Value, json};

use super::Report;
use crate::Tally;
use crate::console::Progress;
use crate::contestant::Contestant;
use crate::series::{Series, Source};

/// The result of a contest, by the Olympiad's rules.
pub struct Summary<'a> {
    pub contestant: Contestant<'a>,
    source: Source,
    pub tally: Tally,
}

impl<'a> Summary<'a> {
    pub fn new(contestant: Contestant<'a>, source: Source, tally: Tally) -> Self {
        Self {
            contestant,
            source,
            tally,
        }
    }

    /// Plays `series` once.
    pub fn play(series: Series, contestant: Contestant<'a>) -> Result<Self> {
        let tally = contestant.tally(series, &Progress::new(contestant, series.games))?;
        Ok(Self::new(contestant, series.source, tally))
    }
}

impl Report for Summary<'_> {
    fn json(&self) -> Value {
        json!({
            "games": self.tally.games,
            "seed": self.source.key(),
            "wins": self.tally.wins,
            "profit": self.tally.profit().to_f64(),
            "score": self.tally.score().points(),
        })
    }

    fn is_empty(&self) -> bool {
        self.tally.games == 0
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tally, percent) = (self.tally, 100.0 * self.tally.win_rate());
        writeln!(f, "Strategy: {}", self.contestant)?;
        writeln!(f, "Games:    {}", tally.games)?;
        writeln!(f, "Seed:     {}", self.source)?;
        writeln!(f, "Wins:     {} ({percent:.4}%)", tally.wins)?;
        writeln!(f, "Profit:   {}", tally.profit())?;
        write!(f, "Score:    {}", tally.score())?;
        if matches!(self.contestant, Contestant::Module(it) if it.changes_judges_numbers()) {
            write!(f, " (not the judge's score: its numbers would differ)")?;
        }
        writeln!(f)
    }
}

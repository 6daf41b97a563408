//! One contest of one contestant: wins, profit and score.

use std::fmt;

use anyhow::Result;
use casino_harness::{Contest, Tally};
use serde_json::{json, Value};

use crate::contestant::Contestant;
use crate::report::Report;

/// The result that the Olympiad would have given.
pub struct Summary {
    name: String,
    contest: Contest,
    tally: Tally,
}

impl Summary {
    /// Plays the contest on this thread.
    pub fn play(contest: Contest, contestant: &Contestant) -> Result<Self> {
        let tally = contest.play(&mut *contestant.player(contest.seed)?);
        Ok(Self {
            name: contestant.to_string(),
            contest,
            tally,
        })
    }
}

impl Report for Summary {
    fn json(&self) -> Value {
        json!({
            "games": self.contest.games,
            "seed": self.contest.seed.key,
            "wins": self.tally.wins,
            "profit": self.tally.profit().to_f64(),
            "score": self.tally.score().points(),
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Strategy: {}", self.name)?;
        writeln!(f, "Games:    {}", self.contest.games)?;
        writeln!(f, "Seed:     {}", self.contest.seed.key)?;
        writeln!(
            f,
            "Wins:     {} ({:.4}%)",
            self.tally.wins,
            100.0 * self.tally.win_rate()
        )?;
        writeln!(f, "Profit:   {}", self.tally.profit())?;
        writeln!(f, "Score:    {}", self.tally.score())
    }
}

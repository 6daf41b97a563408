//! `--compare`: contestants side by side, each held against the optimum on the same numbers.

use std::fmt;

use anyhow::Result;
use casino_harness::{Contest, Interval, Paired};
use serde_json::{json, Value};
use zga::audit::Audit;
use zga::zga::{Zga, OPTIMAL};

use crate::contestant::Contestant;
use crate::report::Report;

const HEADINGS: [&str; 8] = [
    "strategy",
    "wins",
    "win rate",
    "95% interval",
    "profit",
    "score",
    "wins vs optimal",
    "not optimal",
];

/// A row for each contestant.
pub struct Comparison {
    contest: Contest,
    rows: Vec<Row>,
}

struct Row {
    name: String,
    paired: Paired,
    audit: Audit,
}

impl Comparison {
    /// Plays the contest with each contestant in turn.
    pub fn play(contest: Contest, contestants: &[Contestant]) -> Result<Self> {
        let rows = contestants
            .iter()
            .map(|contestant| Row::play(contest, contestant));
        Ok(Self {
            contest,
            rows: rows.collect::<Result<_>>()?,
        })
    }
}

impl Row {
    fn play(contest: Contest, contestant: &Contestant) -> Result<Self> {
        let mut player = contestant.player(contest.seed)?;
        let mut optimum = Zga::new(&OPTIMAL);
        let (mut paired, mut audit) = (Paired::default(), Audit::default());
        for (game, reference) in contest.games(&mut *player).zip(contest.games(&mut optimum)) {
            paired.record(game.is_won(), reference.is_won());
            audit.record(&game);
        }
        Ok(Self {
            name: contestant.to_string(),
            paired,
            audit,
        })
    }

    fn cells(&self) -> [String; HEADINGS.len()] {
        let tally = self.paired.tally;
        let Interval { low, high } = Interval::of_win_rate(tally);
        [
            self.name.clone(),
            tally.wins.to_string(),
            format!("{:.4}%", 100.0 * tally.win_rate()),
            format!("{:.4}-{:.4}%", 100.0 * low, 100.0 * high),
            tally.profit().to_string(),
            tally.score().to_string(),
            format!(
                "{:+} ± {:.0}",
                self.paired.difference(),
                self.paired.margin()
            ),
            match 100.0 * self.audit.share() {
                percent if 0.0 < percent && percent < 0.0001 => "<0.0001%".to_owned(),
                percent => format!("{percent:.4}%"),
            },
        ]
    }

    fn json(&self) -> Value {
        let tally = self.paired.tally;
        let Interval { low, high } = Interval::of_win_rate(tally);
        json!({
            "strategy": self.name,
            "wins": tally.wins,
            "win_rate": tally.win_rate(),
            "win_rate_interval": [low, high],
            "profit": tally.profit().to_f64(),
            "score": tally.score().points(),
            "difference": self.paired.difference(),
            "difference_margin": self.paired.margin(),
            "not_optimal": self.audit.share(),
        })
    }
}

impl Report for Comparison {
    fn json(&self) -> Value {
        let rows: Vec<_> = self.rows.iter().map(Row::json).collect();
        json!({ "games": self.contest.games, "seed": self.contest.seed.key, "strategies": rows })
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = vec![HEADINGS.map(String::from)];
        table.extend(self.rows.iter().map(Row::cells));
        let width = |column: usize| {
            let lengths = table.iter().map(|cells| cells[column].chars().count());
            lengths.max().unwrap_or(0)
        };

        writeln!(
            f,
            "Games: {}  Seed: {}\n",
            self.contest.games, self.contest.seed.key
        )?;
        for cells in &table {
            write!(f, "{:<1$}", cells[0], width(0))?;
            for (column, cell) in cells.iter().enumerate().skip(1) {
                write!(f, "  {cell:>0$}", width(column))?;
            }
            writeln!(f)?;
        }
        writeln!(
            f,
            "\nwins vs optimal: the difference on the same games, with its 95% margin"
        )?;
        writeln!(
            f,
            "not optimal: the share of answers in games still alive that were not the best"
        )
    }
}

//! `--compare`: contestants side by side, each compared with the optimum on the same numbers.

use std::fmt;

use anyhow::Result;
use serde_json::{Value, json};

use super::Report;
use crate::console::Progress;
use crate::contestant::{Contestant, Entry};
use crate::series::Series;
use crate::statistics::{Interval, Paired};
use crate::{Game, Reference};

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
pub struct Comparison<'a> {
    series: Series,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    contestant: Contestant<'a>,
    paired: Paired,
    /// Of the answers given while a game could still be won, the share that were not the best.
    not_optimal: f64,
}

impl<'a> Comparison<'a> {
    /// Plays `series` with each contestant in turn. After Ctrl-C the last row has fewer games.
    pub fn play(
        reference: &dyn Reference,
        optimal: &Entry,
        series: Series,
        contestants: &[Contestant<'a>],
    ) -> Result<Self> {
        let play = |&contestant| Row::play(reference, optimal, series, contestant);
        let mut rows = contestants.iter().map(play).collect::<Result<Vec<_>>>()?;
        rows.retain(|row| row.paired.tally.games > 0);
        Ok(Self { series, rows })
    }
}

impl<'a> Row<'a> {
    fn play(
        reference: &dyn Reference,
        optimal: &Entry,
        series: Series,
        contestant: Contestant<'a>,
    ) -> Result<Self> {
        let mut optimum = optimal.player(series.source.seed());
        optimum.inicjalizuj();
        let mut paired = Paired::default();
        let (mut answers, mut not_optimal) = (0_u64, 0_u64);
        contestant.play(series, &Progress::new(contestant, series.games), |game| {
            paired.record(
                game.is_won(),
                Game::play(&mut *optimum, game.numbers).is_won(),
            );
            for (choice, answer) in reference.choices(game).zip(game.answers) {
                answers += 1;
                not_optimal += u64::from(answer != choice.best);
            }
            Ok(())
        })?;
        Ok(Self {
            contestant,
            paired,
            not_optimal: not_optimal as f64 / answers as f64,
        })
    }

    fn cells(&self, all_games: u64) -> [String; HEADINGS.len()] {
        let tally = self.paired.tally;
        let Interval { low, high } = Interval::of_win_rate(tally);
        [
            if tally.games == all_games {
                self.contestant.to_string()
            } else {
                format!("{} (first {} games)", self.contestant, tally.games)
            },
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
            match 100.0 * self.not_optimal {
                percent if 0.0 < percent && percent < 0.0001 => "<0.0001%".to_owned(),
                percent => format!("{percent:.4}%"),
            },
        ]
    }

    fn json(&self, all_games: u64) -> Value {
        let tally = self.paired.tally;
        let Interval { low, high } = Interval::of_win_rate(tally);
        let mut json = json!({
            "strategy": self.contestant.name(),
            "wins": tally.wins,
            "win_rate": tally.win_rate(),
            "win_rate_interval": [low, high],
            "profit": tally.profit().to_f64(),
            "score": tally.score().points(),
            "difference": self.paired.difference(),
            "difference_margin": self.paired.margin(),
            "not_optimal": self.not_optimal,
        });
        if tally.games < all_games {
            json["games"] = json!(tally.games);
        }
        json
    }
}

impl Report for Comparison<'_> {
    fn json(&self) -> Value {
        let rows: Vec<_> = self
            .rows
            .iter()
            .map(|row| row.json(self.series.games))
            .collect();
        json!({ "games": self.series.games, "seed": self.series.source.key(), "strategies": rows })
    }

    fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }
}

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = vec![HEADINGS.map(String::from)];
        table.extend(self.rows.iter().map(|row| row.cells(self.series.games)));
        let width = |column: usize| {
            let lengths = table.iter().map(|cells| cells[column].chars().count());
            lengths.max().unwrap_or(0)
        };

        writeln!(
            f,
            "Games: {}  Seed: {}\n",
            self.series.games, self.series.source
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
            "not optimal: the share of answers that were not the best, in games not yet lost"
        )
    }
}

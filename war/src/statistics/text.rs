//! The statistics as text.

use std::fmt::{self, Formatter};

use super::Statistics;
use super::lengths::{Bar, Summary};
use crate::plural::counted;
use crate::rules::Outcome;

const LONGEST_BAR: f64 = 40.0;
const SHARE_HEADING: &str = "    Share            95% interval";

impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.heading(f)?;
        self.outcomes(f)?;
        self.lengths(f)?;
        self.aces(f)?;
        self.notable_games(f)?;
        if self.tally.leaked {
            writeln!(f, "\nSome list memory was NOT given back.")
        } else {
            writeln!(f, "\nAll list memory was given back.")
        }
    }
}

impl Statistics {
    fn heading(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let games = counted(self.tally.games(), "game");
        writeln!(
            f,
            "{games}, pick-up {}, seed {}",
            self.simulation.pickup, self.simulation.seed
        )?;
        if self.was_interrupted() {
            writeln!(f, "Interrupted: {} were asked for.", self.simulation.games)?;
        }
        Ok(())
    }

    fn outcomes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "\n{:16}{:>12} {SHARE_HEADING}", "Outcome", "Games")?;
        for outcome in Outcome::ALL {
            let share = self.tally.proportion(outcome);
            writeln!(f, "{:16}{:12} {share}", outcome.to_string(), share.count)?;
        }
        Ok(())
    }

    fn lengths(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lengths = &self.tally.lengths;
        let Some(Summary {
            mean,
            deviation,
            median,
            longest,
        }) = lengths.summary()
        else {
            return writeln!(f, "\nNo game ended.");
        };
        writeln!(f, "\nSteps in the games that end")?;
        writeln!(
            f,
            "mean {mean:.2}, standard deviation {deviation:.1}, median {median}, longest {longest}"
        )?;
        let bars = lengths.histogram();
        let tallest = bars.iter().map(|bar| bar.games).fold(1, u64::max);
        for Bar { steps, games } in bars {
            let percent = 100.0 * games as f64 / lengths.games() as f64;
            let bar = "█".repeat((LONGEST_BAR * games as f64 / tallest as f64).round() as usize);
            let line = format!(
                "{:4} to {:<8}{games:12} {percent:8.2}%  {bar}",
                steps.start(),
                steps.end()
            );
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn aces(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "\nPlayer 1's chance of winning, by the aces dealt to him"
        )?;
        writeln!(f, "{:16}{:>12} {SHARE_HEADING}", "Aces", "Deals")?;
        for (aces, wins) in self.tally.wins_by_aces().iter().enumerate() {
            writeln!(f, "{aces:<16}{:12} {wins}", wins.total)?;
        }
        Ok(())
    }

    fn notable_games(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let notable = [
            ("The longest game", self.tally.longest),
            ("The first draw", self.tally.first_draw),
            ("The first endless game", self.tally.first_endless),
        ];
        writeln!(f)?;
        for (title, game) in notable {
            let Some(game) = game else { continue };
            let steps = counted(game.steps, "step");
            writeln!(
                f,
                "{title} is deal {}: {} after {steps}",
                game.deal + 1,
                game.outcome
            )?;
            writeln!(f, "  {}", self.replay(game))?;
        }
        Ok(())
    }
}

//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::module::TimeLimits;
use crate::series::{Series, Source};
use crate::{Contest, Seed};

/// Plays the Olympiad's contest: a win pays 423.99, a loss costs 13.53, and every 10,000 of profit
/// in 1,000,000 games is a point.
#[derive(Parser)]
#[command(name = "kasyno", version, after_help = EXAMPLES)]
pub struct Options {
    /// How many games to play; the score is scaled to 1,000,000
    #[arg(long, value_name = "N", default_value_t = Contest::OLYMPIAD_GAMES, value_parser = count::within(1..=Contest::MAX_GAMES))]
    games: u64,

    /// Choose the numbers: one seed always gives the same games [default: a random seed, which is printed]
    #[arg(long, value_name = "S", value_parser = count::parse::<u64>)]
    seed: Option<u64>,

    /// Play the same numbers that the Olympiad's judge drew, and refuse a module that it could not build
    #[arg(long, conflicts_with_all = ["seed", "runs"])]
    pub olympiad: bool,

    /// Play a built-in strategy; may be repeated [default: optimal]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub strategy: Vec<String>,

    /// Play a module: a .rs, .c, .cpp, .cc or .pas file, or a shared library; may be repeated
    #[arg(long, value_name = "FILE")]
    pub module: Vec<PathBuf>,

    /// How long one call of a module may take; inicjalizuj gets 12 times as long
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = count::within(1..=u32::MAX))]
    patience: u32,

    /// Say what to change, and how many wins each flaw costs
    #[arg(long, conflicts_with_all = ["compare", "runs"])]
    pub mistakes: bool,

    /// Put strategies and modules side by side, on the same numbers
    #[arg(long, conflicts_with = "runs")]
    pub compare: bool,

    /// Repeat the whole contest N times and show the distribution of scores
    #[arg(long, value_name = "N", value_parser = count::within(1..=Contest::MAX_GAMES))]
    pub runs: Option<u64>,

    /// How many threads share the runs [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count::within(1..=1024_u16))]
    pub threads: Option<u16>,

    /// Draw the profit of each strategy as the games go on
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,

    /// Print the first N games number by number
    #[arg(long, value_name = "N", conflicts_with = "json", value_parser = count::parse::<u64>)]
    pub show: Option<u64>,

    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

const EXAMPLES: &str = "Examples:
  kasyno --seed 5                        a million games of the optimal strategy
  kasyno --module zga.cpp --olympiad     the score that the Olympiad would have given you
  kasyno --module zga.rs --mistakes      what to change in your module
  kasyno --module zga.pas --compare      your module beside the built-in strategies
  kasyno --strategy blind --show 3       watch a weaker strategy play
  kasyno --runs 200                      how often perfect play scores 100
  kasyno --compare --plot bankroll.svg   the same contest as a picture";

impl Options {
    /// Reads this process's command line, on which `--strategy` may have any of these `names`.
    /// After a mistake or `--help`, clap prints its text and ends the process.
    pub fn read(names: impl Iterator<Item = &'static str>) -> Self {
        let names = PossibleValuesParser::new(names);
        let command = Self::command().mut_arg("strategy", |it| it.value_parser(names));
        command
            .try_get_matches()
            .and_then(|matches| Self::from_arg_matches(&matches))
            .unwrap_or_else(|error| safe_output::escape_arguments(error).exit())
    }

    /// The games to play. Without `--seed` or `--olympiad`, each call draws a new seed.
    pub fn series(&self) -> Series {
        let source = if self.olympiad {
            Source::Olympiad
        } else {
            // A seed of 32 bits is short to type, and survives any reader of JSON.
            let key = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
            Source::Seeded(Seed::new(key))
        };
        Series {
            games: self.games,
            source,
        }
    }

    pub fn time_limits(&self) -> TimeLimits {
        let call = Duration::from_secs(self.patience.into());
        let start = 12 * call;
        TimeLimits { start, call }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn by_default_inicjalizuj_has_a_minute_and_a_call_five_seconds() {
        let limits = Options::parse_from(["kasyno"]).time_limits();
        assert_eq!((limits.start.as_secs(), limits.call.as_secs()), (60, 5));
    }
}

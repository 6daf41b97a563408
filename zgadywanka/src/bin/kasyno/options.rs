//! The command line.

use std::path::PathBuf;

use casino_harness::Contest;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::Parser;
use zga::strategies::BuiltIn;

use crate::contestant::Contestant;

/// Plays the Olympiad's contest: a win pays 423.99, a loss costs 13.53, and every 10,000 of profit
/// in 1,000,000 games is a point.
#[derive(Parser)]
#[command(name = "kasyno", version, after_help = EXAMPLES)]
pub struct Options {
    /// How many games to play; the score is scaled to 1,000,000
    #[arg(long, value_name = "N", default_value_t = Contest::OLYMPIAD_GAMES, value_parser = count)]
    pub games: u64,

    /// Play the same numbers again [default: a random seed, which is printed]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,

    /// Play a built-in strategy; may be repeated [default: optimal]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = built_in())]
    strategy: Vec<BuiltIn>,

    /// Play a shared library that has the three C calls; may be repeated
    #[arg(long, value_name = "FILE")]
    module: Vec<PathBuf>,

    /// Put strategies and modules side by side, on the same numbers
    #[arg(long, conflicts_with = "runs")]
    pub compare: bool,

    /// Repeat the whole contest N times and show the distribution of scores
    #[arg(long, value_name = "N", value_parser = count)]
    pub runs: Option<u64>,

    /// How many threads share the runs [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Draw the bankroll of each strategy over the games
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,

    /// Print the first N games number by number
    #[arg(long, value_name = "N", conflicts_with = "json")]
    pub show: Option<u64>,

    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

const EXAMPLES: &str = "Examples:
  kasyno --seed 5                        a million games of the optimal strategy
  kasyno --strategy blind --show 3       watch a weaker one play
  kasyno --compare --module ./zga.so     your module beside the built-in strategies
  kasyno --runs 200                      how often perfect play scores 100
  kasyno --compare --plot bankroll.svg   the same contest as a picture";

impl Options {
    /// Those named on the command line, or else the optimum.
    pub fn chosen(&self) -> Vec<Contestant> {
        if self.strategy.is_empty() && self.module.is_empty() {
            return self.modules_after(&[BuiltIn::Optimal]);
        }
        self.modules_after(&self.strategy)
    }

    /// Those who are compared or plotted: the strategies named, or else all, and the modules.
    pub fn field(&self) -> Vec<Contestant> {
        if self.strategy.is_empty() {
            return self.modules_after(&BuiltIn::ALL);
        }
        self.chosen()
    }

    fn modules_after(&self, strategies: &[BuiltIn]) -> Vec<Contestant> {
        let modules = self.module.iter().cloned().map(Contestant::Module);
        strategies
            .iter()
            .copied()
            .map(Contestant::BuiltIn)
            .chain(modules)
            .collect()
    }
}

/// What clap has to say about a wrong command line, without its closing advice on usage.
pub fn in_one_line(mistake: &clap::Error) -> String {
    let text = mistake.to_string();
    let cause: Vec<_> = text
        .trim_start_matches("error: ")
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .flat_map(str::split_whitespace)
        .collect();
    cause.join(" ").replace(" tip:", ";")
}

fn built_in() -> impl TypedValueParser<Value = BuiltIn> {
    PossibleValuesParser::new(BuiltIn::ALL.map(BuiltIn::name)).try_map(|name| {
        let named = |strategy: &BuiltIn| strategy.name().eq_ignore_ascii_case(&name);
        BuiltIn::ALL
            .into_iter()
            .find(named)
            .ok_or("no such strategy")
    })
}

/// A positive count, written as `1000000`, `1_000_000`, `1,000,000` or `1e6`.
fn count(text: &str) -> Result<u64, String> {
    let groups: Vec<_> = text.trim().split([',', '_', ' ']).collect();
    let in_thousands = groups[1..].iter().all(|group| group.len() == 3);
    let allowed = 1.0..=Contest::MOST_GAMES as f64;
    match groups.concat().parse::<f64>() {
        Ok(n) if in_thousands && allowed.contains(&n) && n.fract() == 0.0 => Ok(n as u64),
        _ => Err(format!(
            "expected a whole number from 1 to {}",
            Contest::MOST_GAMES
        )),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{RngSeed, TestRunner};

    use super::*;

    #[test]
    fn a_count_is_read_as_people_write_it() {
        for text in ["1000000", "1_000_000", "1,000,000", "1 000 000", "1e6"] {
            assert_eq!(count(text), Ok(1_000_000));
        }
        for text in ["", "0", "-5", "1,5", "2.5", "1e13", "nan", "many"] {
            assert!(count(text).is_err(), "{text}");
        }
    }

    #[test]
    fn any_text_is_a_count_in_range_or_an_error() {
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        };
        let in_range = |text: String| {
            prop_assert!(count(&text).map_or(true, |n| (1..=Contest::MOST_GAMES).contains(&n)));
            Ok(())
        };
        TestRunner::new(config)
            .run(&prop_oneof![".*", "[0-9,_e.-]{0,16}"], in_range)
            .unwrap();
    }
}

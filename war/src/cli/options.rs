//! The command line's options.

use std::ffi::OsString;
use std::num::{NonZeroU64, NonZeroUsize};

use clap::{ArgAction, Parser};

use crate::rules::{Pickup, Seed};

const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

const EXAMPLES: &str = "\
Examples:
  war                          Play: n is the next step, k stops
  war --seed 7 --auto          Watch one game to its end
  echo nnnk | war --seed 7     Play three steps of it, then stop
  war --games 1000000          How long is a game, and who is favoured?
  war --games 1e6 --pickup player1-first --json
  war --auto --deck \"AS AD 9C AH KC JD KD 10C QD QS QH 9D 9H 10H AC KS 10S JC 9S KH 10D JH JS QC\"";

/// The card game War for two players and 24 cards, played on singly linked lists
#[derive(Parser)]
#[command(bin_name = "war", version, after_help = EXAMPLES)]
pub struct Options {
    /// The number that fixes the shuffle [default: a new one, which is printed]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,

    /// Deal these 24 cards, top first, without shuffling: "9S 10H JD AC ..."
    #[arg(long, value_name = "CARDS", num_args = 1.., action = ArgAction::Set)]
    #[arg(conflicts_with_all = ["games", "threads", "json"])]
    pub deck: Option<Vec<String>>,

    /// The order in which the table goes under the winner's hand
    #[arg(
        long,
        value_name = "ORDER",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    pub pickup: Pickup,

    /// Play to the end without waiting for keys
    #[arg(long)]
    pub auto: bool,

    /// Play N games without showing them, and print statistics
    #[arg(long, value_name = "N", value_parser = count::parse::<NonZeroU64>)]
    #[arg(allow_negative_numbers = true, help_heading = "Statistics")]
    pub games: Option<NonZeroU64>,

    /// How many threads share the games [default: one for each core]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    #[arg(requires = "games", help_heading = "Statistics")]
    pub threads: Option<NonZeroUsize>,

    /// Print the statistics as JSON
    #[arg(long, requires = "games", help_heading = "Statistics")]
    pub json: bool,
}

impl Options {
    /// Parses the arguments. An error quotes them with their control characters escaped.
    pub fn from_arguments(
        arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> Result<Self, clap::Error> {
        Self::try_parse_from(arguments).map_err(safe_output::escape_arguments)
    }
}

fn seed(text: &str) -> Result<Seed, count::Error> {
    count::parse(text).map(Seed)
}

fn threads(text: &str) -> Result<NonZeroUsize, count::Error> {
    count::within(NonZeroUsize::MIN..=MAX_THREADS)(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn an_error_never_quotes_a_control_character(
            flag in prop::sample::select(&["", "--", "--seed=", "--pickup=", "--games=", "--auto="][..]),
            text in "[\\x01-\\x1f\\x7f-\\x9f].{0,9}",
        ) {
            // The `@` marks the control character: clap's own text has line breaks and colours.
            let argument = format!("{flag}@{text}");
            let error = Options::from_arguments(["war", &argument]).err().unwrap();
            let message = error.render().ansi().to_string();
            prop_assert!(message.contains("@\\"), "{message:?}");
        }
    }
}

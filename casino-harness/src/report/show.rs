//! `--show`: games number by number.

use std::fmt;
use std::io::Write;

use anyhow::Result;

use crate::console::Progress;
use crate::contestant::Contestant;
use crate::series::Series;
use crate::{Choice, Game, Money, Reference};

/// Plays `series` and prints every game of it.
pub fn show_games(
    reference: &dyn Reference,
    series: Series,
    contestant: Contestant,
    out: &mut impl Write,
) -> Result<()> {
    let mut number = 0_u64;
    contestant.play(series, &Progress::hidden(), |game| {
        number += 1;
        let table = Annotated(game, reference);
        Ok(writeln!(out, "Game {number} ({contestant})\n{table}")?)
    })
}

/// A game as a table, with the reference's remarks and the verdict.
pub struct Annotated<'a>(pub &'a Game, pub &'a dyn Reference);

impl fmt::Display for Annotated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game, reference) = self;
        writeln!(f, "  number          answer  rank")?;
        let mut choices = reference.choices(game).fuse();
        let ranks = Game::ranks(&game.numbers);
        for ((x, answer), rank) in game.numbers.iter().zip(game.answers).zip(ranks) {
            let remark = match choices.next() {
                None => "  already lost".to_owned(),
                Some(Choice { free, best, .. }) if !free.contains(&answer) => {
                    format!("  not free; the best answer was {best}")
                }
                Some(Choice { best, .. }) if best != answer => {
                    format!("  the best answer was {best}")
                }
                Some(_) if rank != answer => "  unlucky".to_owned(),
                Some(_) => String::new(),
            };
            writeln!(f, "  {x:.12}  {answer:>6}  {rank:>4}{remark}")?;
        }
        if game.is_won() {
            writeln!(f, "  Verdict: win, +{}", Money::PRIZE)
        } else {
            writeln!(f, "  Verdict: loss, -{}", Money::STAKE)
        }
    }
}

//! `--show`: games number by number.

use std::io::{self, Write};

use anyhow::Result;
use casino_harness::{Contest, Game, Money};
use zga::audit::best_answers;

use crate::contestant::Contestant;

/// Plays `contest` and prints every game of it.
pub fn games(contest: Contest, contestant: &Contestant, out: &mut impl Write) -> Result<()> {
    let mut player = contestant.player(contest.seed)?;
    for (number, game) in (1_u64..).zip(contest.games(&mut *player)) {
        writeln!(out, "Game {number} ({contestant})")?;
        write_game(&game, out)?;
    }
    Ok(())
}

fn write_game(game: &Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "  number          answer  rank")?;
    let mut best = best_answers(game).fuse();
    for ((x, answer), rank) in game
        .numbers
        .iter()
        .zip(game.answers)
        .zip(Game::ranks(&game.numbers))
    {
        let remark = match best.next() {
            None => "  already lost".to_owned(),
            Some(best) if best != answer => format!("  the best answer was {best}"),
            Some(_) if rank != answer => "  unlucky".to_owned(),
            Some(_) => String::new(),
        };
        writeln!(out, "  {x:.12}  {answer:>6}  {rank:>4}{remark}")?;
    }
    if game.is_won() {
        writeln!(out, "  Verdict: win, +{}\n", Money::PRIZE)
    } else {
        writeln!(out, "  Verdict: loss, -{}\n", Money::STAKE)
    }
}

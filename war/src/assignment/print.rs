//! What is printed in a step. As in `wypisz`, `face` gives the text of a card.

use std::io::{self, Write};

use super::card::Card;
use super::player::{Piles, Player};
use super::procedures::wypisz;
use super::table::Table;

/// Prints both hands.
pub fn print_hands(
    out: &mut impl Write,
    hands: &Piles<'_>,
    face: impl Fn(Card) -> String,
) -> io::Result<()> {
    for player in Player::BOTH {
        write!(out, "Player {player}:")?;
        wypisz(out, &hands[player], &face)?;
    }
    Ok(())
}

/// Prints what each player has laid, and who takes it.
pub fn print_table(
    out: &mut impl Write,
    table: &Table<'_>,
    winner: Option<Player>,
    face: impl Fn(Card) -> String,
) -> io::Result<()> {
    for player in Player::BOTH {
        write!(out, "  player {player} lays")?;
        wypisz(out, &table.laid[player], &face)?;
    }
    let winner = match winner {
        Some(winner) => winner,
        None => return writeln!(out, "  nobody takes the table: both are out of cards"),
    };
    if !table.is_decided() {
        writeln!(
            out,
            "  player {} has no card left to lay",
            winner.opponent()
        )?;
    }
    writeln!(out, "  player {winner} takes the table")
}

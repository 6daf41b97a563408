//! Every line that a game prints. A terminal and a pipe get the same lines; only the cards differ.

use std::env;
use std::io::{self, IsTerminal, Write};

use anstyle::AnsiColor;

use crate::cards::{Card, List, Memory, Suit};
use crate::plural::counted;
use crate::rules::procedures::wypisz;
use crate::rules::{Outcome, Piles, Player, Seed, Table};

/// How a card is drawn.
#[derive(Clone, Copy)]
pub enum CardStyle {
    /// `10H`
    Letters,
    /// `10♥`
    Symbols,
    /// `10♥`, red or black on white, which reads well on any background.
    Colour,
}

impl CardStyle {
    /// The richest style that standard output can show and the user allows.
    pub fn of_stdout() -> Self {
        if !io::stdout().is_terminal() || env::var_os("TERM").is_some_and(|term| term == "dumb") {
            Self::Letters
        } else if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::Symbols
        } else {
            Self::Colour
        }
    }

    fn face(self, card: Card) -> String {
        let colour = match card.suit {
            Suit::Hearts | Suit::Diamonds => AnsiColor::Red,
            Suit::Spades | Suit::Clubs => AnsiColor::Black,
        };
        let style = colour.on(AnsiColor::BrightWhite);
        match self {
            Self::Letters => card.to_string(),
            Self::Symbols => format!("{}{}", card.rank.name(), card.suit.symbol()),
            Self::Colour => format!("{style}{}{style:#}", Self::Symbols.face(card)),
        }
    }
}

/// Where a game is shown.
pub struct Screen<W> {
    out: W,
    style: CardStyle,
}

impl<W: Write> Screen<W> {
    pub fn new(out: W, style: CardStyle) -> Self {
        Self { out, style }
    }

    pub fn memory(&mut self, memory: Memory) -> io::Result<()> {
        writeln!(self.out, "{memory}")
    }

    pub fn seed(&mut self, seed: Seed) -> io::Result<()> {
        writeln!(
            self.out,
            "Seed: {seed} (give it to --seed to replay this game)"
        )
    }

    pub fn hands(&mut self, hands: &Piles<'_>) -> io::Result<()> {
        for player in Player::BOTH {
            write!(self.out, "Player {player}:")?;
            self.list(&hands[player])?;
        }
        Ok(())
    }

    pub fn table(
        &mut self,
        step: u64,
        table: &Table<'_>,
        winner: Option<Player>,
    ) -> io::Result<()> {
        writeln!(self.out, "\nStep {step}")?;
        for player in Player::BOTH {
            write!(self.out, "  player {player} lays")?;
            self.list(&table.laid[player])?;
        }
        if let Some(loser) = winner.map(Player::opponent)
            && ran_out_of_cards(table)
        {
            writeln!(self.out, "  player {loser} has no card left to lay")?;
        }
        match winner {
            Some(winner) => writeln!(self.out, "  player {winner} takes the table"),
            None => writeln!(self.out, "  nobody takes the table: both are out of cards"),
        }
    }

    pub fn endless(&mut self) -> io::Result<()> {
        writeln!(
            self.out,
            "\nThis game is endless: the players have held the same hands before."
        )
    }

    /// An outcome of `None` means that the user stopped the game.
    pub fn result(&mut self, outcome: Option<Outcome>, steps: u64) -> io::Result<()> {
        let result = outcome.map_or("stopped".to_owned(), |outcome| outcome.to_string());
        writeln!(
            self.out,
            "\nResult: {result} after {}",
            counted(steps, "step")
        )
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn list(&mut self, list: &List<'_>) -> io::Result<()> {
        wypisz(&mut self.out, list, |card| self.style.face(card))
    }
}

/// Whether the step ended because a player had no card to lay. Only the first, third, fifth and
/// later odd cards are compared, so any other step ends on an odd card that is not a tie.
fn ran_out_of_cards(table: &Table<'_>) -> bool {
    table.is_tied() || table.laid[Player::One].len().is_multiple_of(2)
}

//! Every line that a game prints. A terminal and a pipe get the same lines; only the cards differ.

use std::env;
use std::io::{self, IsTerminal, Write};

use anstyle::AnsiColor;

use crate::cards::{Card, List, Memory, Suit};
use crate::rules::procedures::wypisz;
use crate::rules::{Outcome, Piles, Player, Seed, Table};
use crate::words::counted;

/// How a card is drawn.
#[derive(Clone, Copy)]
pub enum Look {
    /// `10H`
    Letters,
    /// `10♥`
    Symbols,
    /// `10♥`, red or black on white, which reads well on any background.
    Colour,
}

impl Look {
    /// The best that standard output can show and the user allows.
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
        let ink = match card.suit() {
            Suit::Hearts | Suit::Diamonds => AnsiColor::Red,
            Suit::Spades | Suit::Clubs => AnsiColor::Black,
        };
        let style = ink.on(AnsiColor::BrightWhite);
        match self {
            Self::Letters => card.to_string(),
            Self::Symbols => format!("{}{}", card.rank().name(), card.suit().symbol()),
            Self::Colour => format!("{style}{}{style:#}", Self::Symbols.face(card)),
        }
    }
}

/// Where a game is shown.
pub struct Screen<W> {
    out: W,
    look: Look,
}

impl<W: Write> Screen<W> {
    pub fn new(out: W, look: Look) -> Self {
        Self { out, look }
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
            self.list(table.laid_by(player))?;
        }
        if let Some(loser) = winner.map(Player::rival)
            && table.was_cut_short()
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
            "\nThis game is endless: these very hands have been held before."
        )
    }

    /// A game without an outcome was stopped.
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
        wypisz(&mut self.out, list, |card| self.look.face(card))
    }
}

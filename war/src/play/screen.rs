//! Every line that a game prints. A terminal and a pipe get the same lines; only the cards differ.

use std::env;
use std::io::{self, IsTerminal, Write};

use anstyle::AnsiColor;

use crate::assignment::print::{print_hands, print_table};
use crate::cards::{Card, Memory};
use crate::plural::counted;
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
        let colour = if card.suit.is_red() {
            AnsiColor::Red
        } else {
            AnsiColor::Black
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
        print_hands(&mut self.out, hands, |card| self.style.face(card))
    }

    pub fn table(
        &mut self,
        step: u64,
        table: &Table<'_>,
        winner: Option<Player>,
    ) -> io::Result<()> {
        writeln!(self.out, "\nStep {step}")?;
        print_table(&mut self.out, table, winner, |card| self.style.face(card))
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
}

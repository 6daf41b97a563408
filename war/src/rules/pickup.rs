//! The order in which the table is picked up. The assignment leaves it open, and it matters:
//! under `player1-first` more than half of all games never end.

use std::fmt;

use clap::ValueEnum;

use super::Player;

/// Whose cards go under the winner's hand first. Each player's cards stay in the order laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Pickup {
    /// The winner's cards, then the loser's
    #[default]
    WinnerFirst,
    /// The loser's cards, then the winner's
    LoserFirst,
    /// Player 1's cards, then player 2's
    Player1First,
    /// The whole table, shuffled
    Random,
}

impl Pickup {
    /// Whose cards are picked up first.
    pub(super) fn first(self, winner: Player) -> Player {
        match self {
            Self::WinnerFirst => winner,
            Self::LoserFirst => winner.opponent(),
            Self::Player1First | Self::Random => Player::One,
        }
    }
}

impl fmt::Display for Pickup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

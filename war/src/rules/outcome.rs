//! The ways a game can turn out.

use std::fmt;

use super::Player;

/// How a game turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player holds all the cards.
    Win(Player),
    /// Both players ran out of cards at once.
    Draw,
    /// A position has been repeated, so the game goes round in a cycle for ever.
    Endless,
}

impl Outcome {
    /// Every outcome.
    pub const ALL: [Self; 4] = [
        Self::Win(Player::One),
        Self::Win(Player::Two),
        Self::Draw,
        Self::Endless,
    ];
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(player) => write!(f, "player {player} wins"),
            Self::Draw => write!(f, "draw"),
            Self::Endless => write!(f, "endless"),
        }
    }
}

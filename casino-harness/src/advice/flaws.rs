//! The flaws that a report lists.

use super::loss::Loss;
use super::switch::{SHARP, Switch};

/// Something that the player does wrong in gaps with a given number of free ranks.
pub struct Flaw {
    pub free_ranks: usize,
    pub kind: Kind,
    pub loss: Loss,
}

impl Flaw {
    /// Whether the position of a number is not enough to predict the player's choice of free rank.
    pub fn is_blurred(&self) -> bool {
        match self.kind {
            Kind::Moved { observed, .. } => observed.blur() > SHARP,
            Kind::NoThresholds => true,
            Kind::NotFree => false,
        }
    }
}

pub enum Kind {
    /// The switch to leaving at least `below` free ranks under a number comes in the wrong place.
    Moved {
        below: usize,
        optimal: f64,
        observed: Switch,
    },
    /// The answers do not rise with the position.
    NoThresholds,
    /// Answers contradict the earlier ones, or are outside 1 to 9.
    NotFree,
}

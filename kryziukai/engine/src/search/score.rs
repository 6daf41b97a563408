//! The worth of a position, for the side to move.
//!
//! A forced result is scored like a mate in chess: the sooner, the better. It counts the stones on
//! the board at the end of the game, not the plies from the root, so the transposition table can
//! store it as it is.

use super::report::Verdict;
use std::ops::{Add, Neg, Sub};

/// An estimate, in [`Score::UNIT`]s of `atanh(expected result)`, or else a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const UNIT: i32 = 300;
    pub const DRAW: Score = Score(0);
    /// Beyond every score. It fits the 13 bits that the table has for one.
    pub const INFINITE: Score = Score(4_000);
    /// No estimate goes beyond this.
    pub const MAX_ESTIMATE: Score = Score(2_000);

    /// A win with this many stones on the board. Sooner is better.
    pub fn win(stones: u8) -> Score {
        Score::INFINITE - i32::from(stones)
    }

    pub fn is_win(self) -> bool {
        self >= Score::win(u8::MAX)
    }

    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// The plies that remain of a forced result, when `stones` are on the board.
    pub fn plies_left(self, stones: u8) -> Option<u8> {
        let end = u8::try_from(Score::INFINITE.0 - self.0.abs()).ok()?;
        Some(end - stones)
    }

    pub fn verdict(self, stones: u8) -> Verdict {
        match self.plies_left(stones) {
            Some(plies) if self.is_win() => Verdict::Win(plies.div_ceil(2)),
            Some(plies) => Verdict::Loss(plies / 2),
            None => {
                Verdict::Estimate(((self.0 as f32 / Score::UNIT as f32).tanh() * 1000.0) as i16)
            }
        }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Score;

    fn add(self, margin: i32) -> Score {
        Score(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Score;

    fn sub(self, margin: i32) -> Score {
        Score(self.0 - margin)
    }
}

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub fn flipped(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// The null window, which only asks whether alpha can be beaten.
    pub fn null(self) -> Window {
        let beta = self.alpha + 1;
        Window { beta, ..self }
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}

//! What a position or a move is worth.

use kryziukai_solver::Value;
use std::fmt;

/// The score of a certain win. A *score* is an expected result in thousandths: 0 is a draw.
pub(crate) const CERTAIN: i16 = 1000;

/// The worth of a position for the side to move, or of a move for the side that plays it.
/// The first three are proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It can force a win.
    Win(Length),
    /// Neither side can.
    Draw,
    /// Its opponent can.
    Loss(Length),
    /// The heuristic search's estimate of the result, from -999 (lost) to 999 (won).
    Estimate(i16),
    /// It has not been looked at yet.
    Unknown,
}

/// How long a forced win takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    /// The winner needs at most this many moves of its own, whatever the defence.
    pub moves: u8,
    /// Whether it is also proved that the best defence makes it need them all.
    pub exact: bool,
}

impl Worth {
    /// The result of perfect play, if it is proved.
    pub fn value(self) -> Option<Value> {
        match self {
            Worth::Win(_) => Some(Value::Win),
            Worth::Draw => Some(Value::Draw),
            Worth::Loss(_) => Some(Value::Loss),
            Worth::Estimate(_) | Worth::Unknown => None,
        }
    }

    /// How long a proved win or loss takes.
    pub fn length(self) -> Option<Length> {
        match self {
            Worth::Win(length) | Worth::Loss(length) => Some(length),
            _ => None,
        }
    }

    /// The estimate, from -1 (lost) to 1 (won), if there is nothing better.
    pub fn estimate(self) -> Option<f64> {
        match self {
            Worth::Estimate(score) => Some(f64::from(score) / f64::from(CERTAIN)),
            _ => None,
        }
    }

    /// An estimate, which stays short of a certainty.
    pub(crate) fn estimated(score: i16) -> Worth {
        Worth::Estimate(score.clamp(1 - CERTAIN, CERTAIN - 1))
    }

    /// The greater, the better: a quick win first, a slow loss before a quick one.
    pub(crate) fn rank(self) -> i16 {
        match self {
            Worth::Win(length) => 2 * CERTAIN - i16::from(length.moves),
            Worth::Draw => 0,
            Worth::Loss(length) => i16::from(length.moves) - 2 * CERTAIN,
            Worth::Estimate(score) => score,
            Worth::Unknown => -CERTAIN,
        }
    }
}

/// `win`, `draw` or `loss`.
pub fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Worth::Win(Length { moves: 0, .. }) => f.write_str("won"),
            Worth::Loss(Length { moves: 0, .. }) => f.write_str("lost"),
            Worth::Win(length) => write!(f, "win in {length}"),
            Worth::Draw => f.write_str("draw"),
            Worth::Loss(length) => write!(f, "loss in {length}"),
            Worth::Estimate(score) => write!(f, "estimate {:+.2}", f64::from(score / 10) / 100.0),
            Worth::Unknown => f.write_str("unknown"),
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bound = if self.exact { "" } else { "at most " };
        write!(f, "{bound}{}", self.moves)
    }
}

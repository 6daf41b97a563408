//! The first proof numbers of a new position. They steer the search, and never decide an answer.
//!
//! The size of a proof grows exponentially with the *danger*: a weighted count of the attacker's
//! lines, less the defender's. So each number is a power of two, whose exponent is linear in the
//! danger after the move, and in how far the move trails the best one. For example, 10 more units of
//! danger make a defence 4.6 times as costly, and a win 2.3 times as cheap. The threats that the move
//! makes count too. The constants here and in `search` were tuned for the fewest nodes in wins of
//! random middle games.

use crate::numbers::{ProofNumbers, exp2};
use crate::position::{Position, Role};
use kryziukai_rules::{Cell, CellSet};

/// The danger of a line that lacks 0, 1, 2, … cells.
const WEIGHTS: [f32; Cell::SIDE + 1] =
    [24.0, 24.0, 10.1, 3.6, 1.6, 1.3, 0.5, 0.25, 0.12, 0.06, 0.03];
/// What a line of the defender counts, against one of the attacker.
const COUNTERPLAY: f32 = 0.33;
/// What each cell on a live line takes off the danger, since it can serve in a pair.
const CELL_CREDIT: f32 = 0.4;
/// How the exponents for holding, and for winning, change with the danger.
const SLOPES: [f32; 2] = [0.22, -0.12];

/// The exponents for one side's moves.
struct Exponents {
    /// The exponents for holding, and for winning, at no danger.
    offsets: [f32; 2],
    /// What each unit by which the move trails the best one adds to them.
    trailing: [f32; 2],
    /// What each kind of [`InitialNumbers::threats`] adds to the exponent of the mover's success.
    threats: [f32; 4],
}

/// The attacker wins by threats far more often than by quiet moves.
const ATTACKER: Exponents = Exponents {
    offsets: [0.6, 6.7],
    trailing: [0.12, 0.07],
    threats: [-1.0, -0.3, -2.2, 1.2],
};

/// The defender's fours mostly just put the question off.
const DEFENDER: Exponents = Exponents {
    offsets: [-1.7, -1.7],
    trailing: [0.99, -0.13],
    threats: [2.7, 0.1, 0.3, 0.7],
};

/// What the moves of one position do.
pub struct InitialNumbers {
    role: Role,
    /// The attacker's lead before the move, less the credit for cells.
    danger: f32,
    /// What each move adds to the mover's lead, and the most that one does.
    gains: [f32; Cell::SLOTS],
    best: f32,
    /// The moves that make a four, a line that lacks two cells, several such, and one of each.
    threats: [CellSet; 4],
}

impl InitialNumbers {
    pub fn new(position: &Position, moves: CellSet) -> InitialNumbers {
        let (own, other, sign) = match position.role {
            Role::Attacker => (1.0, COUNTERPLAY, 1.0),
            Role::Defender => (COUNTERPLAY, 1.0, -1.0),
        };
        let (mut lead, mut gains) = (0.0, [0.0; Cell::SLOTS]);
        let [mut fours, mut threes, mut doubles] = [CellSet::EMPTY; 3];
        for &line in &position.own {
            let size = line.len();
            lead += own * WEIGHTS[size];
            let gain = own * (WEIGHTS[size - 1] - WEIGHTS[size]);
            (line & moves).each(|cell| gains[cell.index()] += gain);
            if size == 2 {
                fours |= line;
            } else if size == 3 {
                doubles |= threes & line;
                threes |= line;
            }
        }
        for &line in &position.other {
            let weight = other * WEIGHTS[line.len()];
            lead -= weight;
            (line & moves).each(|cell| gains[cell.index()] += weight);
        }
        let mut best = 0.0;
        moves.each(|cell| best = gains[cell.index()].max(best));
        InitialNumbers {
            role: position.role,
            danger: sign * lead - CELL_CREDIT * position.cells().len() as f32,
            gains,
            best,
            threats: [fours, threes, doubles, fours & threes],
        }
    }

    /// The first numbers of the position after a move, for the side that moves then.
    #[inline]
    pub fn after(&self, cell: Cell) -> ProofNumbers {
        let gain = self.gains[cell.index()];
        let power = |x: f32| exp2(x.clamp(-20.0, 40.0));
        let behind = self.best - gain;
        let (exponents, danger) = match self.role {
            Role::Attacker => (&ATTACKER, self.danger + gain),
            Role::Defender => (&DEFENDER, self.danger - gain),
        };
        let made = |kind: usize| f32::from(self.threats[kind].contains(cell));
        let ease: f32 = (0..4)
            .map(|kind| made(kind) * exponents.threats[kind])
            .sum();
        let level = |i: usize| SLOPES[i] * danger + exponents.offsets[i];
        let hold = (1.0 + power(level(0))) * power(exponents.trailing[0] * behind);
        let win = power(level(1) + exponents.trailing[1] * behind);
        match self.role {
            Role::Attacker => ProofNumbers::new(hold, win * power(ease)),
            Role::Defender => ProofNumbers::new(win, hold * power(ease)),
        }
    }
}

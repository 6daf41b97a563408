//! The first guess at the costs of a move. It steers the search, and never decides an answer.
//!
//! As in `cost`, a guess is a power of two, whose exponent is linear in the danger after the move
//! and in how far the move trails the best one. Here the threats that the move makes count too.
//! The numbers here and in `search` were tuned for the fewest nodes in wins of random middle games.

use crate::cost::{Costs, exp2};
use crate::position::{Position, Role};
use kryziukai_rules::{Cell, CellSet};

/// The danger of a line that lacks 0, 1, 2, … cells.
const WEIGHTS: [f32; Cell::SIDE + 1] =
    [24.0, 24.0, 10.1, 3.6, 1.6, 1.3, 0.5, 0.25, 0.12, 0.06, 0.03];
/// What a line of the defender counts, against one of the attacker.
const COUNTERPLAY: f32 = 0.33;
/// What each live cell takes off the danger, as room for pairs.
const ROOM: f32 = 0.4;
/// How the exponents of the cost to hold, and to win, move with the danger.
const SLOPES: [f32; 2] = [0.22, -0.12];

/// The exponents for one side's moves.
struct Taste {
    /// Those of the cost to hold, and to win, at no danger.
    offsets: [f32; 2],
    /// What each unit by which the move trails the best one adds to them.
    trailing: [f32; 2],
    /// What each kind of [`Guesses::threats`] adds to that of the mover's success.
    threats: [f32; 4],
}

/// The attacker wins by threats far more often than by quiet moves.
const ATTACKER: Taste = Taste {
    offsets: [0.6, 6.7],
    trailing: [0.12, 0.07],
    threats: [-1.0, -0.3, -2.2, 1.2],
};

/// The defender's fours mostly just put the question off.
const DEFENDER: Taste = Taste {
    offsets: [-1.7, -1.7],
    trailing: [0.99, -0.13],
    threats: [2.7, 0.1, 0.3, 0.7],
};

/// What the moves of one position do.
pub struct Guesses {
    role: Role,
    /// The attacker's lead before the move, less the room for pairs.
    danger: f32,
    /// What each move adds to the mover's lead, and the most that one does.
    gains: [f32; Cell::SLOTS],
    best: f32,
    /// The moves that make a four, a line that lacks two cells, several such, and one of each.
    threats: [CellSet; 4],
}

impl Guesses {
    pub fn new(position: &Position, moves: CellSet) -> Guesses {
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
        Guesses {
            role: position.role,
            danger: sign * lead - ROOM * position.cells().len() as f32,
            gains,
            best,
            threats: [fours, threes, doubles, fours & threes],
        }
    }

    /// The costs of the position after a move, for the side that moves then.
    #[inline]
    pub fn after(&self, cell: Cell) -> Costs {
        let gain = self.gains[cell.index()];
        let power = |x: f32| exp2(x.clamp(-20.0, 40.0));
        let behind = self.best - gain;
        let (taste, danger) = match self.role {
            Role::Attacker => (&ATTACKER, self.danger + gain),
            Role::Defender => (&DEFENDER, self.danger - gain),
        };
        let made = |kind: usize| f32::from(self.threats[kind].contains(cell));
        let ease: f32 = (0..4).map(|kind| made(kind) * taste.threats[kind]).sum();
        let level = |i: usize| SLOPES[i] * danger + taste.offsets[i];
        let hold = (1.0 + power(level(0))) * power(taste.trailing[0] * behind);
        let win = power(level(1) + taste.trailing[1] * behind);
        match self.role {
            Role::Attacker => Costs::new(hold, win * power(ease)),
            Role::Defender => Costs::new(win, hold * power(ease)),
        }
    }
}

//! The first proof numbers of a new position. They steer the search, and never decide an answer.
//!
//! The size of a proof grows exponentially with the *danger*: a weighted count of the attacker's
//! lines, less the defender's. So each number is a power of two, whose exponent is linear in the
//! danger after the move, and in how far the move trails the best one. With slopes of 0.2 and −0.1, ten more
//! units of danger make a defence four times as costly, and a win twice as cheap. The threats that
//! the move makes count too.

use super::constants::{LEAST_EXPONENT, MOST_EXPONENT};
use crate::numbers::{ProofNumbers, exp2};
use crate::parameters::Parameters;
use crate::position::{Position, Role};
use kryziukai_rules::{Cell, CellSet};

/// What the moves of one position do.
pub struct InitialNumbers<'a> {
    parameters: &'a Parameters,
    role: Role,
    /// The attacker's lead before the move, less the credit for cells.
    danger: f32,
    /// What each move adds to the mover's lead, and the most that one does.
    gains: [f32; Cell::SLOTS],
    best: f32,
    /// The moves that make a four, a line that lacks two cells, several such, and one of each.
    threats: [CellSet; 4],
}

impl<'a> InitialNumbers<'a> {
    pub fn new(position: &Position, moves: CellSet, parameters: &'a Parameters) -> Self {
        // The danger of a line, by the number of cells that it lacks.
        let mut weights = [parameters.line_weights[0]; Cell::SIDE + 1];
        for size in 1..weights.len() {
            let tuned = parameters.line_weights.get(size - 1).copied();
            weights[size] = tuned.unwrap_or(weights[size - 1] / 2.0);
        }
        let (own, other, sign) = match position.role {
            Role::Attacker => (1.0, parameters.counterplay, 1.0),
            Role::Defender => (parameters.counterplay, 1.0, -1.0),
        };
        let mut lead = 0.0;
        let mut gains = [0.0; Cell::SLOTS];
        let [mut fours, mut threes, mut doubles] = [CellSet::EMPTY; 3];
        for &line in &position.own {
            let size = line.len();
            lead += own * weights[size];
            let gain = own * (weights[size - 1] - weights[size]);
            (line & moves).each(|cell| gains[cell.index()] += gain);
            if size == 2 {
                fours |= line;
            } else if size == 3 {
                doubles |= threes & line;
                threes |= line;
            }
        }
        for &line in &position.other {
            let weight = other * weights[line.len()];
            lead -= weight;
            (line & moves).each(|cell| gains[cell.index()] += weight);
        }
        let mut best = 0.0;
        moves.each(|cell| best = gains[cell.index()].max(best));
        InitialNumbers {
            parameters,
            role: position.role,
            danger: sign * lead - parameters.cell_credit * position.cells().len() as f32,
            gains,
            best,
            threats: [fours, threes, doubles, fours & threes],
        }
    }

    /// The first numbers of the position after a move, for the side that moves then.
    #[inline]
    pub fn after(&self, cell: Cell) -> ProofNumbers {
        let gain = self.gains[cell.index()];
        let power = |x: f32| exp2(x.clamp(LEAST_EXPONENT, MOST_EXPONENT));
        let behind = self.best - gain;
        let side = &self.parameters.sides[self.role as usize];
        let danger = match self.role {
            Role::Attacker => self.danger + gain,
            Role::Defender => self.danger - gain,
        };
        let made = |kind: usize| f32::from(self.threats[kind].contains(cell));
        let ease: f32 = (0..4).map(|kind| made(kind) * side.threats[kind]).sum();
        let level = |i: usize| self.parameters.slopes[i] * danger + side.offsets[i];
        let hold = (1.0 + power(level(0))) * power(side.trailing[0] * behind);
        let win = power(level(1) + side.trailing[1] * behind);
        match self.role {
            Role::Attacker => ProofNumbers::new(hold, win * power(ease)),
            Role::Defender => ProofNumbers::new(win, hold * power(ease)),
        }
    }
}

//! The NNUE's accumulator, kept up to date lazily.
//!
//! Moves do not touch the network. When a value is wanted, the classes are compared with those
//! last evaluated for the same mover, and only the cells that differ are computed again. So forced
//! moves and the search for a VCF cost nothing here, and there is nothing to take back.

use super::{CELL_BIAS, Network, ONE, UNIT, class_row};
use crate::rules::{Cell, CellSet};
use crate::search::patterns::PatternBoard;
use crate::search::score::Score;
use crate::search::simd::{
    Simd,
    types::{FeatureRow, Plane},
};

/// The policy is a logit in fixed point. This much of it is one nat: a factor of e in a move's
/// chance to be the best.
pub const NAT: i32 = 256;

/// The network's state for one mover.
pub struct Evaluator {
    features: [FeatureRow; Cell::SLOTS],
    accumulator: FeatureRow,
    hidden: FeatureRow,
    classes: [[Plane; 4]; 2],
}

impl Evaluator {
    pub const EMPTY: Evaluator = Evaluator {
        features: [FeatureRow::ZERO; Cell::SLOTS],
        accumulator: FeatureRow::ZERO,
        hidden: FeatureRow::ZERO,
        classes: [[[0; Cell::SLOTS]; 4]; 2],
    };

    /// What the network thinks that the position is worth.
    #[inline(always)]
    pub fn value(&mut self, simd: Simd, network: &Network, position: &PatternBoard) -> Score {
        let mut accumulator = self.accumulator;
        for cell in self.update_classes(simd, position).iter() {
            let mut terms = [&network.cell_rows[CELL_BIAS]; 9];
            for (slot, plane) in self.classes.as_flattened().iter().enumerate() {
                terms[slot] = &network.cell_rows[class_row(slot, plane[cell.index()])];
            }
            simd.refresh(terms, &mut self.features[cell.index()], &mut accumulator);
        }
        self.accumulator = accumulator;
        self.hidden = simd.dense(&network.hidden, &self.accumulator, 0);
        Score(simd.dot(&self.hidden, &network.value) / ONE * Score::UNIT / UNIT)
    }

    /// Calls `rate` with the policy of each move, in the position last given to [`Evaluator::value`].
    #[inline(always)]
    pub fn policy(
        &self,
        simd: Simd,
        network: &Network,
        moves: CellSet,
        mut rate: impl FnMut(Cell, i32),
    ) {
        let policy_weights = simd.dense(&network.policy, &self.hidden, i16::MIN);
        for cell in moves.iter() {
            let logit = simd.dot(&self.features[cell.index()], &policy_weights);
            rate(cell, logit >> (ONE * UNIT / NAT).ilog2());
        }
    }

    /// Copies the classes, the mover's first, and returns the cells on which they changed.
    #[inline(always)]
    fn update_classes(&mut self, simd: Simd, position: &PatternBoard) -> CellSet {
        let new = [0, 1].map(|player| &position.classes[player ^ position.side()]);
        simd.overwrite(&mut self.classes, new)
    }
}

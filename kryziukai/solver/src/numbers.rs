//! Proof numbers. They steer the searches, and never decide an answer.

use crate::position::Role;

/// The estimated work to show that the side to move succeeds in its role, and that it fails.
///
/// Papers on df-pn call these φ and δ. A parent's proof number is the least disproof number of its
/// children, and its disproof number is the sum of their proof numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

impl ProofNumbers {
    pub const SUCCEEDS: ProofNumbers = ProofNumbers::new(0.0, f32::INFINITY);
    pub const FAILS: ProofNumbers = ProofNumbers::new(f32::INFINITY, 0.0);
    pub const UNLIMITED: ProofNumbers = ProofNumbers::new(f32::INFINITY, f32::INFINITY);

    /// The largest number of an open position, so that infinity always means a settled one.
    pub const MOST: f32 = 1e30;

    pub const fn new(proof: f32, disproof: f32) -> ProofNumbers {
        ProofNumbers { proof, disproof }
    }

    pub fn is_settled(self) -> bool {
        self.proof == 0.0 || self.disproof == 0.0
    }

    /// The side that succeeds in a settled position.
    pub fn winner(self, mover: Role) -> Role {
        debug_assert!(self.is_settled());
        if self == ProofNumbers::SUCCEEDS {
            mover
        } else {
            !mover
        }
    }

    /// Whether either number has reached its threshold.
    pub fn reach(self, threshold: ProofNumbers) -> bool {
        self.proof >= threshold.proof || self.disproof >= threshold.disproof
    }

    /// The numbers as the other side sees them.
    pub fn swapped(self) -> ProofNumbers {
        ProofNumbers::new(self.disproof, self.proof)
    }
}

/// Roughly 2ˣ for x within ±126, by arithmetic that gives the same bits on every machine.
pub fn exp2(x: f32) -> f32 {
    f32::from_bits(((x + 127.0) * (1 << 23) as f32) as u32)
}

//! Proving again, in play, what a book has left out: a *leaf*.

use crate::limits::Limits;
use crate::log::Log;
use crate::position::{Position, Role};
use crate::solver::{FIRST_QUOTA, Solver};
use crate::step::Link;
use kryziukai_rules::Game;

/// The nodes within which the solver proves every position at which the book ends. Most chapters
/// need far fewer.
pub const BUDGET: u64 = 15_000;
/// A leaf's defence is known to exist, so the complete search gets shorter turns than in
/// [`Solver::decide`].
const COMPLETE_DIVISOR: f32 = 128.0;

/// The work on one leaf. From a new start, its outcome depends on the position alone.
pub struct Leaf(Solver);

/// Why a leaf has no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproved {
    /// The limits came first.
    Unfinished,
    /// The other side succeeds, or the defender only blocks and no defence was found.
    Refuted,
}

impl Leaf {
    /// A start from an empty table.
    pub fn new(game: Game) -> Leaf {
        const TABLE_BYTES: usize = 16 << 20;
        Leaf(Solver::new(game, TABLE_BYTES, 1, Log::new(None)))
    }

    /// Goes on with the proof that `role` succeeds. Returns its steps, and the first of them.
    pub fn prove(
        &self,
        position: &Position,
        role: Role,
        limits: &Limits,
    ) -> Result<(Vec<u8>, Link), Unproved> {
        let (solver, position) = (&self.0, &position.sorted());
        let decision = match role {
            Role::Attacker => solver.decide_by_dfpn(position, limits),
            Role::Defender => solver.take_turns(position, limits, COMPLETE_DIVISOR),
        };
        match decision {
            Some(decision) if decision.winner != role => Err(Unproved::Refuted),
            Some(decision) if decision.link != Link::OMITTED => {
                Ok((self.0.log().take(), decision.link))
            }
            _ => Err(Unproved::Unfinished),
        }
    }

    /// The same from a new start, in fewer nodes than `budget`. Any larger one gives the same proof.
    pub fn prove_within(
        &self,
        position: &Position,
        role: Role,
        budget: u64,
    ) -> Result<(Vec<u8>, Link), Unproved> {
        let proof = self.prove(position, role, &Limits::nodes(budget.max(2 * FIRST_QUOTA)))?;
        (self.nodes() < budget)
            .then_some(proof)
            .ok_or(Unproved::Unfinished)
    }

    /// The nodes spent so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// About the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        const BYTES_A_NODE: usize = 160;
        self.nodes() as usize * BYTES_A_NODE
    }
}

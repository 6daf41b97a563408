//! Proving again, in play, what a book has left out: a *leaf*.

use crate::constants::{FIRST_QUOTA, LEAF_COMPLETE_DIVISOR, LEAF_TABLE_BYTES};
use crate::limits::Limits;
use crate::log::Log;
use crate::position::{Position, Role};
use crate::solver::{Solver, Unproved, proof_for};
use crate::step::Link;
use kryziukai_rules::Game;

/// The work on one leaf. From a new start, its outcome depends on the position alone, as long as
/// the table has not evicted an entry.
pub struct Leaf(Solver);

impl Leaf {
    /// A start from an empty table.
    pub fn new(game: Game) -> Leaf {
        Leaf::with_table(game, LEAF_TABLE_BYTES)
    }

    /// The same with a table of another size, which may give other proofs.
    pub fn with_table(game: Game, table_bytes: usize) -> Leaf {
        Leaf(Solver::new(game, table_bytes, 1, Log::new(None)))
    }

    /// Goes on with the proof that `role` succeeds. Returns its steps, and the first of them.
    pub fn prove(
        &self,
        position: &Position,
        role: Role,
        limits: &Limits,
    ) -> Result<(Vec<u8>, Link), Unproved> {
        let position = &position.sorted();
        let answer = match role {
            Role::Attacker => self.0.search_completely(position, limits),
            Role::Defender => self.0.take_turns(position, limits, LEAF_COMPLETE_DIVISOR),
        };
        match proof_for(role, answer)?.link {
            Link::DROPPED => Err(Unproved::Unfinished),
            link => Ok((self.0.log().take(), link)),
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

    /// Whether its table has dropped an entry. Another machine might then find another proof.
    pub fn has_evicted(&self) -> bool {
        self.0.shared.table.has_evicted()
    }

    /// About the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        const BYTES_A_NODE: usize = 160;
        self.nodes() as usize * BYTES_A_NODE
    }
}

//! Proving again, in play, what a book has left out: a *leaf*.

use crate::constants::{FIRST_QUOTA, LEAF_COMPLETE_DIVISOR, LEAF_TABLE_BYTES};
use crate::limits::Limits;
use crate::log::Log;
use crate::position::{Position, Role};
use crate::solver::{Solver, Unproved, proof_for};
use crate::step::Link;
use kryziukai_rules::Game;

/// After n nodes, a proof number is too low by the factor √(n / this). It changes no proof, but only
/// which searches [`Leaf::stopping_early`] ends.
const UNDERESTIMATE_NODES: f32 = 228.0;

/// The work on one leaf. From a new start, its outcome depends on the position alone, as long as
/// the table has not evicted an entry.
pub struct Leaf {
    solver: Solver,
    stops_early: bool,
}

impl Leaf {
    /// A start from an empty table.
    pub fn new(game: Game) -> Leaf {
        Leaf::with_table(game, LEAF_TABLE_BYTES)
    }

    /// The same with a table of another size, which may give other proofs.
    pub fn with_table(game: Game, table_bytes: usize) -> Leaf {
        Leaf {
            solver: Solver::new(game, table_bytes, 1, Log::new(None)),
            stops_early: false,
        }
    }

    /// A start for finding out whether a position can be a leaf. The search is the same, but ends
    /// after any turn of the search for a defence whose proof number is too large for the nodes left.
    pub fn stopping_early(game: Game) -> Leaf {
        Leaf {
            stops_early: true,
            ..Leaf::new(game)
        }
    }

    /// Goes on with the proof that `role` succeeds. Returns its steps, and the first of them.
    pub fn prove(
        &self,
        position: &Position,
        role: Role,
        limits: &Limits,
    ) -> Result<(Vec<u8>, Link), Unproved> {
        let position = &position.sorted();
        let solver = &self.solver;
        let is_too_large = |proof_number| {
            let total = likely_total(self.nodes(), proof_number);
            self.stops_early && limits.nodes.is_some_and(|most| total > most as f32)
        };
        let answer = match role {
            Role::Attacker => solver.search_completely(position, limits),
            Role::Defender => {
                solver.take_turns(position, limits, LEAF_COMPLETE_DIVISOR, is_too_large)
            }
        };
        match proof_for(role, answer)?.link {
            Link::DROPPED => Err(Unproved::Unfinished),
            link => Ok((solver.log().take(), link)),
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
        self.solver.nodes()
    }

    /// Whether its table has dropped an entry. Another machine might then find another proof.
    pub fn has_evicted(&self) -> bool {
        self.solver.shared.table.has_evicted()
    }

    /// About the memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        const BYTES_A_NODE: usize = 160;
        self.nodes() as usize * BYTES_A_NODE
    }
}

/// The nodes that a search should take in all, if it has this proof number after `nodes`.
///
/// The longer a search has run without success, the more its proof number is too low: about with the
/// square root of the nodes. A proof number of 3,000 thus means 5,000 nodes in all after 512, and
/// 15,800 after 3,700.
fn likely_total(nodes: u64, proof_number: f32) -> f32 {
    let nodes = nodes as f32;
    nodes + proof_number * (nodes / UNDERESTIMATE_NODES).sqrt()
}

//! What the search asks of a position, whether the defender only blocks or also threatens.

use super::attack::Attack;
use super::constants::IterationLimit;
use super::cover::Cover;
use super::model::{Codes, Features};
use super::rows::RowSet;
use crate::key::Key;
use crate::position::Pair;
use crate::potential;
use crate::vcf::Vcf;
use kryziukai_rules::{Cell, CellSet, Game};

/// What an AND node needs for its proof.
pub enum Need {
    /// The search gives up: the attacker seems to have a VCF, or the pairing lacks over 64 cells.
    Hopeless,
    /// Nothing more: the potential is below ½, or the defender has a fork.
    Nothing,
    /// These pairs and cycles.
    Cover(Box<Cover>),
    /// An answer to each of these moves.
    Cases(CellSet),
}

impl Need {
    /// Repairs the pairing, and returns what the proof still needs if no move has to be answered.
    pub fn without_cases(
        attack: &mut Attack,
        changed: RowSet,
        limit: IterationLimit,
    ) -> Option<Need> {
        if let Some(cover) = attack.repair(changed, limit) {
            return Some(Need::Cover(Box::new(cover)));
        }
        let sizes = attack.live.lines(!0).map(|(_, size)| size);
        potential::is_harmless(sizes).then_some(Need::Nothing)
    }
}

/// The parts of an AND node's proof that need no search. They are logged if the node is proved.
#[derive(Default)]
pub struct Deferred {
    /// The pairs that the proof sets aside first.
    pub pairs: Vec<Pair>,
    /// VCFs of the defender, each with the moves of the attacker that lose to it.
    pub refuted: Vec<(Vcf, CellSet)>,
}

/// A position of the search. `SIDES` is the number of sides whose lines count: 1 for the attacker
/// alone, and 2 for the full rules.
///
/// A node does not record whose turn it is. Each method says which turn it assumes.
pub trait Node<'a, const SIDES: usize>: Clone {
    /// Whether the defender has lines too.
    const FULL_RULES: bool = SIDES == 2;
    /// The iteration limit of `Matching::improve` when it repairs the pairing after a reply.
    const QUICK_REPAIR: IterationLimit;
    /// The iteration limit before an AND node is expanded.
    const THOROUGH_REPAIR: IterationLimit;

    /// The attacker's lines and their partial pairing.
    fn attack(&self) -> &Attack<'a>;

    /// The attacker's lines and their partial pairing, for repairing that pairing.
    fn attack_mut(&mut self) -> &mut Attack<'a>;

    /// The key of the position with the attacker to move.
    fn key(&self) -> Key;

    /// The key after the defender's move, without making that move.
    fn key_after(&self, reply: Cell) -> Key;

    /// The position after the attacker's move.
    fn after_attack(&self, cell: Cell) -> Self;

    /// Makes the defender's move, and returns the rows in which the pairing needs repair.
    fn reply(&mut self, cell: Cell) -> RowSet;

    /// The cells that the defender could move on.
    fn free(&self) -> CellSet;

    /// If the attacker, were it to move, has a VCF: the cells on which a reply might prevent it.
    fn threat(&self) -> Option<CellSet>;

    /// With the defender to move: the only replies worth trying, if either side has a VCF. They are
    /// the first move of the defender's VCF, or else the relevance zone of the attacker's.
    fn urgent_replies(&self) -> Option<CellSet> {
        self.threat()
    }

    /// With the attacker to move: says what the proof needs. The node may change by the pairs that
    /// it adds to `deferred`.
    fn needs(&mut self, game: Game, deferred: &mut Deferred) -> Need;

    /// The input of the model that ranks replies.
    fn codes(&self) -> [Codes; SIDES];

    /// The input of the model that estimates the proof's size, with the attacker to move.
    fn features(&self) -> Features<SIDES>;

    /// The features, or `None` if a cover or a VCF already decides the position.
    fn features_if_open(&self) -> Option<Features<SIDES>> {
        let Attack { live, matching } = self.attack();
        let is_open = Cover::find(live, matching).is_none() && self.threat().is_none();
        is_open.then(|| self.features())
    }

    /// The position after the defender's move, with its pairing repaired.
    fn after_reply(&self, reply: Cell) -> Self {
        let mut next = self.clone();
        let changed = next.reply(reply);
        next.attack_mut().repair(changed, Self::QUICK_REPAIR);
        next
    }
}

//! One level of the search for a defence, expanded but not searched. Estimates, proofs in parts and
//! the book are planned from these.

use super::attack::Attack;
use super::context::Context;
use super::full_rules::FullRules;
use super::maker_breaker::MakerBreaker;
use super::model::{FULL_RULES, MAKER_BREAKER, Model};
use super::node::Node;
use super::or_node::OrNode;
use super::root::uses_full_rules;
use super::rows::RowIndex;
use crate::context::SharedState;
use crate::position::{Pair, Position, Role};
use crate::step::PASS;
use crate::threats::Threats;
use kryziukai_rules::{Board, Cell};

/// A move, and the nodes that the proof after it should take.
#[derive(Clone, Copy, Debug)]
pub struct SizedMove {
    /// The move.
    pub cell: Cell,
    /// The model's estimate, or what the solver's table knows.
    pub size: f32,
}

/// An AND node of the defender's proof.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The pairs to set aside first.
    pub pairs: Vec<Pair>,
    /// The attacker's moves that then need an answer ([`Position::cases`]).
    pub cases: Vec<SizedMove>,
}

impl Outline {
    /// The nodes that the whole proof should take: one for each case, and those below it.
    pub fn size(&self) -> f32 {
        self.cases.iter().map(|case| 1.0 + case.size).sum()
    }
}

/// Expands levels by the models, and by what a solver's table knows. The solver's methods of the
/// same names say what each gives.
pub struct Outliner<'a>(pub &'a SharedState);

impl Outliner<'_> {
    pub fn outline(&self, position: &Position) -> Option<Outline> {
        let game = self.0.game;
        let mut position = position.clone();
        let mut pairs = Vec::new();
        position.cases(game)?;
        if position.blocking {
            let rows = RowIndex::new(game, position.attacker_lines())?;
            Attack::new(&rows).live.simplify(&mut pairs);
            position.pair_off(&pairs);
        }
        let cells: Vec<Cell> = position.cases(game)?.iter().collect();
        let sizes: Vec<f32> = if position.is_forced() {
            let best = |&cell| Some(self.likely_replies(&position.after(cell)).first()?.size);
            cells.iter().map(best).collect::<Option<_>>()?
        } else {
            let or_nodes = self.or_nodes(&position, &cells)?;
            or_nodes.iter().map(OrNode::proof_number).collect()
        };
        let sized = |(cell, size): (_, f32)| size.is_finite().then_some(SizedMove { cell, size });
        let cases = cells.into_iter().zip(sizes).map(sized);
        let cases = cases.collect::<Option<_>>()?;
        Some(Outline { pairs, cases })
    }

    pub fn likely_replies(&self, position: &Position) -> Vec<SizedMove> {
        let own = Threats::of(&position.own);
        let other = Threats::of(&position.other);
        if let Some(cell) = own.decisive(other) {
            return vec![SizedMove { cell, size: 0.0 }];
        } else if let Some(cell) = other.wins.first() {
            let size = self.outline(&position.after(cell)).map(|next| next.size());
            return Vec::from_iter(size.map(|size| SizedMove { cell, size }));
        }
        let or_nodes = self.or_nodes(position, &[PASS]).unwrap_or_default();
        let replies = or_nodes.iter().flat_map(|or_node| or_node.replies);
        let open = replies.filter(|reply| !reply.status.has_failed());
        open.map(|reply| SizedMove {
            cell: reply.cell,
            size: reply.status.proof_number,
        })
        .collect()
    }

    pub fn progress(&self, board: &Board) -> (usize, usize) {
        let mut position = Position::new(board, Role::Attacker);
        if !uses_full_rules(self.0.game, &position) {
            position = position.blocked();
        }
        let cases = self.outline(&position).map_or(Vec::new(), |top| top.cases);
        let answered = cases.iter().filter(|case| case.size == 0.0);
        (answered.count(), cases.len())
    }

    /// The OR node after each of these moves of the attacker. After [`PASS`], that is the position
    /// itself with the defender to move. Returns `None` if a line lacks a single cell, or K < 3.
    fn or_nodes(&self, position: &Position, moves: &[Cell]) -> Option<Vec<OrNode>> {
        let attack = RowIndex::new(self.0.game, position.attacker_lines())?;
        if position.blocking {
            let node = MakerBreaker(Attack::new(&attack));
            return Some(self.or_nodes_after(node, &MAKER_BREAKER, moves));
        }
        let defence = RowIndex::new(self.0.game, position.defender_lines())?;
        Some(self.or_nodes_after(FullRules::new(&attack, &defence), &FULL_RULES, moves))
    }

    fn or_nodes_after<'a, const SIDES: usize>(
        &self,
        node: impl Node<'a, SIDES>,
        model: &Model<SIDES>,
        moves: &[Cell],
    ) -> Vec<OrNode> {
        self.0.uncounted(|counter| {
            let context = &mut Context::new(counter, model);
            let or_node = |&cell| OrNode::new(cell, &node.after_attack(cell), context).0;
            moves.iter().map(or_node).collect()
        })
    }
}

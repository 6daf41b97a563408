//! The moves of one position, and what is known of each.
//!
//! The mover succeeds if one move makes the opponent fail, and fails if all let it succeed. So the
//! cost of success is a minimum over the moves, and that of failure a sum.

use super::cost::{CostModel, Costs};
use super::key::Key;
use super::position::{Position, Role};
use super::step::{Link, PASS, Step};
use super::table::{ProofEntry, ProofTable};
use kryziukai_rules::{Cell, CellSet};

/// A defender that only blocks tries this many moves. Its failure proves nothing in any case.
const BLOCKS: usize = 6;

pub struct Child {
    pub cell: Cell,
    pub key: Key,
    /// For the side that moves next.
    pub costs: Costs,
    pub link: Link,
}

pub struct Children(pub Vec<Child>);

/// Where a position stands.
pub struct Standing {
    pub costs: Costs,
    /// The place of the move with which success is cheapest.
    pub best: usize,
    /// The cost of success with the next cheapest.
    pub runner_up: f32,
}

impl Children {
    /// The moves, with what the table knows of them, or else with a guess.
    pub fn new(
        position: &Position,
        key: Key,
        mut moves: CellSet,
        checks: CellSet,
        table: &ProofTable,
    ) -> Children {
        let guess = CostModel::of(position).guesses(position, moves, checks);
        if position.blocking && position.role == Role::Defender && moves.len() > BLOCKS {
            let rank = |cell| (guess(cell).failure.to_bits(), cell);
            let mut ranked: Vec<_> = moves.iter().map(rank).collect();
            ranked.select_nth_unstable(BLOCKS);
            moves = ranked[..BLOCKS].iter().map(|&(_, cell)| cell).collect();
        }
        let keys = key.children(position, moves);
        let mut children = Vec::with_capacity(moves.len());
        children.extend(moves.iter().map(|cell| {
            let key = keys[cell.index()];
            let ProofEntry { costs, link, .. } = table
                .get(key)
                .unwrap_or_else(|| ProofEntry::open(guess(cell)));
            Child {
                cell,
                key,
                costs,
                link,
            }
        }));
        Children(children)
    }

    pub fn standing(&self) -> Standing {
        let (mut costs, mut best, mut runner_up) = (Costs::FAILS, 0, f32::INFINITY);
        for (place, child) in self.0.iter().enumerate() {
            costs.failure += child.costs.success;
            runner_up = runner_up.min(child.costs.failure.max(costs.success));
            if child.costs.failure < costs.success {
                (best, costs.success) = (place, child.costs.failure);
            }
        }
        if !costs.is_settled() {
            costs.failure = costs.failure.min(Costs::MOST);
        }
        Standing {
            costs,
            best,
            runner_up,
        }
    }

    /// The place of the cheapest open move that no other thread is working on.
    pub fn unattended(&self, table: &ProofTable) -> Option<usize> {
        let open = (0..)
            .zip(&self.0)
            .filter(|(_, child)| !child.costs.is_settled());
        let idle = open.filter(|(_, child)| !table.is_attended(child.key));
        Some(
            idle.min_by(|(_, a), (_, b)| a.costs.failure.total_cmp(&b.costs.failure))?
                .0,
        )
    }

    /// The step that proves a settled standing, and the mover's move if it succeeds.
    pub fn proof(&self, standing: &Standing) -> (Step, Cell) {
        if standing.costs == Costs::SUCCEEDS {
            let Child { cell, link, .. } = self.0[standing.best];
            (Step::Move(cell, link), cell)
        } else if self.0.is_empty() {
            (Step::Evident, PASS)
        } else {
            let cases = self.0.iter().map(|child| (child.cell, child.link));
            (Step::Cases(cases.collect()), PASS)
        }
    }
}

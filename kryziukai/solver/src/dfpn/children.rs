//! The moves of one position, and what is known of each.
//!
//! The mover succeeds if one move makes the opponent fail, and fails if all let it succeed. So its
//! proof number is a minimum over the moves, and its disproof number a sum.

use super::constants::LEAST_GROWTH;
use crate::key::Key;
use crate::numbers::ProofNumbers;
use crate::position::Position;
use crate::step::Link;
use crate::table::{ProofEntry, ProofTable};
use kryziukai_rules::{Cell, CellSet};

pub struct Child {
    pub cell: Cell,
    pub key: Key,
    /// For the side that moves next.
    pub numbers: ProofNumbers,
    pub link: Link,
}

#[derive(Default)]
pub struct Children(pub Vec<Child>);

/// A position's numbers, as they follow from its children's.
pub struct Summary {
    pub numbers: ProofNumbers,
    /// The place of the child with the least disproof number.
    pub best: usize,
    /// The second least disproof number.
    pub second_best: f32,
}

impl Summary {
    /// The thresholds for a search of `child`, given its parent's, and the factor 1 + ε.
    pub fn child_threshold(
        &self,
        child: &Child,
        parent: ProofNumbers,
        factor: f32,
    ) -> ProofNumbers {
        let proof = parent.disproof - self.numbers.disproof + child.numbers.proof;
        let disproof = parent.proof.min(self.second_best * factor);
        ProofNumbers::new(
            proof.max(child.numbers.proof * LEAST_GROWTH),
            disproof.max(child.numbers.disproof * LEAST_GROWTH),
        )
    }
}

impl Children {
    /// Lists the `moves` of the position with this key. Each gets the numbers that the table has
    /// for it, or else those that `initial` gives.
    #[inline]
    pub fn fill(
        &mut self,
        position: &Position,
        key: Key,
        moves: CellSet,
        table: &ProofTable,
        initial: impl Fn(Cell) -> ProofNumbers,
    ) {
        let keys = key.children(position, moves);
        self.0.clear();
        moves.each(|cell| {
            let key = keys[cell.index()];
            let known = table.get(key);
            let entry = known.unwrap_or_else(|| ProofEntry::open(initial(cell)));
            self.0.push(Child {
                cell,
                key,
                numbers: entry.numbers,
                link: entry.link,
            });
        });
    }

    /// Marks every open move on a `spare` cell as settled by `entry`: one reply and one pairing
    /// answer all the moves on cells that they do not use.
    pub fn answer_all(&mut self, spare: CellSet, entry: ProofEntry, table: &ProofTable) {
        debug_assert!(entry.numbers.is_settled());
        for child in &mut self.0 {
            if spare.contains(child.cell) && !child.numbers.is_settled() {
                child.numbers = entry.numbers;
                child.link = entry.link;
                table.put(child.key, entry);
            }
        }
    }

    pub fn summary(&self) -> Summary {
        let mut numbers = ProofNumbers::FAILS;
        let mut best = 0;
        let mut second_best = f32::INFINITY;
        for (place, child) in self.0.iter().enumerate() {
            numbers.disproof += child.numbers.proof;
            second_best = second_best.min(child.numbers.disproof.max(numbers.proof));
            if child.numbers.disproof < numbers.proof {
                best = place;
                numbers.proof = child.numbers.disproof;
            }
        }
        if !numbers.is_settled() {
            numbers.disproof = numbers.disproof.min(ProofNumbers::MOST);
        }
        Summary {
            numbers,
            best,
            second_best,
        }
    }

    /// The place of the cheapest open move that no other thread is working on.
    pub fn cheapest_free(&self, table: &ProofTable) -> Option<usize> {
        let open = (0..)
            .zip(&self.0)
            .filter(|(_, child)| !child.numbers.is_settled());
        let idle = open.filter(|(_, child)| !table.is_busy(child.key));
        Some(
            idle.min_by(|(_, a), (_, b)| a.numbers.disproof.total_cmp(&b.numbers.disproof))?
                .0,
        )
    }
}

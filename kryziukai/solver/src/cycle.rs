//! A cycle: a way to stop n sets of cells with 2n − 1 cells, where pairs would need 2n.
//!
//! ```text
//!   . . . q      Three rows cross in a, b and c. The pairs {b, p} and {c, q} stop two of them, and
//!   p b c .      leave only a for the third. Yet the defender gets a stone in each of {a, b},
//!   . a . .      {b, p, c} and {c, q, a}, because a stone on a crossing is in two sets at once.
//! ```
//!
//! In general a cycle has a *start*, and pairs (c₁, t₁) … (cₘ, tₘ) of a *corner* and a *tail*. Its
//! sets are {start, c₁}, and each pair with the next corner. After the last corner comes the start.
//!
//! - If the attacker takes the start, the defender takes c₁, which is in the first two sets. The
//!   other sets keep their pairs.
//! - If it takes a cell of a pair, the defender takes the start, which is in the first set and the
//!   last. So the last pair is free, and each set from the broken pair on borrows the next corner.
//!
//! Cycles of three and four sets are the triangle and the square of Uiterwijk, "Set Matching: An
//! Enhancement of the Hales-Jewett Pairing Strategy", 2017.

use crate::position::Pair;
use kryziukai_rules::{Cell, CellSet};

/// Cells that stop every line that contains one of their [`Cycle::sets`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    /// The cell that has no partner.
    pub start: Cell,
    /// Each corner with its tail. There is at least one.
    pub pairs: Vec<Pair>,
}

impl Cycle {
    /// The sets in each of which the defender gets a stone.
    pub fn sets(&self) -> impl Iterator<Item = CellSet> {
        let own = self.pairs.iter().map(|&pair| CellSet::from_iter(pair));
        let next = self.pairs.iter().map(|pair| pair[0]).chain([self.start]);
        let sets = [CellSet::of(self.start)].into_iter().chain(own).zip(next);
        sets.map(|(own, next)| own | CellSet::of(next))
    }

    /// The answer to the attacker's first move in the cycle, and the pairs that then stop the other
    /// sets. It is `None` for a move elsewhere.
    pub fn answer(&self, played: Cell) -> Option<(Cell, Vec<Pair>)> {
        let mut pairs = self.pairs.clone();
        if played == self.start {
            return Some((pairs.remove(0)[0], pairs));
        }
        let broken = pairs.iter().position(|pair| pair.contains(&played))?;
        for place in broken..pairs.len() - 1 {
            let [corner, tail] = pairs[place];
            let kept = if tail == played { corner } else { tail };
            pairs[place] = [kept, pairs[place + 1][0]];
        }
        pairs.pop();
        Some((self.start, pairs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_gets_the_answer_or_keeps_a_pair() {
        for length in 1..8 {
            let pair = |place: usize| [2 * place + 1, 2 * place + 2].map(Cell::from_index);
            let start = Cell::from_index(0);
            let pairs = (0..length).map(pair).collect();
            let cycle = Cycle { start, pairs };
            assert_eq!(cycle.sets().count(), length + 1);
            for played in (0..=2 * length).map(Cell::from_index) {
                let (reply, pairs) = cycle.answer(played).unwrap();
                let cells = pairs.iter().flatten().copied().chain([played, reply]);
                assert_eq!(CellSet::from_iter(cells).len(), 2 * pairs.len() + 2);
                for set in cycle.sets() {
                    let is_inside = |&pair: &Pair| set.covers(CellSet::from_iter(pair));
                    assert!(set.contains(reply) || pairs.iter().any(is_inside));
                }
            }
            assert_eq!(cycle.answer(Cell::from_index(2 * length + 1)), None);
        }
    }
}

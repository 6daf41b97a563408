//! One level of a proof as the steps of a certificate, with a part for each case.

use crate::certificate::draft::write_part_step;
use kryziukai_checker::{Flaw, Leg, Obligation};
use kryziukai_rules::Cell;
use kryziukai_solver::{Link, Step};

/// The steps of one level. Its cases are parts, numbered from 1.
pub struct Level {
    pub(crate) steps: Vec<u8>,
    pub(crate) root: Link,
}

impl Level {
    /// The level that makes the prover's steps `legs`, and then lists the opponent's `cases`.
    pub fn new(legs: &[Leg], cases: impl Iterator<Item = Cell>) -> Level {
        let mut steps = vec![0; Link::RESERVED];
        let parts = cases.zip(1..);
        let parts = parts.map(|(cell, number)| (cell, write_part_step(&mut steps, number)));
        let parts: Vec<_> = parts.collect();
        let cases = if parts.is_empty() {
            Link::EVIDENT
        } else {
            Step::Cases(parts).write(&mut steps, 0)
        };
        let prepend = |next, leg| Level::step(leg, next).write(&mut steps, 0);
        let root = legs.iter().rev().fold(cases, prepend);
        Level { steps, root }
    }

    /// A leg of a route as a step of a proof, which goes on at `next`.
    pub fn step(leg: &Leg, next: Link) -> Step {
        match leg {
            Leg::Move(cell) => Step::Move(*cell, next),
            Leg::Pairs(pairs) => Step::Pairs(pairs.clone(), next),
            Leg::Block => Step::Block(next),
        }
    }

    /// Has the checker verify that the level proves `claim`, given its parts. Returns what each of
    /// those has to prove, with the index of its case.
    pub fn check(&self, claim: &Obligation) -> Result<Vec<(usize, Obligation)>, Flaw> {
        let mut parts = Vec::new();
        claim.verify_top(&self.steps, self.root.0, |number, part| {
            parts.push((number as usize - 1, part));
            Ok::<(), Flaw>(())
        })?;
        Ok(parts)
    }
}

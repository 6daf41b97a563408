//! One level of a proof, in the form in which the checker verifies it.
//!
//! The book has its own form of a level, and needs only [`check_level`]. A proof in parts stores each
//! level as a certificate, which is a [`Level`].

use crate::certificate::draft::write_part_step;
use kryziukai_checker::{self as checker, Flaw, RouteStep};
use kryziukai_rules::{Cell, CellSet};
use kryziukai_solver::{Link, Step};

/// Has the checker verify that `claim` follows from the claims after the prover's `steps` and each
/// of the opponent's `cases`. Returns the claim after the steps, with the opponent to move.
pub fn check_level(
    claim: &checker::Claim,
    steps: &[RouteStep],
    cases: CellSet,
) -> Result<checker::Claim, Flaw> {
    // As a certificate, the steps end in a part. The checker tells what that part has to prove.
    let mut bytes = vec![0; Link::RESERVED];
    let part = write_part_step(&mut bytes, 1);
    let root = write_steps(&mut bytes, steps, part);
    let mut after_steps = None;
    claim.verify_top(&bytes, root.0, |_, claim| {
        after_steps = Some(claim);
        Ok::<(), Flaw>(())
    })?;
    let after_steps = after_steps.ok_or(Flaw::Misplaced)?;
    after_steps.verify_cases(cases)?;
    Ok(after_steps)
}

/// One level as the steps of a certificate. Its cases are left to parts, numbered from 1.
pub struct Level {
    pub(crate) steps: Vec<u8>,
    pub(crate) root: Link,
}

impl Level {
    /// The level that makes the prover's `steps`, and then lists the opponent's `cases`.
    pub fn new(steps: &[RouteStep], cases: impl Iterator<Item = Cell>) -> Level {
        let mut bytes = vec![0; Link::RESERVED];
        let part = |(cell, number)| (cell, write_part_step(&mut bytes, number));
        let parts: Vec<_> = cases.zip(1..).map(part).collect();
        let cases = if parts.is_empty() {
            Link::EVIDENT
        } else {
            Step::Cases(parts).write(&mut bytes, 0)
        };
        let root = write_steps(&mut bytes, steps, cases);
        Level { steps: bytes, root }
    }

    /// A step of a route as a step of a proof, which goes on at `next`.
    pub fn step(step: &RouteStep, next: Link) -> Step {
        match step {
            RouteStep::Move(cell) => Step::Move(*cell, next),
            RouteStep::Pairs(pairs) => Step::Pairs(pairs.clone(), next),
            RouteStep::Block => Step::Block(next),
        }
    }

    /// Has the checker verify that the level proves `claim`, given its parts. Returns what each of
    /// those has to prove, with the index of its case.
    pub fn check(&self, claim: &checker::Claim) -> Result<Vec<(usize, checker::Claim)>, Flaw> {
        let mut parts = Vec::new();
        claim.verify_top(&self.steps, self.root.0, |number, part| {
            parts.push((number as usize - 1, part));
            Ok::<(), Flaw>(())
        })?;
        Ok(parts)
    }
}

/// Appends the steps that lead to `last`, and returns the link to the first.
fn write_steps(bytes: &mut Vec<u8>, steps: &[RouteStep], last: Link) -> Link {
    let prepend = |next, step| Level::step(step, next).write(bytes, 0);
    steps.iter().rev().fold(last, prepend)
}

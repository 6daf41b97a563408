//! A quick way to accept the commonest case: a reply, with pairs and cycles that stop every line.
//!
//! Suppose that each of the opponent's lines holds the reply, a pair or a set of a cycle, and that
//! no two of the pairs and cycles share a cell. Then the opponent's move makes no difference, as
//! long as it takes none of those cells: it completes no line, and after the steps no line is left,
//! so the potential is 0. One test thus serves all the cases that share a link, and no claim has to
//! be built.
//!
//! The shortcut refuses nothing. A case that it cannot accept goes to the rules.

use crate::bytes::{EVIDENT, StepBytes};
use crate::claim::{Claim, Goal};
use kryziukai_rules::{Cell, CellSet};

/// Tests the cases of one claim, in which the opponent is to move.
pub struct Shortcut<'a> {
    steps: &'a [u8],
    claim: &'a Claim,
    /// The links that have been tested, and the moves that each of them answers.
    tested: Vec<(u64, CellSet)>,
}

impl<'a> Shortcut<'a> {
    /// `None` if pairs cannot reach the goal.
    pub fn new(steps: &'a [u8], claim: &'a Claim) -> Option<Shortcut<'a>> {
        (claim.goal == Goal::AvoidLoss).then(|| Shortcut {
            steps,
            claim,
            tested: Vec::new(),
        })
    }

    /// Whether the steps at `link` are sure to answer the opponent's move to `cell`.
    pub fn accepts(&mut self, cell: Cell, link: u64) -> bool {
        if let Some((_, answered)) = self.tested.iter().find(|(tested, _)| *tested == link) {
            return answered.contains(cell);
        }
        let answered = self.unused_cells(link).unwrap_or(CellSet::EMPTY);
        self.tested.push((link, answered));
        answered.contains(cell)
    }

    /// The cells that the steps do not use, if they stop every line and are Move, Pairs, any number
    /// of Cycles, and Evident.
    fn unused_cells(&self, link: u64) -> Option<CellSet> {
        let mut step = self.step(link, b'M')?;
        let reply = step.cell().ok()?;
        let mut step = self.step(step.link().ok()?, b'P')?;
        let count = step.byte().ok()?;

        let mut stopped = self.claim.through(reply);
        let mut used = CellSet::EMPTY;
        for _ in 0..count {
            let a = step.cell().ok()?;
            let b = step.cell().ok()?;
            stopped = stopped | self.claim.through(a) & self.claim.through(b);
            used |= CellSet::of(a) | CellSet::of(b);
        }
        let mut are_disjoint = used.len() == 2 * usize::from(count);
        let mut link = step.link().ok()?;
        while link != EVIDENT {
            let mut step = self.step(link, b'Y')?;
            let before = used;
            for set in step.cycle().ok()? {
                stopped = stopped | self.claim.holding(set);
                are_disjoint &= !set.meets(before);
                used |= set;
            }
            link = step.link().ok()?;
        }
        let is_whole = are_disjoint && self.claim.has_theirs_within(stopped);
        is_whole.then(|| CellSet(!0) - used - CellSet::of(reply))
    }

    /// The fields of the step at `link`, if it is of this kind.
    fn step(&self, link: u64, kind: u8) -> Option<StepBytes<'a>> {
        let mut step = StepBytes::at(self.steps, link).ok()?;
        (link != EVIDENT && step.byte() == Ok(kind)).then_some(step)
    }
}

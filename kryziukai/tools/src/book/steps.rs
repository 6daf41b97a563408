//! Writes the steps of a chapter.
//!
//! Equal steps are written once (hash consing). A step names no position, so one may serve many:
//! "reply 5,5, after which every case is a leaf" stands for hundreds of positions in a large game.

use kryziukai_checker::{Flaw, RouteStep};
use kryziukai_prove::plan::Level;
use kryziukai_rules::Cell;
use kryziukai_solver::{Link, Step};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A [`Link`] in JSON. The solver itself does not depend on serde.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Link")]
pub struct LinkAsNumber(u64);

pub struct StepWriter {
    pub bytes: Vec<u8>,
    written: HashMap<Step, Link>,
}

impl StepWriter {
    pub fn new() -> StepWriter {
        StepWriter {
            bytes: vec![0; Link::RESERVED],
            written: HashMap::new(),
        }
    }

    /// Writes the opponent's cases, without those that are leaves.
    pub fn cases(&mut self, mut cases: Vec<(Cell, Link)>) -> Link {
        cases.retain(|&(_, link)| link != Link::LEAF);
        cases.sort_unstable_by_key(|&(cell, _)| cell);
        self.write(Step::HardCases(cases))
    }

    /// Writes the prover's steps that lead to `cases`.
    pub fn leading_to(&mut self, steps: &[RouteStep], cases: Link) -> Link {
        let prepend = |next, step| self.write(Level::step(step, next));
        steps.iter().rev().fold(cases, prepend)
    }

    /// Copies the steps that `root` rests on from other bytes, and leaves the rest behind.
    pub fn copy(&mut self, steps: &[u8], root: Link) -> Result<Link, Flaw> {
        self.copy_once(steps, root, &mut HashMap::new())
    }

    fn copy_once(
        &mut self,
        steps: &[u8],
        link: Link,
        copies: &mut HashMap<Link, Link>,
    ) -> Result<Link, Flaw> {
        if let Some(&copy) = copies.get(&link) {
            return Ok(copy);
        }
        let mut step = Step::read(steps, link).ok_or(Flaw::Malformed)?;
        for next in step.links() {
            *next = self.copy_once(steps, *next, copies)?;
        }
        let copy = self.write(step);
        copies.insert(link, copy);
        Ok(copy)
    }

    fn write(&mut self, step: Step) -> Link {
        let entry = self.written.entry(step);
        *entry.or_insert_with_key(|step| step.write(&mut self.bytes, 0))
    }
}

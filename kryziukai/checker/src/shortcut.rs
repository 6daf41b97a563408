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

/// A set of the opponent's lines, by their places in the claim.
type LineSet = u128;

/// Tests the cases of one claim, in which the opponent is to move.
pub struct Shortcut<'a> {
    steps: &'a [u8],
    all_lines: LineSet,
    lines_through: [LineSet; Cell::SLOTS],
    /// The links that have been tested, and the moves that each of them answers.
    tested: Vec<(u64, CellSet)>,
}

impl<'a> Shortcut<'a> {
    /// `None` if pairs cannot reach the goal, or the lines are too many for a `LineSet`.
    pub fn new(steps: &'a [u8], claim: &Claim) -> Option<Shortcut<'a>> {
        if claim.goal != Goal::AvoidLoss || claim.theirs.len() > LineSet::BITS as usize {
            return None;
        }
        let mut all_lines = 0;
        let mut lines_through = [0; Cell::SLOTS];
        for (place, line) in claim.theirs.iter().enumerate() {
            all_lines |= 1 << place;
            for cell in line.iter() {
                lines_through[cell.index()] |= 1 << place;
            }
        }
        Some(Shortcut {
            steps,
            all_lines,
            lines_through,
            tested: Vec::with_capacity(Cell::SLOTS),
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
        let cells = step.bytes(2 * usize::from(count)).ok()?;

        let mut stopped = self.lines_through[reply.index()];
        let mut used = CellSet::EMPTY;
        for pair in cells.as_chunks().0 {
            let [a, b] = pair.map(usize::from);
            stopped |= self.lines_through.get(a)? & self.lines_through.get(b)?;
            used |= ALONE[a] | ALONE[b];
        }
        let mut are_disjoint = used.len() == cells.len();
        let mut link = step.link().ok()?;
        while link != EVIDENT {
            let mut step = self.step(link, b'Y')?;
            let before = used;
            for set in step.cycle().ok()? {
                let through = set.iter().map(|cell| self.lines_through[cell.index()]);
                stopped |= through.fold(self.all_lines, |common, lines| common & lines);
                are_disjoint &= !set.meets(before);
                used |= set;
            }
            link = step.link().ok()?;
        }
        let is_whole = are_disjoint && stopped == self.all_lines;
        is_whole.then(|| CellSet(!0) - used - CellSet::of(reply))
    }

    /// The fields of the step at `link`, if it is of this kind.
    fn step(&self, link: u64, kind: u8) -> Option<StepBytes<'a>> {
        let mut step = StepBytes::at(self.steps, link).ok()?;
        (link != EVIDENT && step.byte() == Ok(kind)).then_some(step)
    }
}

/// Each cell as a set. Looking one up is quicker than a shift of 128 bits.
static ALONE: [CellSet; Cell::SLOTS] = {
    let mut sets = [CellSet::EMPTY; Cell::SLOTS];
    let mut index = 0;
    while index < Cell::SLOTS {
        sets[index] = CellSet::of(Cell::from_index(index));
        index += 1;
    }
    sets
};

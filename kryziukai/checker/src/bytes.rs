//! Reads the fields of a step.

use crate::flaw::{Flaw, require};
use kryziukai_rules::{Cell, CellSet};

/// The link to a claim that is evident without a step.
pub const EVIDENT: u64 = 0;

/// The bytes of one step.
pub struct StepBytes<'a> {
    pub offset: u64,
    rest: &'a [u8],
}

impl<'a> StepBytes<'a> {
    pub fn at(steps: &'a [u8], offset: u64) -> Result<StepBytes<'a>, Flaw> {
        let rest = usize::try_from(offset).ok().and_then(|at| steps.get(at..));
        rest.map(|rest| StepBytes { offset, rest })
            .ok_or(Flaw::Malformed)
    }

    pub fn byte(&mut self) -> Result<u8, Flaw> {
        self.rest.split_off_first().copied().ok_or(Flaw::Malformed)
    }

    pub fn cell(&mut self) -> Result<Cell, Flaw> {
        let index = usize::from(self.byte()?);
        require(index < Cell::SLOTS, Flaw::Malformed).map(|()| Cell::from_index(index))
    }

    /// The sets of a Pairs step, which are its pairs.
    pub fn pairs(&mut self) -> Result<Vec<CellSet>, Flaw> {
        let pairs = self.disjoint_pairs(CellSet::EMPTY)?;
        Ok(pairs.into_iter().map(CellSet::from_iter).collect())
    }

    /// The sets of a Cycle step: the start with the first corner, and each pair with the next
    /// corner. A pair's corner is its first cell, and after the last pair comes the start.
    pub fn cycle(&mut self) -> Result<Vec<CellSet>, Flaw> {
        let start = self.cell()?;
        let pairs = self.disjoint_pairs(CellSet::of(start))?;
        require(!pairs.is_empty(), Flaw::Malformed)?;
        let mut sets = Vec::with_capacity(pairs.len() + 1);
        let mut set = CellSet::of(start);
        for [corner, tail] in pairs {
            sets.push(set | CellSet::of(corner));
            set = CellSet::from_iter([corner, tail]);
        }
        sets.push(set | CellSet::of(start));
        Ok(sets)
    }

    /// A list of pairs, in which no cell occurs twice or is among those `seen` before.
    fn disjoint_pairs(&mut self, mut seen: CellSet) -> Result<Vec<[Cell; 2]>, Flaw> {
        let count = self.byte()?;
        let mut pairs = Vec::with_capacity(count.into());
        for _ in 0..count {
            let pair = [self.cell()?, self.cell()?];
            for cell in pair {
                require(!seen.contains(cell), Flaw::Overlap(cell))?;
                seen |= CellSet::of(cell);
            }
            pairs.push(pair);
        }
        Ok(pairs)
    }

    pub fn number(&mut self) -> Result<u64, Flaw> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28, 35, 42, 49, 56] {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Flaw::Malformed)
    }

    /// A link. It must point to an earlier step, so that no proof rests on itself.
    pub fn link(&mut self) -> Result<u64, Flaw> {
        let link = self.number()?;
        require(link < self.offset, Flaw::Malformed).map(|()| link)
    }
}

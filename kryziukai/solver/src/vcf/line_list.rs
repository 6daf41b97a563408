//! A list of lines that needs no allocation.

use kryziukai_rules::CellSet;
use std::ops::Deref;

/// The first `MOST` lines of an iterator.
pub struct LineList<const MOST: usize> {
    lines: [CellSet; MOST],
    count: usize,
}

impl<const MOST: usize> FromIterator<CellSet> for LineList<MOST> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = CellSet>>(offered: I) -> Self {
        let mut lines = [CellSet::EMPTY; MOST];
        let mut count = 0;
        offered.into_iter().for_each(|line| {
            if count < MOST {
                lines[count] = line;
                count += 1;
            }
        });
        LineList { lines, count }
    }
}

impl<const MOST: usize> Deref for LineList<MOST> {
    type Target = [CellSet];

    #[inline]
    fn deref(&self) -> &[CellSet] {
        &self.lines[..self.count]
    }
}

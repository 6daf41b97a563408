//! A set of cells in one integer.

use crate::Cell;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A bitboard. `a | b`, `a & b` and `a - b` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(pub u128);

impl CellSet {
    /// The set of no cells.
    pub const EMPTY: CellSet = CellSet(0);

    /// The set of one cell.
    #[inline]
    pub const fn of(cell: Cell) -> CellSet {
        CellSet(1 << cell.index())
    }

    /// Whether the cell is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 != 0
    }

    /// Whether every cell of `other` is in the set.
    #[inline]
    pub const fn covers(self, other: CellSet) -> bool {
        other.0 & !self.0 == 0
    }

    /// Whether the two sets share a cell.
    #[inline]
    pub const fn meets(self, other: CellSet) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the set has no cells.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first cell, row by row.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell::from_index(self.0.trailing_zeros() as usize))
    }

    /// The index of the first cell of a set that is not empty.
    #[inline]
    pub fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The set without its first cell.
    #[inline]
    pub fn without_first(self) -> CellSet {
        CellSet(self.0 & self.0.wrapping_sub(1))
    }

    /// Whether the set has two cells or more.
    #[inline]
    pub fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// Visits the cells row by row, a machine word at a time, which is quicker than [`CellSet::iter`].
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(Cell)) {
        for start in [0, 64] {
            let mut word = (self.0 >> start) as u64;
            while word != 0 {
                visit(Cell::from_index(start + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
    }

    /// The cells, row by row.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let add = |set, cell| set | CellSet::of(cell);
        cells.into_iter().fold(CellSet::EMPTY, add)
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    #[inline]
    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    #[inline]
    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    #[inline]
    fn sub(self, other: CellSet) -> CellSet {
        CellSet(self.0 & !other.0)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: CellSet) {
        *self = *self | other;
    }
}

impl BitAndAssign for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: CellSet) {
        *self = *self & other;
    }
}

impl SubAssign for CellSet {
    #[inline]
    fn sub_assign(&mut self, other: CellSet) {
        *self = *self - other;
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

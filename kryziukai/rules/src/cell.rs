//! One square of the board.
//!
//! Every board is the top left corner of one 10×10 grid. A row takes eleven indices, and the
//! eleventh is no cell, so that a line shifted past the right edge cannot enter the next row:
//!
//! ```text
//!   0   1   2  …   9   ·
//!  11  12  13  …  20   ·
//!   …
//!  99 100 101  … 108
//! ```

use std::fmt;

/// A square of the 10×10 grid. It is displayed as `column,row`, from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The number of columns and of rows in the grid.
    pub const SIDE: usize = 10;
    /// The difference between the indices of a cell and of the one below it.
    pub const STRIDE: usize = Self::SIDE + 1;
    /// The length of an array that any cell can index.
    pub const SLOTS: usize = 128;

    /// The cell at a column and a row counted from 0, if the grid has one.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Cell> {
        if column < Self::SIDE && row < Self::SIDE {
            Some(Cell::from_index(row * Self::STRIDE + column))
        } else {
            None
        }
    }

    /// The inverse of [`Cell::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Cell {
        Cell(index as u8)
    }

    /// The cell's bit in a [`CellSet`](super::CellSet), below [`Cell::SLOTS`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::SLOTS
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % Self::STRIDE
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / Self::STRIDE
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.column() + 1, self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! The geometry of one game: its cells and its winning lines.

use crate::{Cell, CellSet};
use std::fmt;
use std::ops::RangeInclusive;

/// A board size, and how many marks in a row win on it. It is displayed as `(W,H,K)`.
///
/// ```
/// # use kryziukai_rules::Game;
/// let noughts_and_crosses = Game::new(3, 3, 3)?;
/// assert_eq!(noughts_and_crosses.lines().count(), 8);
/// # Ok::<(), kryziukai_rules::BadGame>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game {
    width: usize,
    height: usize,
    k: usize,
}

/// Why three numbers are not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadGame {
    /// The width is outside [`Game::SIDES`].
    Width(usize),
    /// The height is outside [`Game::SIDES`].
    Height(usize),
    /// K is zero.
    ZeroK,
}

impl Game {
    /// The widths and heights that the exercise allows.
    pub const SIDES: RangeInclusive<usize> = 3..=Cell::SIDE;

    /// The game of `k` in a row on `width` columns and `height` rows. A line need not fit.
    pub fn new(width: usize, height: usize, k: usize) -> Result<Game, BadGame> {
        if !Self::SIDES.contains(&width) {
            Err(BadGame::Width(width))
        } else if !Self::SIDES.contains(&height) {
            Err(BadGame::Height(height))
        } else if k == 0 {
            Err(BadGame::ZeroK)
        } else {
            Ok(Game { width, height, k })
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height
    }

    /// How many marks in a row win.
    #[inline]
    pub const fn k(self) -> usize {
        self.k
    }

    /// The cell at a column and a row counted from 0, if it is on this board.
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        Cell::new(column, row).filter(|_| column < self.width && row < self.height)
    }

    /// Every cell of the board.
    pub fn cells(self) -> CellSet {
        let top_row = (1 << self.width) - 1;
        CellSet((0..self.height).fold(0, |rows, _| rows << Cell::STRIDE | top_row))
    }

    /// Every set of K neighbouring cells in a row, a column or a diagonal, once each.
    pub fn lines(self) -> impl Iterator<Item = CellSet> {
        const DIRECTIONS: [(isize, usize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
        // A line of one cell is the same in every direction.
        let directions = &DIRECTIONS[..if self.k == 1 { 1 } else { 4 }];
        directions.iter().flat_map(move |&(right, down)| {
            self.cells().iter().filter_map(move |start| {
                (0..self.k)
                    .map(|step| {
                        let column = start.column().checked_add_signed(right * step as isize)?;
                        self.cell(column, start.row() + down * step)
                    })
                    .collect()
            })
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("({},{},{})", self.width, self.height, self.k))
    }
}

impl fmt::Display for BadGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BadGame::Width(width) => write!(f, "the width must be from 3 to 10, not {width}"),
            BadGame::Height(height) => write!(f, "the height must be from 3 to 10, not {height}"),
            BadGame::ZeroK => write!(f, "K must be at least 1"),
        }
    }
}

impl std::error::Error for BadGame {}

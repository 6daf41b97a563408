//! The reflections and rotations of a board.

use crate::{Cell, CellSet, Game};

/// A map of a board onto itself that takes lines to lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    game: Game,
    /// Bit 0 mirrors the columns, bit 1 the rows, and then bit 2 exchanges the two.
    code: u8,
}

impl Symmetry {
    /// The four symmetries of a rectangle, or the eight of a square. The identity comes first.
    pub fn all(game: Game) -> impl Iterator<Item = Symmetry> + Clone {
        let count = if game.width() == game.height() { 8 } else { 4 };
        (0..count).map(move |code| Symmetry { game, code })
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Symmetry {
        let code = [0, 1, 2, 3, 4, 6, 5, 7][usize::from(self.code)];
        Symmetry { code, ..self }
    }

    /// The image of a cell of the board.
    pub fn cell(self, cell: Cell) -> Cell {
        let (mut column, mut row) = (cell.column(), cell.row());
        if self.code & 1 != 0 {
            column = self.game.width() - 1 - column;
        }
        if self.code & 2 != 0 {
            row = self.game.height() - 1 - row;
        }
        if self.code & 4 != 0 {
            (column, row) = (row, column);
        }
        Cell::from_index(row * Cell::STRIDE + column)
    }

    /// The image of a set of cells of the board.
    pub fn cells(self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }
}

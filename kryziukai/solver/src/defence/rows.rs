//! A side's lines at the start of a search, sorted into the rows that they lie on.
//!
//! A *row* here runs across the board in any of the four directions. Two cells share at most one
//! row, so a pair can only stop lines of one row, and those lines are consecutive in it.

use super::grouping_cache::GroupingCache;
use kryziukai_rules::{Cell, CellSet, Game};

/// A row's number is sixteen times its direction, plus its place among the parallel rows.
pub const ROWS: usize = 64;
/// The most lines in a row. A row of ten cells has eight with K = 3.
pub const PLACES: usize = 8;

/// A set of rows, a bit each.
pub type RowSet = u64;

/// Four bits for each line of a row. They hold either the number of cells that the line lacks, or,
/// in a mask that selects lines, all ones or all zeros.
pub type Nibbles = u32;

/// One side's lines by row, fixed for a whole search. A line is identified by its row and its
/// *place*, which is its index among the lines of that row.
pub struct RowIndex {
    /// `spans[row][first][last]` has the cells common to the lines at places `first` to `last`. So
    /// `spans[row][place][place]` is a single line.
    pub spans: [[[CellSet; PLACES]; PLACES]; ROWS],
    /// The cells on each row's lines.
    pub cells: [CellSet; ROWS],
    /// The groupings that the search has found for these rows.
    pub groupings: GroupingCache,
    /// For each cell and direction: the row, and the mask of its lines through the cell.
    through: [[(u8, Nibbles); 4]; Cell::SLOTS],
}

impl RowIndex {
    /// Returns `None` if a line lacks fewer than two cells, or if K is below 3.
    pub fn new(game: Game, lines: &[CellSet]) -> Option<Box<RowIndex>> {
        if game.k() < 3 || !lines.iter().all(|line| line.has_several()) {
            return None;
        }
        let mut row_index = Box::new(RowIndex {
            spans: [[[CellSet::EMPTY; PLACES]; PLACES]; ROWS],
            cells: [CellSet::EMPTY; ROWS],
            groupings: GroupingCache::empty(),
            through: [[(0, 0); 4]; Cell::SLOTS],
        });
        let mut lines = lines.to_vec();
        // As numbers, the lines of a row are in their order along it.
        lines.sort_unstable();
        let mut lengths = [0; ROWS];
        for line in lines {
            let row = row_of(line);
            let spans = &mut row_index.spans[row];
            let last = lengths[row];
            spans[last][last] = line;
            (0..last).for_each(|first| spans[first][last] = spans[first][first] & line);
            row_index.cells[row] |= line;
            for cell in line.iter() {
                let through = &mut row_index.through[cell.index()][direction(row)];
                *through = (row as u8, through.1 | mask(last));
            }
            lengths[row] += 1;
        }
        Some(row_index)
    }

    /// The four rows through a cell, each with the mask of its lines that hold the cell.
    #[inline]
    pub fn through(&self, cell: Cell) -> [(usize, Nibbles); 4] {
        self.through[cell.index()].map(|(row, lines)| (usize::from(row) % ROWS, lines))
    }
}

fn row_of(line: CellSet) -> usize {
    let [a, b] = [line, line.without_first()].map(|cells| Cell::from_index(cells.lowest()));
    // A diagonal has three cells at least, so there are at most fifteen each way.
    match (a.row() == b.row(), a.column().cmp(&b.column()) as i8) {
        (true, _) => a.row(),
        (_, 0) => 16 + a.column(),
        (_, -1) => 32 + 7 + a.column() - a.row(),
        _ => 48 - 2 + a.column() + a.row(),
    }
}

#[inline]
pub fn direction(row: usize) -> usize {
    row / 16 % 4
}

/// The mask of one line.
#[inline]
pub fn mask(place: usize) -> Nibbles {
    15 << (4 * place)
}

/// The rows of a set.
#[inline]
pub fn members(mut set: RowSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize % ROWS)?;
        set &= set - 1;
        Some(bit)
    })
}

/// The places of the nibbles that are not zero.
#[inline]
pub fn places(nibbles: Nibbles) -> impl Iterator<Item = usize> {
    let halves = nibbles | nibbles >> 2;
    members(((halves | halves >> 1) & 0x1111_1111).into()).map(|bit| bit / 4 % PLACES)
}

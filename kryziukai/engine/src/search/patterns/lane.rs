//! The rows, columns and diagonals of the grid.
//!
//! A *lane* runs across the whole grid, where a *line* is just K cells of it. To one player, each
//! of a lane's ten places is free (0), their own (1), or blocked (2) by the opponent or by the
//! edge. So a lane is a number of ten ternary digits, and a move adds to four such numbers.
//! An own stone on place 2, for example, adds 3² = 9.

use crate::rules::Cell;
use crate::search::simd::types::Plane;

/// The number of lanes: ten rows, ten columns and twice nineteen diagonals.
pub const LANES: usize = 58;
/// The number of states of a lane. The last one is blocked throughout.
pub const STATES: usize = 3usize.pow(Cell::SIDE as u32);

/// A lane, seen from one of its cells.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Lane {
    pub id: u8,
    /// What a stone of one's own on that cell adds to the lane's state.
    pub digit: u16,
    /// The cell at each place. Places outside the grid share a slot that is no cell.
    pub cells: [Cell; Cell::SIDE],
}

/// The row, the column and the two diagonals through each cell.
pub static THROUGH: [[Lane; 4]; Cell::SLOTS] = MAPS.0;
/// By direction, the lane of each cell. A slot that is no cell has one that is no lane.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub static IDS: [Plane; 4] = MAPS.1;
/// By direction, the place of each cell in its lane.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub static PLACES: [Plane; 4] = MAPS.2;

const MAPS: ([[Lane; 4]; Cell::SLOTS], [Plane; 4], [Plane; 4]) = {
    let mut lanes = [[lane(Cell::from_index(0), 0); 4]; Cell::SLOTS];
    let (mut ids, mut places) = ([[u8::MAX; Cell::SLOTS]; 4], [[0; Cell::SLOTS]; 4]);
    let mut i = 0;
    while i < 4 * Cell::SLOTS {
        let (slot, direction) = (i / 4, i % 4);
        let cell = Cell::from_index(slot);
        if Cell::new(cell.column(), cell.row()).is_some() {
            let lane = lane(cell, direction);
            lanes[slot][direction] = lane;
            ids[direction][slot] = lane.id;
            places[direction][slot] = lane.digit.ilog(3) as u8;
        }
        i += 1;
    }
    (lanes, ids, places)
};

const fn lane(cell: Cell, direction: usize) -> Lane {
    let (x, y) = (cell.column(), cell.row());
    let mut cells = [Cell::from_index(Cell::SLOTS - 1); Cell::SIDE];
    let mut place = 0;
    while place < Cell::SIDE {
        let (column, row) = match direction {
            0 => (place, y),
            1 => (x, place),
            2 => (place, (y + place).wrapping_sub(x)),
            _ => (place, (y + x).wrapping_sub(place)),
        };
        if let Some(cell) = Cell::new(column, row) {
            cells[place] = cell;
        }
        place += 1;
    }
    Lane {
        id: [y, 10 + x, 29 + x - y, 39 + x + y][direction] as u8,
        digit: 3u16.pow(if direction == 1 { y } else { x } as u32),
        cells,
    }
}

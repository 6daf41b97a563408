//! The moves of a position, the most promising first.

use crate::rules::Cell;

/// Moves with their ratings, sorted only as far as they are taken.
pub struct Ranking {
    /// A rating above seven bits of cell.
    keys: [i32; Cell::SLOTS],
    len: usize,
}

impl Ranking {
    pub const EMPTY: Ranking = Ranking {
        keys: [0; Cell::SLOTS],
        len: 0,
    };

    #[inline(always)]
    pub fn push(&mut self, cell: Cell, rating: i32) {
        self.keys[self.len % Cell::SLOTS] = rating << 7 | cell.index() as i32;
        self.len += 1;
    }

    /// Takes the best move that is left.
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let keys = &mut self.keys[..self.len];
        let best = super::vector::widest(
            #[inline(always)]
            |_| keys.iter().copied().max(),
        )?;
        let place = keys.iter().position(|&key| key == best)?;
        self.len -= 1;
        keys[place] = keys[self.len];
        Some((Cell::from_index(best as usize % Cell::SLOTS), best >> 7))
    }
}

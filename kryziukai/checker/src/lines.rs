//! The lines of a game, numbered, so that a set of them is a few machine words.

use kryziukai_rules::{Cell, CellSet, Game};
use std::array;
use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

/// The words of a [`LineSet`]. The game with the most lines, (10,10,2), has 342.
const WORDS: usize = 6;

/// A set of a game's lines, with a bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LineSet([u64; WORDS]);

impl LineSet {
    pub const EMPTY: LineSet = LineSet([0; WORDS]);

    pub fn insert(&mut self, line: usize) {
        self.0[line / 64] |= 1 << (line % 64);
    }

    pub fn contains(&self, line: usize) -> bool {
        self.0[line / 64] >> (line % 64) & 1 != 0
    }

    /// The numbers of the lines, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..WORDS).flat_map(move |index| {
            let mut word = self.0[index];
            iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(64 * index + bit)
            })
        })
    }
}

impl BitOr for LineSet {
    type Output = LineSet;

    fn bitor(self, other: LineSet) -> LineSet {
        LineSet(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl BitAnd for LineSet {
    type Output = LineSet;

    fn bitand(self, other: LineSet) -> LineSet {
        LineSet(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl Sub for LineSet {
    type Output = LineSet;

    fn sub(self, other: LineSet) -> LineSet {
        LineSet(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

/// The lines of the empty board.
pub struct LineTable {
    pub all: LineSet,
    /// The cells of each line, by its number.
    pub cells: Vec<CellSet>,
    /// The lines through each cell, by its index.
    pub through: [LineSet; Cell::SLOTS],
}

impl LineTable {
    pub fn new(game: Game) -> LineTable {
        let mut cells: Vec<_> = game.lines().collect();
        // What the lines lack then stays nearly in order, and is quick to sort.
        cells.sort_unstable();
        let mut table = LineTable {
            all: LineSet::EMPTY,
            cells,
            through: [LineSet::EMPTY; Cell::SLOTS],
        };
        for (line, cells) in table.cells.iter().enumerate() {
            table.all.insert(line);
            for cell in cells.iter() {
                table.through[cell.index()].insert(line);
            }
        }
        table
    }
}

//! One side's live lines during a search. A move changes four rows at most, and everything here is
//! updated for those rows alone.

use super::constants::LINE_WEIGHTS;
use super::rows::{Nibbles, ROWS, RowIndex, RowSet, direction, mask, members, places};
use crate::key::Key;
use crate::position::Pair;
use crate::vcf::{MOST_SHORT_LINES, zone_against_blocking};
use kryziukai_rules::{Cell, CellSet, Game, Symmetry};

/// One side's live lines. A line that contains a shorter one is dropped, since the shorter is
/// completed first. Only lines of the same row are compared, so a line may still contain a line of
/// one cell from another row.
#[derive(Clone)]
pub struct LiveLines<'a> {
    pub row_index: &'a RowIndex,
    /// The cells that nobody has taken. Some may be on no live line.
    pub free: CellSet,
    /// The rows with a live line.
    pub rows: RowSet,
    /// All rows with a line that lacks three cells or fewer, and perhaps some that had one before.
    pub short_rows: RowSet,
    /// For each row, the number of cells that each of its lines lacks, or 0 once the line is dead.
    pub sizes: [Nibbles; ROWS],
    /// The number of live lines of each size.
    pub counts: [u8; 11],
    /// For each cell and direction, a weighted count of the lines through it.
    pub weights: [[u8; 4]; Cell::SLOTS],
    /// The key of the position with the attacker to move.
    pub key: Key,
}

impl<'a> LiveLines<'a> {
    pub fn new(row_index: &'a RowIndex) -> LiveLines<'a> {
        let mut lines = LiveLines {
            row_index,
            free: row_index
                .cells
                .iter()
                .fold(CellSet::EMPTY, |all, &row| all | row),
            rows: 0,
            short_rows: 0,
            sizes: [0; ROWS],
            counts: [0; 11],
            weights: [[0; 4]; Cell::SLOTS],
            key: Key::BLOCKED,
        };
        for row in 0..ROWS {
            for (place, spans) in row_index.spans[row].iter().enumerate() {
                let line = spans[place];
                if line.is_empty() {
                    break;
                }
                lines.add(row, place, line.len());
            }
        }
        lines
    }

    /// The cells that a line lacks.
    #[inline]
    pub fn line(&self, row: usize, place: usize) -> CellSet {
        self.row_index.spans[row][place][place] & self.free
    }

    #[inline]
    fn size(&self, row: usize, place: usize) -> usize {
        (self.sizes[row] >> (4 * place) & 15) as usize
    }

    /// The live lines of some rows, with their sizes.
    #[inline]
    pub fn lines(&self, rows: RowSet) -> impl Iterator<Item = (CellSet, usize)> + '_ {
        members(rows & self.rows).flat_map(move |row| {
            places(self.sizes[row]).map(move |place| (self.line(row, place), self.size(row, place)))
        })
    }

    /// The weight of a cell in all directions together, which is 0 if it is on no live line.
    #[inline]
    pub fn weight_at(&self, cell: Cell) -> u32 {
        self.weights[cell.index()].into_iter().map(u32::from).sum()
    }

    /// The cells that complete a line.
    #[inline]
    pub fn wins(&self) -> CellSet {
        let rows = if self.counts[1] > 0 {
            self.short_rows
        } else {
            0
        };
        let singles = self.lines(rows).filter(|&(_, size)| size == 1);
        singles.fold(CellSet::EMPTY, |all, (line, _)| all | line)
    }

    /// If this side, were it to move, has a VCF against a defender that only blocks: the cells on
    /// which a reply might prevent it.
    pub fn threat(&self) -> Option<CellSet> {
        if self.counts[1] + self.counts[2] == 0 {
            return None;
        }
        let mut short = [CellSet::EMPTY; MOST_SHORT_LINES];
        let mut count = 0;
        let mut wins = None;
        for (line, size) in self.lines(self.short_rows) {
            if size == 1 {
                wins = Some(wins.unwrap_or(line) & line);
            } else if size <= 3 && count < MOST_SHORT_LINES {
                short[count] = line;
                count += 1;
            }
        }
        wins.or_else(|| zone_against_blocking(&short[..count]))
    }

    /// The weights of all cells, with none above `most`.
    #[inline]
    pub fn capped_weights(&self, most: u8) -> [[u8; 4]; Cell::SLOTS] {
        let mut weights = self.weights;
        (weights.as_flattened_mut().iter_mut()).for_each(|weight| *weight = most.min(*weight));
        weights
    }

    /// All live lines, each as the cells that it lacks.
    pub fn to_vec(&self) -> Vec<CellSet> {
        let mut lines = Vec::with_capacity(self.counts.iter().map(|&n| usize::from(n)).sum());
        self.lines(!0).for_each(|(line, _)| lines.push(line));
        lines
    }

    /// Leaves only the cells of live lines free.
    pub fn forget_dead_cells(&mut self) {
        self.free = members(self.rows).fold(CellSet::EMPTY, |all, row| all | self.union(row, !0));
    }

    /// Makes a move of the other side, and returns the rows that have changed.
    pub fn block(&mut self, cell: Cell) -> RowSet {
        let mut changed = 0;
        for (row, lines) in self.row_index.through(cell) {
            changed |= self.remove(row, lines);
        }
        self.free -= CellSet::of(cell);
        changed
    }

    /// The key after the other side's move.
    pub fn key_if_blocked(&self, cell: Cell) -> Key {
        let mut key = self.key;
        for (row, lines) in self.row_index.through(cell) {
            for place in places(self.sizes[row] & lines) {
                key = key.with_line(self.line(row, place), -1);
            }
        }
        key
    }

    /// Makes a move of this side, which must not complete a line, and returns the rows that have
    /// changed. A line that then contains a shorter one is dropped.
    pub fn take(&mut self, cell: Cell) -> RowSet {
        debug_assert!(!self.wins().contains(cell), "the move completes no line");
        let through = self.row_index.through(cell);
        let before = through.map(|(row, lines)| (row, self.sizes[row] & lines));
        let changed = self.block(cell);
        for (row, sizes) in before.into_iter().filter(|(_, sizes)| *sizes != 0) {
            for other in places(self.sizes[row]) {
                let longer = self.line(row, other);
                if places(sizes).any(|place| longer.covers(self.line(row, place))) {
                    self.remove(row, mask(other));
                }
            }
            for place in places(sizes) {
                self.add(row, place, (sizes >> (4 * place) & 15) as usize - 1);
            }
        }
        changed
    }

    /// Sets aside pairs that cannot turn a defence into a loss, and adds them to `pairs`. Returns
    /// the moves that no other dominates, and the rows that have changed. This is for blocking
    /// only.
    ///
    /// Two cells on exactly the same lines are such a pair. So is a line of two cells of which one
    /// is on no other line, since the attacker could take the better cell and force the reply.
    /// Either way the attacker gets one cell of the pair, and the defender the other.
    pub fn simplify(&mut self, pairs: &mut Vec<Pair>) -> (CellSet, RowSet) {
        let mut changed = 0;
        'again: loop {
            let mut live = CellSet::EMPTY;
            let mut crossings = CellSet::EMPTY;
            for row in members(self.rows) {
                let cells = self.union(row, !0);
                crossings |= live & cells;
                live |= cells;
            }
            self.free = live;
            let mut moves = live;
            // Where two rows cross, no other cell is on all the same lines.
            for cell in (live - crossings).iter() {
                for (row, lines) in self.row_index.through(cell) {
                    let own = self.sizes[row] & lines;
                    if own == 0 || self.counts[1] > 0 {
                        continue;
                    }
                    let others = live - CellSet::of(cell);
                    let dominators = places(own).fold(others, |all, at| all & self.line(row, at));
                    // True if the cell is on one line only, and that line lacks two cells.
                    let is_forcing = own == 2 << (own.trailing_zeros() & !3);
                    let twins = dominators - crossings - self.union(row, !lines);
                    if let Some(mate) = if is_forcing { dominators } else { twins }.first() {
                        pairs.push([cell, mate]);
                        changed |= self.block(cell) | self.take(mate);
                        continue 'again;
                    } else if dominators.meets(moves) {
                        moves -= CellSet::of(cell);
                    }
                }
            }
            return (moves, changed);
        }
    }

    /// Whether the symmetry leaves the lines as they are.
    pub fn is_fixed_by(&self, symmetry: Symmetry) -> bool {
        let has_equal_weight = |cell| self.weight_at(cell) == self.weight_at(symmetry.cell(cell));
        let is_live = |image| self.lines(!0).any(|(line, _)| line == image);
        self.free.iter().all(has_equal_weight)
            && (self.lines(!0)).all(|(line, _)| is_live(symmetry.cells(line)))
    }

    /// The moves without those that mirror another of them.
    pub fn distinct(&self, moves: CellSet, game: Game) -> CellSet {
        crate::moves::distinct(moves, game, |symmetry| self.is_fixed_by(symmetry))
    }

    #[inline]
    fn union(&self, row: usize, lines: Nibbles) -> CellSet {
        places(self.sizes[row] & lines).fold(CellSet::EMPTY, |all, at| all | self.line(row, at))
    }

    #[inline]
    fn add(&mut self, row: usize, place: usize, size: usize) {
        self.sizes[row] |= (size as Nibbles) << (4 * place);
        self.rows |= 1 << row;
        self.short_rows |= RowSet::from(size <= 3) << row;
        self.account(row, place, 1);
    }

    #[inline]
    fn remove(&mut self, row: usize, lines: Nibbles) -> RowSet {
        let live = self.sizes[row] & lines;
        places(live).for_each(|place| self.account(row, place, -1));
        self.sizes[row] &= !lines;
        self.rows &= !(RowSet::from(self.sizes[row] == 0) << row);
        RowSet::from(live != 0) << row
    }

    /// Enters a line in the counts, the weights and the key, or takes it out.
    #[inline]
    fn account(&mut self, row: usize, place: usize, sign: i8) {
        let line = self.line(row, place);
        let size = self.size(row, place);
        self.counts[size] = self.counts[size].wrapping_add_signed(sign);
        line.each(|cell| {
            let weight = &mut self.weights[cell.index()][direction(row)];
            *weight = weight.wrapping_add_signed(sign * LINE_WEIGHTS[size] as i8);
        });
        self.key = self.key.with_line(line, sign);
    }
}

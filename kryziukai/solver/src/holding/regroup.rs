//! The choice of groups, which is the hard part of a pairing.
//!
//! A row with two groups takes four cells rather than two, but may keep out of a crowded centre.
//! A matching can only improve if some row comes to need fewer of the contested cells. So the local
//! search cuts such a row anew, and avoids the rows that it has cut before, as in a tabu search.

use super::field::Field;
use super::grid::{PLACES, ROWS, RowSet, direction, members, places};
use super::matching::{Group, Matching};
use kryziukai_rules::CellSet;

// A cut costs 1 for each group, and these for each cell that a group cannot find.
/// Among the cells that are unused, or the row's own.
const NOT_AT_HAND: u32 = 4;
/// Among the cells that no other row contests.
const CONTESTED: u32 = 32;

/// A row's groups: a byte each, with the last two digits of a [`Group`] and the top bit set.
type Cut = u64;

impl Matching {
    /// Gives new groups to the rows whose lines have changed.
    pub fn refit(&mut self, field: &Field, rows: RowSet) {
        let before = self.used_along;
        self.release(field, rows);
        for row in members(rows & field.rows) {
            let (_, cut) = best_cut(field, row, field.free - self.used, CellSet::EMPTY);
            self.adopt(field, row, cut, before[direction(row)]);
        }
    }

    /// Lowers the deficit until it is 0, or so many new cuts in a row have gained nothing.
    pub fn improve(&mut self, field: &Field, patience: u32) -> bool {
        self.maximize(field);
        if self.deficit > 0 && patience > 0 {
            let (mut trial, mut left) = (self.clone(), patience);
            let (mut recut, mut random) = ([0; ROWS], field.key.to_seed());
            while left > 0 && trial.deficit > 0 {
                random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
                let Some((row, cut)) = trial.relief(field, &recut, random) else {
                    break;
                };
                let before = trial.used_along[direction(row)];
                trial.release(field, 1 << row);
                trial.adopt(field, row, cut, before);
                trial.maximize(field);
                recut[row] = recut[row].saturating_add(1);
                left -= 1;
                if trial.deficit < self.deficit {
                    left = patience;
                }
                if trial.deficit <= self.deficit {
                    self.clone_from(&trial);
                }
            }
        }
        self.deficit == 0 && !self.is_hopeless
    }

    /// A row that could do with fewer contested cells, and the cut that does it. Rows are tried
    /// from a random one on, until one looks sure to do no harm.
    fn relief(&self, field: &Field, recut: &[u8; ROWS], random: u64) -> Option<(usize, Cut)> {
        let mut lacking = [0u8; ROWS];
        (self.lacking().iter()).for_each(|group| lacking[group.row()] += 1);
        let [a, b, c, d] = self.wanted_along;
        let wanted_across = [b | c | d, a | c | d, a | b | d, a | b | c];
        let (start, mut best, mut least) = ((random >> 58) as u32, None, i32::MAX);
        for turn in members(self.rivals.rotate_right(start)) {
            let row = (turn + start as usize) % ROWS;
            if places(field.sizes[row]).nth(1).is_none() {
                continue;
            }
            let own = self.used_along[direction(row)] & field.grid.cells[row];
            let rivalled = own & wanted_across[direction(row)];
            let need = i32::from(lacking[row]) + rivalled.iter().count() as i32;
            // The cells that the deficit is likely to grow by, before those of the new cut are added.
            let floor = 2 * i32::from(recut[row]) - need - i32::from(lacking[row]);
            if need == 0 || floor >= least {
                continue;
            }
            let calm = (field.free - self.contested) | (own - rivalled);
            let (cost, cut) = best_cut(field, row, calm, (field.free - self.used) | own);
            let new_need = (cost / CONTESTED) as i32;
            let harm = floor + new_need + (cost % CONTESTED / NOT_AT_HAND) as i32;
            if new_need < need && harm < least {
                (best, least) = (Some((row, cut)), harm);
                if harm < 0 {
                    break;
                }
            }
        }
        best
    }

    /// Serves a released row's new groups from the unused cells, its `former` ones first.
    #[inline]
    fn adopt(&mut self, field: &Field, row: usize, mut cut: Cut, former: CellSet) {
        let group_of = |cut: Cut| Group((row << 6) as u16 | cut as u16 & 0o77);
        while cut != 0 {
            let group = group_of(cut);
            cut >>= 8;
            let next = (cut != 0).then(|| group_of(cut).span(field));
            for _ in 0..2 {
                let or_all = |some: CellSet, all| if some.is_empty() { all } else { some };
                let unused = (group.span(field) & field.free) - self.used;
                let unshared = or_all(unused - next.unwrap_or_default(), unused);
                self.serve(group, or_all(unshared & former, unshared));
            }
        }
    }
}

/// The cheapest cut of a row and its cost, by dynamic programming over the lines.
#[inline]
fn best_cut(field: &Field, row: usize, calm: CellSet, at_hand: CellSet) -> (u32, Cut) {
    let missing =
        |cells: CellSet| 2 - u32::from(!cells.is_empty()) - u32::from(cells.has_several());
    // For each line: its place, the best cut of those before it, and the calm cells taken last.
    let mut starts = [(0, 0, 0, CellSet::EMPTY); PLACES];
    let mut best = (0, 0, CellSet::EMPTY);
    for (index, last) in places(field.sizes[row]).enumerate() {
        starts[index % PLACES] = (last, best.0, best.1, best.2);
        best.0 = u32::MAX;
        for &(first, cost, cut, taken) in starts[..=index % PLACES].iter().rev() {
            let core = field.grid.spans[row][first % PLACES][last] & field.free;
            if first != last && !core.has_several() {
                break;
            }
            let (calm, at_hand) = ((core & calm) - taken, (core & at_hand) - taken);
            let cost = cost + 1 + CONTESTED * missing(calm) + NOT_AT_HAND * missing(at_hand);
            if cost <= best.0 {
                best = (cost, cut << 8 | (0x80 | first << 3 | last) as Cut, calm);
            }
        }
        best.2 -= best.2.without_first().without_first();
    }
    (best.0, best.1)
}

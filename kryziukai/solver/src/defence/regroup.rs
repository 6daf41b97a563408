//! The choice of groups, which is the hard part of a pairing.
//!
//! A matching can only improve if some row comes to need fewer of the contested cells. So the local
//! search gives such a row a new grouping, and penalizes rows that it has regrouped before, as in a
//! tabu search.

use super::constants::{CONTESTED, IterationLimit, MOST_CYCLES, UNAVAILABLE};
use super::cover::Cover;
use super::grouping::best_grouping;
use super::grouping_cache::Grouping;
use super::live_lines::LiveLines;
use super::matching::{Group, Matching};
use super::rows::{ROWS, RowSet, direction, members, places};
use kryziukai_rules::CellSet;

impl IterationLimit {
    fn at(self, deficit: usize) -> u32 {
        if deficit > MOST_CYCLES {
            self.far
        } else {
            self.near
        }
    }
}

impl Matching {
    /// Gives new groups to the rows whose lines have changed.
    pub fn refit(&mut self, live: &LiveLines, rows: RowSet) {
        let before = self.used_along;
        self.release(live, rows);
        for row in members(rows & live.rows) {
            let (_, grouping) = best_grouping(live, row, live.free - self.used, CellSet::EMPTY);
            self.adopt(live, row, grouping, before[direction(row)]);
        }
    }

    /// Lowers the deficit until there is a cover, or too many successive steps have gained nothing.
    pub fn improve(&mut self, live: &LiveLines, limit: IterationLimit) -> Option<Cover> {
        self.maximize(live);
        if let Some(cover) = Cover::find(live, self) {
            return Some(cover);
        }
        let mut trial = self.clone();
        let mut fruitless = 0;
        let mut regrouped = [0; ROWS];
        let mut random = live.key.to_seed();
        while fruitless < limit.at(self.deficit) {
            random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
            let (row, grouping) = trial.best_regrouping(live, &regrouped, random)?;
            let before = trial.used_along[direction(row)];
            trial.release(live, 1 << row);
            trial.adopt(live, row, grouping, before);
            trial.maximize(live);
            regrouped[row] = regrouped[row].saturating_add(1);
            fruitless = if trial.deficit < self.deficit {
                0
            } else {
                fruitless + 1
            };
            if trial.deficit <= self.deficit {
                self.clone_from(&trial);
            }
            // A grouping that raises the deficit may still open the way for cycles.
            if let Some(cover) = Cover::find(live, &trial) {
                *self = trial;
                return Some(cover);
            }
        }
        None
    }

    /// A row that could do with fewer contested cells, and the grouping that does it. Rows are tried
    /// from a random one on, until one has a negative `harm`, and the least `harm` is chosen.
    /// `regrouped` counts how often each row has been regrouped already.
    fn best_regrouping(
        &self,
        live: &LiveLines,
        regrouped: &[u8; ROWS],
        random: u64,
    ) -> Option<(usize, Grouping)> {
        let mut lacking = [0u8; ROWS];
        (self.lacking().iter()).for_each(|group| lacking[group.row()] += 1);
        let [a, b, c, d] = self.wanted_along;
        let wanted_across = [b | c | d, a | c | d, a | b | d, a | b | c];
        let start = (random >> 58) as u32;
        let mut best = None;
        let mut least = i32::MAX;
        for turn in members(self.competing_rows.rotate_right(start)) {
            let row = (turn + start as usize) % ROWS;
            if places(live.sizes[row]).nth(1).is_none() {
                continue;
            }
            let own = self.used_along[direction(row)] & live.row_index.cells[row];
            let contested = own & wanted_across[direction(row)];
            let need = i32::from(lacking[row]) + contested.iter().count() as i32;
            // `harm` estimates the growth of the deficit, plus 2 for each earlier regrouping of the row.
            // `floor` is the part that does not depend on the new grouping, and so a lower bound.
            let floor = 2 * i32::from(regrouped[row]) - need - i32::from(lacking[row]);
            if need == 0 || floor >= least {
                continue;
            }
            let uncontested = (live.free - self.contested) | (own - contested);
            let (cost, grouping) =
                best_grouping(live, row, uncontested, (live.free - self.used) | own);
            let new_need = (cost / CONTESTED) as i32;
            let harm = floor + new_need + (cost % CONTESTED / UNAVAILABLE) as i32;
            if new_need < need && harm < least {
                best = Some((row, grouping));
                least = harm;
                if harm < 0 {
                    break;
                }
            }
        }
        best
    }

    /// Gives a released row's new groups unused cells, its `former` ones first.
    #[inline]
    fn adopt(&mut self, live: &LiveLines, row: usize, mut grouping: Grouping, former: CellSet) {
        let group_of = |grouping: Grouping| Group((row << 6) as u16 | grouping as u16 & 0o77);
        while grouping != 0 {
            let group = group_of(grouping);
            grouping >>= 8;
            let next = (grouping != 0).then(|| group_of(grouping).span(live));
            for _ in 0..2 {
                let or_all = |some: CellSet, all| if some.is_empty() { all } else { some };
                let unused = (group.span(live) & live.free) - self.used;
                let unshared = or_all(unused - next.unwrap_or_default(), unused);
                self.assign(group, or_all(unshared & former, unshared));
            }
        }
    }
}

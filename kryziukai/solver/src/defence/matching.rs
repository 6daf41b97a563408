//! A pairing as a bipartite matching.
//!
//! Divide each row's lines into *groups* of consecutive lines. One pair stops a whole group if it
//! lies in the group's *core*, the free cells common to its lines:
//!
//! ```text
//!   a b c d e f g      with K = 5, a row of seven cells has three lines,
//!   . . c d e . .      and this is their core
//! ```
//!
//! With the groups fixed, a pairing gives each of them two cells of its core, and augmenting paths
//! find a maximum matching. If some cells are still lacking, the failed search has found a set of
//! groups that need more cells than their cores hold (Hall, "On Representatives of Subsets", 1935).
//! The cells of those cores are called *contested*. `regroup` chooses the groups.

use super::constants::{LONGEST_PATH, MOST_LACKING};
use super::live_lines::LiveLines;
use super::rows::{PLACES, ROWS, RowSet, direction};
use crate::position::Pair;
use crate::step::PASS;
use kryziukai_rules::{Cell, CellSet};

/// Consecutive lines of one row that share a pair. It is packed as `row << 6 | first << 3 | last`,
/// where `first` and `last` are the places of its first and last lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group(pub u16);

impl Group {
    #[inline]
    pub fn row(self) -> usize {
        usize::from(self.0 >> 6) % ROWS
    }

    /// The cells common to the group's lines when the search began. The free ones are its core.
    #[inline]
    pub fn span(self, live: &LiveLines) -> CellSet {
        live.row_index.spans.as_flattened().as_flattened()[usize::from(self.0 & 0o7777)]
    }
}

/// A partial pairing: an assignment of up to two cells to each group.
#[derive(Clone)]
pub struct Matching {
    /// The cells that groups have got.
    pub used: CellSet,
    /// The same, by the direction of the group.
    pub used_along: [CellSet; 4],
    /// For each used cell, the group that has it.
    owners: [Group; Cell::SLOTS],
    /// The groups that lack cells. A group that lacks both of its cells is listed twice.
    lacking: [Group; MOST_LACKING],
    /// The number of cells that are lacking. At 0 the pairing is whole.
    pub deficit: usize,
    /// Whether the deficit has ever exceeded `MOST_LACKING`. No repair clears this flag.
    pub is_hopeless: bool,
    /// The cells that the lacking groups compete for: the Hall set.
    pub contested: CellSet,
    /// The cores of all groups that compete there, by direction.
    pub wanted_along: [CellSet; 4],
    /// The rows of those groups.
    pub competing_rows: RowSet,
}

impl Matching {
    pub const EMPTY: Matching = Matching {
        used: CellSet::EMPTY,
        used_along: [CellSet::EMPTY; 4],
        owners: [Group(0); Cell::SLOTS],
        lacking: [Group(0); MOST_LACKING],
        deficit: 0,
        is_hopeless: false,
        contested: CellSet::EMPTY,
        wanted_along: [CellSet::EMPTY; 4],
        competing_rows: 0,
    };

    #[inline]
    pub fn lacking(&self) -> &[Group] {
        &self.lacking[..self.deficit]
    }

    /// Takes the cells of some rows back, and forgets their groups.
    #[inline]
    pub fn release(&mut self, live: &LiveLines, rows: RowSet) {
        for row in super::rows::members(rows) {
            let own = self.used_along[direction(row)] & live.row_index.cells[row];
            self.used_along[direction(row)] -= own;
            self.used -= own;
        }
        for index in 0..std::mem::take(&mut self.deficit) {
            let group = self.lacking[index];
            self.lacking[self.deficit] = group;
            self.deficit += (!rows >> group.row() & 1) as usize;
        }
    }

    /// Gives a group one of these unused cells, or notes that it lacks one.
    #[inline]
    pub fn assign(&mut self, group: Group, cells: CellSet) {
        debug_assert!(!cells.meets(self.used));
        if let Some(cell) = cells.first() {
            self.owners[cell.index()] = group;
            self.used |= CellSet::of(cell);
            self.used_along[direction(group.row())] |= CellSet::of(cell);
        } else if self.deficit < MOST_LACKING {
            self.lacking[self.deficit] = group;
            self.deficit += 1;
        } else {
            self.is_hopeless = true;
        }
    }

    /// Finds as many of the lacking cells as the groups allow, and notes who competes for the rest.
    pub fn maximize(&mut self, live: &LiveLines) {
        while self.augment(live, live.free) {}
        let mut wanted = [CellSet::EMPTY; 4];
        let mut rows = 0;
        let mut note = |group: Group| {
            wanted[direction(group.row())] |= group.span(live) & live.free;
            rows |= 1 << group.row();
        };
        self.contested.each(|cell| note(self.owner(cell)));
        self.lacking().iter().for_each(|&group| note(group));
        self.wanted_along = wanted;
        self.competing_rows = rows;
    }

    /// The cells that a group has got.
    pub fn cells_of(&self, live: &LiveLines, group: Group) -> CellSet {
        let mut cells = group.span(live) & self.used_along[direction(group.row())];
        // Only another group of the same row can have any of them, which is rare.
        cells.each(|cell| {
            if self.owner(cell) != group {
                cells -= CellSet::of(cell);
            }
        });
        cells
    }

    /// The group that has a used cell.
    #[inline]
    pub fn owner(&self, cell: Cell) -> Group {
        self.owners[cell.index()]
    }

    /// Gives a used cell to another group.
    #[inline]
    pub fn hand_over(&mut self, cell: Cell, group: Group) {
        self.unassign(cell);
        self.assign(group, CellSet::of(cell));
    }

    /// Moves a whole pairing off a used cell and onto `allowed` ones, and tells whether it could.
    /// If it could not, `contested` holds the cells that cannot be vacated either.
    pub fn vacate(&mut self, live: &LiveLines, cell: Cell, allowed: CellSet) -> bool {
        debug_assert_eq!(self.deficit, 0, "the pairing is whole");
        let group = self.unassign(cell);
        self.assign(group, CellSet::EMPTY);
        let is_vacated = self.augment(live, allowed - CellSet::of(cell));
        if !is_vacated {
            self.deficit = 0;
            self.assign(group, CellSet::of(cell));
        }
        is_vacated
    }

    /// The cells of each group that has two.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::with_capacity(self.used.len() / 2);
        // A group is known by its row and its last line.
        let mut firsts = [PASS; ROWS * PLACES];
        self.used.each(|cell| {
            let group = self.owners[cell.index()];
            let first = &mut firsts[group.row() * PLACES + usize::from(group.0) % PLACES];
            if *first != PASS {
                pairs.push([*first, cell]);
            }
            *first = cell;
        });
        pairs
    }

    /// Takes a used cell from its group, without noting that the group lacks it.
    #[inline]
    pub fn unassign(&mut self, cell: Cell) -> Group {
        debug_assert!(self.used.contains(cell));
        let group = self.owners[cell.index()];
        self.used -= CellSet::of(cell);
        self.used_along[direction(group.row())] -= CellSet::of(cell);
        group
    }

    /// Searches breadth first from all lacking groups for an unused cell, and shifts cells towards it.
    fn augment(&mut self, live: &LiveLines, allowed: CellSet) -> bool {
        let add = |all, group: Group| all | group.span(live);
        let mut frontier = self.lacking().iter().copied().fold(CellSet::EMPTY, add) & allowed;
        let mut seen = frontier;
        let mut levels = [CellSet::EMPTY; LONGEST_PATH];
        let mut depth = 0;
        while self.used.covers(frontier) {
            if frontier.is_empty() || depth == levels.len() {
                self.contested = seen;
                return false;
            }
            levels[depth] = frontier;
            depth += 1;
            let mut reached = CellSet::EMPTY;
            frontier.each(|cell| reached |= self.owners[cell.index()].span(live));
            frontier = (reached & allowed) - seen;
            seen |= frontier;
        }
        let mut vacant = CellSet::of(Cell::from_index((frontier - self.used).lowest()));
        for level in levels[..depth].iter().rev() {
            let can_move = |cell: &Cell| self.owners[cell.index()].span(live).meets(vacant);
            let cell = level.iter().find(can_move).expect("the level reached it");
            let group = self.unassign(cell);
            self.assign(group, vacant);
            vacant = CellSet::of(cell);
        }
        let can_take = |group: &Group| group.span(live).meets(vacant);
        let index = self.lacking().iter().position(can_take);
        self.deficit -= 1;
        (self.lacking).swap(index.expect("a group reached it"), self.deficit);
        self.assign(self.lacking[self.deficit], vacant);
        true
    }
}

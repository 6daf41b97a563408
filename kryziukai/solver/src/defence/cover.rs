//! A *cover*: pairs and cycles that together stop all of the attacker's lines.
//!
//! Each [`Cycle`] saves one cell, so a few of them can complete a pairing whose deficit is small.
//! They are found by a breadth-first search along alternating paths, like the one that looks for an
//! unused cell. It begins at a group that lacks a cell, and goes from each group to the owners of
//! the other cells in its core. If it reaches *both* cells of one group, the two paths to them close
//! a cycle.
//!
//! ```text
//!   R ──x──▶ F ─────b────▶ B      R lacks a cell. Its core has x, which F owns. F's core has a
//!            │             ▲      and b, and L's has c. L owns a, and B owns both b and c.
//!            └─a─▶ L ──c───┘
//! ```
//!
//! Here R takes x. The cells a, b and c go into a cycle, and F and L keep their other cells as
//! tails. So F, L and B make do with five cells, and the deficit has fallen by one. B is the cycle's
//! *base*, and F is the *fork* at which the two paths part.

use super::constants::MOST_CYCLES;
use super::live_lines::LiveLines;
use super::matching::{Group, Matching};
use super::rows::members;
use crate::cycle::Cycle;
use crate::log::Log;
use crate::position::Pair;
use crate::step::{self, Link, PASS, Step};
use kryziukai_rules::{Cell, CellSet};
use std::iter::successors;

/// The most groups that a search reaches, each with a bit of a `u64`. All cycles together have
/// fewer, since nearly each of their groups takes two of the board's hundred cells.
const MOST_GROUPS: usize = 64;

/// Pairs and cycles that together stop all of the attacker's lines.
pub struct Cover {
    /// Two cells for each group that is in no cycle, and the tails of the others.
    matching: Matching,
    /// The free cells that are neither a start nor a corner.
    free: CellSet,
    /// The cycles one after another: a start, and then each corner with the group of its pair.
    corners: [(Cell, Option<Group>); MOST_GROUPS],
    count: usize,
}

/// A group that the search has reached.
#[derive(Clone, Copy)]
struct Visit {
    group: Group,
    /// Its cell by which it was reached, or [`PASS`] for the group at which the search began.
    entry: Cell,
    /// Its other cell, or [`PASS`] if it has none. Such a group cannot join a cycle.
    other: Cell,
    /// The index of the visit that reached it.
    parent: u8,
}

impl Cover {
    /// Completes a maximum matching with cycles, if it can.
    #[inline]
    pub fn find(live: &LiveLines, matching: &Matching) -> Option<Cover> {
        if matching.deficit > MOST_CYCLES || matching.is_hopeless {
            return None;
        }
        let mut cover = Cover {
            matching: matching.clone(),
            free: live.free,
            corners: [(PASS, None); _],
            count: 0,
        };
        while let Some(&lacking) = cover.matching.lacking().last() {
            cover.add_cycle(live, lacking)?;
            cover.matching.deficit -= 1;
        }
        Some(cover)
    }

    /// Moves the pairs and tails off as many of the `wanted` cells as it can. Returns those of them
    /// that the cover then does not use.
    pub fn vacate(&mut self, live: &LiveLines, wanted: CellSet) -> CellSet {
        let wanted = wanted - (live.free - self.free);
        let matching = &mut self.matching;
        let mut allowed = self.free - (wanted - matching.used);
        let mut to_vacate = wanted & matching.used;
        while let Some(cell) = to_vacate.first() {
            to_vacate = to_vacate.without_first();
            if matching.vacate(live, cell, allowed) {
                allowed -= CellSet::of(cell);
            } else {
                to_vacate -= matching.contested;
            }
        }
        wanted - matching.used
    }

    /// Logs the cover as a proof: its pairs, and then each cycle.
    pub fn write(&self, live: &LiveLines, log: &mut Log) -> Link {
        let log_cycle = |next, cycle| log.push(&Step::Cycle(cycle, next));
        let cycles = self.cycles(live).fold(Link::EVIDENT, log_cycle);
        log.append(|to| step::write_pairs(to, &self.pairs(), cycles))
    }

    /// The pairs that are in no cycle.
    pub fn pairs(&self) -> Vec<Pair> {
        self.matching.pairs()
    }

    /// The cycles, each with the present tails of its groups.
    pub fn cycles(&self, live: &LiveLines) -> impl Iterator<Item = Cycle> {
        let cycles = self.corners[..self.count].chunk_by(|_, next| next.1.is_some());
        cycles.map(|corners| {
            let pair = |&(corner, group): &(Cell, Option<Group>)| {
                Some([corner, self.matching.cells_of(live, group?).first()?])
            };
            let start = corners[0].0;
            let pairs = corners.iter().filter_map(pair).collect();
            Cycle { start, pairs }
        })
    }

    /// The breadth-first search. It adds a cycle that makes up for the cell that a group lacks.
    fn add_cycle(&mut self, live: &LiveLines, lacking: Group) -> Option<()> {
        let visit = |matching: &Matching, group, entry, parent| {
            let others = matching.cells_of(live, group) - CellSet::of(entry);
            Visit {
                group,
                entry,
                other: others.first().unwrap_or(PASS),
                parent,
            }
        };
        let first = visit(&self.matching, lacking, PASS, 0);
        let mut visits = [first; MOST_GROUPS];
        let mut count = 1;
        // The other cells of the groups reached so far, and the cells of all further groups.
        let mut others = CellSet::of(first.other);
        let mut unseen = self.matching.used - others;
        for index in 0..MOST_GROUPS {
            let &Visit { group, other, .. } = visits[..count].get(index)?;
            let core = group.span(live);
            let mut starts = (core & others) - CellSet::of(other);
            loop {
                if (starts.iter()).any(|start| self.close(&visits[..count], index, start)) {
                    return Some(());
                }
                let Some(cell) = (core & unseen).first() else {
                    break;
                };
                let next = visit(&self.matching, self.matching.owner(cell), cell, index as u8);
                *visits.get_mut(count)? = next;
                count += 1;
                others |= CellSet::of(next.other);
                unseen -= CellSet::of(cell) | others;
                starts = core & CellSet::of(next.other);
            }
        }
        None
    }

    /// Makes the cycle in which the visit `last` has reached `start`, the other cell of the base.
    /// Returns `false`, and changes nothing, if a group on it would have no tail.
    fn close(&mut self, visits: &[Visit], last: usize, start: Cell) -> bool {
        let base = visits.iter().position(|visit| visit.other == start);
        let base = base.expect("the start is a visit's other cell");
        let parent = |&index: &usize| (index > 0).then(|| usize::from(visits[index].parent));
        let path_to = |end| successors(Some(end), parent).fold(0u64, |set, index| set | 1 << index);
        let to_base = path_to(base);
        let to_last = path_to(last);
        // A parent comes before its children, so the fork is the last visit on both paths.
        let fork = (to_base & to_last).ilog2() as usize;
        let among = |set| members(set).map(|index| visits[index]);
        if among((to_base ^ to_last) | 1 << fork).any(|visit| visit.other == PASS) {
            return false;
        }
        // The cycle runs from the base up to the fork, and down the other path.
        let group_above = |visit: Visit| visits[usize::from(visit.parent)].group;
        self.add_corner(start, None);
        for index in successors(Some(base), parent).take_while(|&index| index != fork) {
            self.add_corner(visits[index].entry, Some(group_above(visits[index])));
        }
        for visit in among(to_last & !to_base) {
            self.add_corner(visit.entry, Some(visit.group));
        }
        // The fork has a cell to spare, and each group above it takes one from the next.
        for visit in among(to_base & to_last).skip(1) {
            self.matching.hand_over(visit.entry, group_above(visit));
        }
        true
    }

    fn add_corner(&mut self, cell: Cell, group: Option<Group>) {
        self.matching.unassign(cell);
        self.free -= CellSet::of(cell);
        self.corners[self.count] = (cell, group);
        self.count += 1;
    }
}

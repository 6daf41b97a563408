//! The attacker's live lines, together with the best attempt to pair them.

use super::live_lines::LiveLines;
use super::matching::Matching;
use super::model::{COUNTS, Codes, FLAG, Features};
use super::rows::{RowIndex, RowSet};
use crate::position::Pair;
use crate::potential;
use kryziukai_rules::Cell;

/// The iteration limit for the pairing of a search's first node, from which all others descend.
pub const FIRST_ITERATION_LIMIT: u32 = 40;

/// For each set of eight cells: a word for each cell, which is [`FLAG`] if the cell is in the set.
static FLAGS: [[u32; 8]; 256] = {
    let (mut flags, mut index) = ([[0; 8]; 256], 0);
    while index < 8 * 256 {
        flags[index / 8][index % 8] = ((index / 8) >> (index % 8) & 1) as u32 * FLAG as u32;
        index += 1;
    }
    flags
};

#[derive(Clone)]
pub struct Attack<'a> {
    pub live: LiveLines<'a>,
    pub matching: Matching,
}

impl<'a> Attack<'a> {
    pub fn new(row_index: &'a RowIndex) -> Attack<'a> {
        let (live, mut matching) = (LiveLines::new(row_index), Matching::EMPTY);
        matching.refit(&live, live.rows);
        matching.improve(&live, FIRST_ITERATION_LIMIT);
        Attack { live, matching }
    }

    /// Makes the attacker's move.
    pub fn take(&mut self, cell: Cell) {
        let changed = self.live.take(cell);
        if self.live.counts[1] == 0 {
            self.repair(changed, 0);
        } else {
            // The reply is forced, so no model will ask which cells are contested.
            self.matching.refit(&self.live, changed);
        }
    }

    /// Repairs the matching after these rows have changed, and tells whether it is a whole pairing.
    pub fn repair(&mut self, changed: RowSet, iteration_limit: u32) -> bool {
        self.matching.refit(&self.live, changed);
        self.matching.improve(&self.live, iteration_limit)
    }

    /// Repairs the pairing, and tells whether it is whole or the potential is below ½. A whole
    /// pairing is appended to `pairs`.
    pub fn is_held(
        &mut self,
        changed: RowSet,
        iteration_limit: u32,
        pairs: &mut Vec<Pair>,
    ) -> bool {
        let is_paired = self.repair(changed, iteration_limit);
        if is_paired {
            self.matching.list(pairs);
        }
        is_paired || potential::is_harmless(self.live.lines(!0).map(|(_, size)| size))
    }

    /// Whether the pairing lacks more than four cells. The reply model has one table of scores for
    /// each case: near a pairing the contested cells ([`Matching::contested`]) matter most, and far
    /// from one the short lines do.
    pub fn is_far_from_pairing(&self) -> bool {
        self.matching.deficit > 4
    }

    /// Each cell's line weights, with a flag in each direction in which the cell is contested.
    #[inline]
    pub fn codes(&self) -> Codes {
        let mut codes = self.live.capped_weights(FLAG - 1);
        // A cell's four codes are one word, and eight cells get their flags at once.
        let wanted = self
            .matching
            .wanted_along
            .map(|cells| cells.0.to_le_bytes());
        for (byte, cells) in codes.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let [a, b, c, d] = wanted
                .each_ref()
                .map(|bytes| &FLAGS[usize::from(bytes[byte])]);
            for (i, codes) in cells.iter_mut().enumerate() {
                let flags = a[i] | b[i] << 8 | c[i] << 16 | d[i] << 24;
                *codes = (u32::from_le_bytes(*codes) | flags).to_le_bytes();
            }
        }
        codes
    }

    /// A constant, and counts that describe the whole position. Each is scaled to about ±2.
    #[inline]
    pub fn counts(&self) -> [f32; COUNTS] {
        let Attack { live, matching } = self;
        let (deficit, lines) = (matching.deficit as f32, live.counts.map(f32::from));
        [
            2.0,
            deficit / 4.0,
            deficit.min(2.0) - 1.0,
            deficit.min(4.0) / 2.0 - 1.0,
            matching.contested.len() as f32 / 16.0 - 2.0,
            matching.used.len() as f32 / 16.0 - 3.0,
            live.rows.count_ones() as f32 / 8.0 - 3.0,
            lines[2],
            lines[3] / 4.0 - 1.0,
            lines[4] / 8.0 - 2.0,
            lines[5] / 16.0 - 1.0,
            lines[6] / 32.0,
        ]
    }

    /// The input of the Maker–Breaker model.
    #[inline]
    pub fn features(&self) -> Features<1> {
        Features {
            cells: self.live.free,
            codes: [self.codes()],
            counts: [self.counts()],
        }
    }
}

//! The attacker's live lines, together with the best attempt to pair them.

use super::constants::{FIRST_REPAIR, IterationLimit, NEAR_PAIRING_DEFICIT};
use super::cover::Cover;
use super::live_lines::LiveLines;
use super::matching::Matching;
use super::model::{COUNTS, Codes, FLAG, Features};
use super::rows::{RowIndex, RowSet};
use kryziukai_rules::Cell;

#[derive(Clone)]
pub struct Attack<'a> {
    pub live: LiveLines<'a>,
    pub matching: Matching,
}

impl<'a> Attack<'a> {
    pub fn new(row_index: &'a RowIndex) -> Attack<'a> {
        let live = LiveLines::new(row_index);
        let mut matching = Matching::EMPTY;
        matching.refit(&live, live.rows);
        matching.improve(&live, FIRST_REPAIR);
        Attack { live, matching }
    }

    /// Makes the attacker's move.
    pub fn take(&mut self, cell: Cell) {
        let changed = self.live.take(cell);
        self.matching.refit(&self.live, changed);
        // If the reply is forced, no model will ask which cells are contested.
        if self.live.counts[1] == 0 {
            self.matching.maximize(&self.live);
        }
    }

    /// Repairs the matching after these rows have changed, and returns a cover if it finds one.
    pub fn repair(&mut self, changed: RowSet, limit: IterationLimit) -> Option<Cover> {
        self.matching.refit(&self.live, changed);
        self.matching.improve(&self.live, limit)
    }

    /// Whether the pairing lacks many cells. The reply model has one table of scores for
    /// each case: near a pairing the contested cells ([`Matching::contested`]) matter most, and far
    /// from one the short lines do.
    pub fn is_far_from_pairing(&self) -> bool {
        self.matching.deficit > NEAR_PAIRING_DEFICIT
    }

    /// Each cell's line weights, with a flag in each direction in which the cell is contested.
    #[inline]
    pub fn codes(&self) -> Codes {
        let mut codes = self.live.capped_weights(FLAG - 1);
        // A cell's four codes are one word. In this form the compiler handles several cells at once.
        let bits: [u32; 32] = std::array::from_fn(|place| 1 << place);
        for (quarter, cells) in codes.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let wanted = (self.matching.wanted_along).map(|set| (set.0 >> (32 * quarter)) as u32);
            for (codes, bit) in cells.iter_mut().zip(bits) {
                let flag =
                    |at: usize| u32::from(wanted[at] & bit != 0) * (u32::from(FLAG) << (8 * at));
                let flags = flag(0) | flag(1) | flag(2) | flag(3);
                *codes = (u32::from_le_bytes(*codes) | flags).to_le_bytes();
            }
        }
        codes
    }

    /// A constant, and counts that describe the whole position. Each is scaled to about ±2.
    #[inline]
    pub fn counts(&self) -> [f32; COUNTS] {
        let Attack { live, matching } = self;
        let deficit = matching.deficit as f32;
        let lines = live.counts.map(f32::from);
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

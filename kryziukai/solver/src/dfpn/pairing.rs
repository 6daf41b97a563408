//! The complete search's test for a pairing: disjoint pairs of cells such that every line holds a pair.
//!
//! A defender that answers each paired cell with its partner gets a stone on every line. One pair
//! may serve several lines: {b, c} serves both {a, b, c} and {b, c, d}. Finding a pairing is hard
//! in general, but the positions of a search resemble one another. So this is a local search that
//! starts from the last pairing. It picks a line without a pair, and pairs the two of its cells
//! that take least from the other lines. A line weighs more each time that it has to be repaired,
//! which breaks cycles, as clause weighting does in SAT solvers.

use super::constants::PAIRING_ITERATIONS;
use crate::parameters::PairingParameters;
use crate::position::Pair;
use crate::step::PASS;
use kryziukai_rules::{Cell, CellSet};

/// A set of lines, by their places in the list.
type LineSet = u128;
const MOST_LINES: usize = LineSet::BITS as usize;
/// Of a longer line, only this many cells are used.
const MOST_CELLS: usize = 7;

/// Looks for pairings, starting each time from where it last ended.
#[derive(Clone, Debug)]
pub struct PairingSearch {
    parameters: PairingParameters,
    /// Each cell's partner, or [`PASS`].
    partners: [Cell; Cell::SLOTS],
    random: u64,
}

impl PairingSearch {
    pub fn new(parameters: PairingParameters) -> PairingSearch {
        PairingSearch {
            parameters,
            partners: [PASS; Cell::SLOTS],
            random: 1,
        }
    }

    /// A pairing of these lines, if a short search finds one.
    pub fn find(&mut self, lines: &[CellSet]) -> Option<Vec<Pair>> {
        let mut lines = LineIndex::new(lines, &self.parameters)?;
        let mut pair_counts = PairCounts::default();
        self.pairs()
            .for_each(|pair| pair_counts.add(lines.containing(pair)));

        let mut fewest = u32::MAX;
        let mut iteration_limit = 0;
        loop {
            let open = lines.all & !pair_counts.at_all();
            match open.count_ones() {
                0 => return Some(self.needed_pairs(&lines, pair_counts)),
                count if count < fewest => {
                    fewest = count;
                    iteration_limit = 4 + 2 * PAIRING_ITERATIONS / (3 * count - 1);
                }
                _ if iteration_limit == 0 => return None,
                _ => iteration_limit -= 1,
            }
            let pair = self.repair(&mut lines, open, pair_counts.once());
            for cell in pair {
                let partner = self.partners[cell.index()];
                pair_counts.remove(lines.containing([cell, partner]));
                self.partners[partner.index()] = PASS;
            }
            self.partners[pair[0].index()] = pair[1];
            self.partners[pair[1].index()] = pair[0];
            pair_counts.add(lines.containing(pair));
        }
    }

    /// The best pair for one of the `open` lines, given those that have just `one_pair`.
    fn repair(&mut self, lines: &mut LineIndex, open: LineSet, one_pair: LineSet) -> Pair {
        self.random = self
            .random
            .wrapping_mul(0x5851_f42d_4c95_7f2d)
            .wrapping_add(1);
        let turn = (self.random >> 57) as u32;
        let line = (open.rotate_right(turn).trailing_zeros() + turn) as usize % MOST_LINES;
        lines.weights[line] += self.parameters.repair_weight as i32;

        let (cells, size) = &lines.members[line];
        let cells = &cells[..usize::from(*size)];
        let mut harms = [(0, 0); MOST_CELLS];
        for (index, &cell) in cells.iter().enumerate() {
            let losing = lines.containing([cell, self.partners[cell.index()]]) & one_pair;
            let noise = (self.random >> (24 + 4 * index) & 15) as i32;
            harms[index] = (
                losing,
                lines.weight(losing) + lines.penalties[cell.index()] + noise,
            );
        }
        let reach_bonus = self.parameters.reach_bonus as i32;
        let also_open = open & !(1 << line);
        let mut best = (i32::MIN, [PASS; 2]);
        for (index, (&a, &(a_losing, a_harm))) in cells.iter().zip(&harms).enumerate() {
            for (&b, &(b_losing, b_harm)) in cells[..index].iter().zip(&harms) {
                let containing = lines.containing([a, b]);
                let gain = lines.weight(containing & (also_open | a_losing | b_losing));
                let worth = gain + reach_bonus * containing.count_ones() as i32 - a_harm - b_harm;
                if worth > best.0 {
                    best = (worth, [a, b]);
                }
            }
        }
        best.1
    }

    /// The pairs without those whose lines all hold another.
    fn needed_pairs(&self, lines: &LineIndex, mut pair_counts: PairCounts) -> Vec<Pair> {
        let mut pairs = Vec::with_capacity(Cell::SLOTS / 2);
        for pair in self.pairs() {
            match lines.containing(pair) {
                containing if containing & pair_counts.once() == 0 => {
                    pair_counts.remove(containing)
                }
                _ => pairs.push(pair),
            }
        }
        pairs
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> + '_ {
        let cells = (0..PASS.index()).map(Cell::from_index);
        cells
            .zip(self.partners)
            .filter(|(a, b)| b < a)
            .map(Pair::from)
    }
}

/// The lines, indexed by the cells that they pass through.
struct LineIndex {
    all: LineSet,
    through: [LineSet; Cell::SLOTS],
    penalties: [i32; Cell::SLOTS],
    /// Each line's cells, and their number.
    members: [([Cell; MOST_CELLS], u8); MOST_LINES],
    weights: [i32; MOST_LINES],
}

impl LineIndex {
    #[inline]
    fn new(lines: &[CellSet], parameters: &PairingParameters) -> Option<LineIndex> {
        let weights = parameters.weights.map(|w| w as i32);
        let penalty = parameters.cell_penalty as i32;
        let mut index = LineIndex {
            all: LineSet::checked_shl(1, lines.len() as u32)? - 1,
            through: [0; Cell::SLOTS],
            penalties: [0; Cell::SLOTS],
            members: [([PASS; MOST_CELLS], 0); MOST_LINES],
            weights: [0; MOST_LINES],
        };
        for (place, line) in lines.iter().enumerate() {
            let (cells, size) = &mut index.members[place];
            for (member, cell) in cells.iter_mut().zip(line.iter()) {
                index.through[cell.index()] |= 1 << place;
                index.penalties[cell.index()] += penalty;
                *member = cell;
                *size += 1;
            }
            index.weights[place] = weights[usize::from(size.checked_sub(2)? > 0)];
        }
        Some(index)
    }

    fn containing(&self, [a, b]: Pair) -> LineSet {
        self.through[a.index()] & self.through[b.index()]
    }

    fn weight(&self, lines: LineSet) -> i32 {
        CellSet(lines)
            .iter()
            .map(|place| self.weights[place.index()])
            .sum()
    }
}

/// How many pairs each line holds, as two binary digits. Seven cells have room for three.
#[derive(Clone, Copy, Default)]
struct PairCounts {
    low: LineSet,
    high: LineSet,
}

impl PairCounts {
    fn add(&mut self, lines: LineSet) {
        self.high ^= self.low & lines;
        self.low ^= lines;
    }

    fn remove(&mut self, lines: LineSet) {
        self.low ^= lines;
        self.high ^= self.low & lines;
    }

    fn once(self) -> LineSet {
        self.low & !self.high
    }

    fn at_all(self) -> LineSet {
        self.low | self.high
    }
}

//! Pairings: disjoint pairs of cells such that every line holds a pair.
//!
//! A defender that answers each paired cell with its partner gets a stone on every line. One pair
//! may serve several lines. Finding a pairing is hard in general, but the positions of a search
//! resemble one another, so this repairs the last pairing instead of building a new one: it picks a
//! line without a pair, and pairs two of its cells at the least harm to the other lines. A line
//! weighs more each time that it has to be repaired, which breaks cycles.

use super::position::Pair;
use super::step::PASS;
use kryziukai_rules::{Cell, CellSet};

/// A set of lines, by their places in the list.
type LineSet = u128;
const MOST_LINES: usize = LineSet::BITS as usize;
/// Of a longer line, only this many cells are used.
const MOST_CELLS: usize = 7;

// What a pair is worth, in one unit. The sizes were tuned for the fewest nodes in small proofs.
/// The first weight of a line of two cells, and of any other.
const WEIGHTS: [i32; 2] = [60, 18];
/// What each repair adds to the weight of its line.
const REPAIR_WEIGHT: i32 = 25;
/// The bonus for each line that holds the pair, served already or not.
const REACH_BONUS: i32 = 19;
/// The penalty for each line through either cell.
const CROWD_PENALTY: i32 = 3;
/// The repairs that may pass without progress when one line is left. More lines get fewer.
const PATIENCE: u32 = 200;

/// Looks for pairings, starting each time from where it last ended.
#[derive(Clone, Debug)]
pub struct Pairer {
    /// Each cell's partner, or [`PASS`].
    partners: [Cell; Cell::SLOTS],
    random: u64,
}

impl Default for Pairer {
    fn default() -> Pairer {
        Pairer {
            partners: [PASS; Cell::SLOTS],
            random: 1,
        }
    }
}

impl Pairer {
    /// A pairing of these lines, if a short search finds one.
    pub fn find(&mut self, lines: &[CellSet]) -> Option<Vec<Pair>> {
        let mut puzzle = Puzzle::new(lines)?;
        let mut served = Served::default();
        self.pairs()
            .for_each(|pair| served.add(puzzle.holding(pair)));

        let (mut fewest, mut patience) = (u32::MAX, 0);
        loop {
            let open = puzzle.all & !served.at_all();
            match open.count_ones() {
                0 => return Some(self.needed_pairs(&puzzle, served)),
                count if count < fewest => {
                    (fewest, patience) = (count, 4 + 2 * PATIENCE / (3 * count - 1))
                }
                _ if patience == 0 => return None,
                _ => patience -= 1,
            }
            let pair = self.repair(&mut puzzle, open, served.once());
            for cell in pair {
                let partner = self.partners[cell.index()];
                served.remove(puzzle.holding([cell, partner]));
                self.partners[partner.index()] = PASS;
            }
            self.partners[pair[0].index()] = pair[1];
            self.partners[pair[1].index()] = pair[0];
            served.add(puzzle.holding(pair));
        }
    }

    /// The best pair for one of the `open` lines, given those that have just `one_pair`.
    fn repair(&mut self, puzzle: &mut Puzzle, open: LineSet, one_pair: LineSet) -> Pair {
        self.random = self
            .random
            .wrapping_mul(0x5851_f42d_4c95_7f2d)
            .wrapping_add(1);
        let turn = (self.random >> 57) as u32;
        let line = (open.rotate_right(turn).trailing_zeros() + turn) as usize % MOST_LINES;
        puzzle.weights[line] += REPAIR_WEIGHT;

        let (cells, size) = &puzzle.members[line];
        let cells = &cells[..usize::from(*size)];
        let mut harms = [(0, 0); MOST_CELLS];
        for (index, &cell) in cells.iter().enumerate() {
            let losing = puzzle.holding([cell, self.partners[cell.index()]]) & one_pair;
            let noise = (self.random >> (24 + 4 * index) & 15) as i32;
            harms[index] = (
                losing,
                puzzle.weight(losing) + puzzle.crowds[cell.index()] + noise,
            );
        }
        let also_open = open & !(1 << line);
        let mut best = (i32::MIN, [PASS; 2]);
        for (index, (&a, &(a_losing, a_harm))) in cells.iter().zip(&harms).enumerate() {
            for (&b, &(b_losing, b_harm)) in cells[..index].iter().zip(&harms) {
                let holding = puzzle.holding([a, b]);
                let gain = puzzle.weight(holding & (also_open | a_losing | b_losing));
                let worth = gain + REACH_BONUS * holding.count_ones() as i32 - a_harm - b_harm;
                if worth > best.0 {
                    best = (worth, [a, b]);
                }
            }
        }
        best.1
    }

    /// The pairs without those whose lines all hold another.
    fn needed_pairs(&self, puzzle: &Puzzle, mut served: Served) -> Vec<Pair> {
        let mut pairs = Vec::with_capacity(Cell::SLOTS / 2);
        for pair in self.pairs() {
            match puzzle.holding(pair) {
                holding if holding & served.once() == 0 => served.remove(holding),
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

/// The lines, arranged for quick questions.
struct Puzzle {
    all: LineSet,
    through: [LineSet; Cell::SLOTS],
    crowds: [i32; Cell::SLOTS],
    /// Each line's cells, and their number.
    members: [([Cell; MOST_CELLS], u8); MOST_LINES],
    weights: [i32; MOST_LINES],
}

impl Puzzle {
    #[inline]
    fn new(lines: &[CellSet]) -> Option<Puzzle> {
        let mut puzzle = Puzzle {
            all: LineSet::checked_shl(1, lines.len() as u32)? - 1,
            through: [0; Cell::SLOTS],
            crowds: [0; Cell::SLOTS],
            members: [([PASS; MOST_CELLS], 0); MOST_LINES],
            weights: [0; MOST_LINES],
        };
        for (place, line) in lines.iter().enumerate() {
            let (cells, size) = &mut puzzle.members[place];
            for (member, cell) in cells.iter_mut().zip(line.iter()) {
                puzzle.through[cell.index()] |= 1 << place;
                puzzle.crowds[cell.index()] += CROWD_PENALTY;
                (*member, *size) = (cell, *size + 1);
            }
            puzzle.weights[place] = WEIGHTS[usize::from(size.checked_sub(2)? > 0)];
        }
        Some(puzzle)
    }

    fn holding(&self, [a, b]: Pair) -> LineSet {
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
struct Served {
    low: LineSet,
    high: LineSet,
}

impl Served {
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

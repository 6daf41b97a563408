//! The board as the search sees it: a class for each player, direction and cell.
//!
//! A move changes four lanes for each of the two players. It looks up those eight patterns and
//! copies their classes to the cells. A cell's two highest classes then tell what a stone makes
//! there: a four in each of two directions, for example, is a fork. Nothing is ever undone: the
//! search copies the board for each move (copy-make).

use super::lane::{LANES, STATES, THROUGH};
use super::pattern::{FULL_LINE, Patterns, Threat};
use super::scatter::scatter;
use crate::rules::{Board, Cell, CellSet, Mark};
use crate::search::simd::{Simd, types::Plane, widest};

/// The multiplier of Fibonacci hashing.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The cells on which one player's stone would make something.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ThreatCells {
    /// A win.
    pub fives: CellSet,
    /// Two ways to win, of which the opponent can block only one.
    pub forks: CellSet,
    /// At least one way to win.
    pub fours: CellSet,
    /// At least a three in each of two directions.
    pub double_threes: CellSet,
}

/// A game in progress, with its patterns.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct PatternBoard {
    /// By mark and direction, the class of each cell.
    pub(crate) classes: [[Plane; 4]; 2],
    /// The state of each lane, for x and for o.
    states: [[u16; LANES]; 2],
    threats: [ThreatCells; 2],
    /// The free cells that lie on a live line of either player.
    pub(crate) live: CellSet,
    patterns: &'static Patterns,
    /// The Zobrist hash of the game and the stones.
    pub(crate) key: u64,
    potentials: [i32; 2],
    pub(crate) stones: u8,
}

impl PatternBoard {
    /// The position on a board whose game is not over.
    pub fn new(board: &Board) -> PatternBoard {
        let game = board.game();
        let sides = game.width() << 8 | game.height() << 12;
        let mut position = PatternBoard {
            classes: [[[0; Cell::SLOTS]; 4]; 2],
            states: [[STATES as u16 - 1; LANES]; 2],
            threats: Default::default(),
            live: CellSet::EMPTY,
            patterns: Patterns::of(game.k()),
            key: scramble(sides | game.k().min(Cell::SLOTS) << 16),
            potentials: [0; 2],
            stones: board.moves().len() as u8,
        };
        // Every place begins blocked (digit 2). An own stone makes it 1, and a free cell 0.
        let marks = [Mark::X, Mark::O].map(|mark| board.stones(mark));
        for side in 0..2 {
            for cell in (game.cells() - marks[1 - side]).iter() {
                let own = marks[side].contains(cell);
                position.add_to_lanes(Simd::PORTABLE, side, cell, if own { -1 } else { -2 });
                position.key ^= if own { stone_key(side, cell) } else { 0 };
            }
        }
        position.find_threats(Simd::PORTABLE);
        position
    }

    /// Makes a move on a free cell.
    pub fn play(&mut self, cell: Cell) {
        widest(
            #[inline(always)]
            |simd| self.play_with(simd, cell),
        );
    }

    #[inline(always)]
    pub(crate) fn play_with(&mut self, simd: Simd, cell: Cell) {
        let side = self.side();
        self.add_to_lanes(simd, side, cell, 1);
        self.add_to_lanes(simd, 1 - side, cell, 2);
        self.key = self.key_after(cell);
        self.stones += 1;
        self.find_threats(simd);
    }

    /// The classes of a cell in the four directions: the mover's, then the opponent's.
    pub fn classes_at(&self, cell: Cell) -> [u8; 8] {
        std::array::from_fn(|i| self.classes[self.side() ^ (i / 4)][i % 4][cell.index()])
    }

    /// The stones of the mover and of the opponent, read from the states of the rows.
    pub(crate) fn marks(&self) -> [CellSet; 2] {
        [0, 1].map(|i| {
            let states = &self.states[self.side() ^ i];
            let is_own = |cell: &Cell| {
                let row = &THROUGH[cell.index()][0];
                states[usize::from(row.id)] / row.digit % 3 == 1
            };
            let row = |row| (0..Cell::SIDE).filter_map(move |column| Cell::new(column, row));
            (0..Cell::SIDE).flat_map(row).filter(is_own).collect()
        })
    }

    /// The index of the mark to move.
    pub(crate) fn side(&self) -> usize {
        usize::from(self.stones % 2)
    }

    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ stone_key(self.side(), cell)
    }

    /// A key for one of many questions about this position.
    pub(crate) fn key_of(&self, question: u64) -> u64 {
        self.key ^ question.wrapping_mul(GOLDEN_RATIO)
    }

    pub(crate) fn ours(&self) -> &ThreatCells {
        &self.threats[self.side()]
    }

    pub(crate) fn theirs(&self) -> &ThreatCells {
        &self.threats[1 - self.side()]
    }

    /// Whether the opponent threatens a fork.
    pub(crate) fn is_threatened(&self) -> bool {
        !self.theirs().forks.is_empty()
    }

    /// The cells on which the mover would make at least a three.
    pub(crate) fn threes(&self) -> CellSet {
        let first_class = self.patterns.first_class(Threat::Three);
        let planes = self.classes[self.side()].iter();
        let cells = planes.map(|plane| Simd::PORTABLE.at_least(plane, first_class));
        cells.fold(CellSet::EMPTY, |all, cells| all | cells)
    }

    /// The potentials of the mover and of the opponent.
    pub(crate) fn potentials(&self) -> [i32; 2] {
        [0, 1].map(|i| self.potentials[self.side() ^ i])
    }

    /// The *weight* of a free cell: the potential of both sides' lines through it. That is what a
    /// stone there gains, for it doubles the mover's lines and ends the opponent's.
    pub(crate) fn weight(&self, cell: Cell) -> i32 {
        let mut weight = 0;
        for states in &self.states {
            for lane in &THROUGH[cell.index()] {
                let state = states[usize::from(lane.id)];
                let potential = |state: u16| self.patterns.by_state[usize::from(state)].potential;
                weight += i32::from(potential(state + lane.digit) - potential(state));
            }
        }
        weight
    }

    /// For the mover and for the opponent, whether the Erdős–Selfridge theorem proves that it cannot
    /// force a win: its potential is below 1/2 if it is to move, and below 1 if it is not.
    pub(crate) fn cannot_win(&self) -> [bool; 2] {
        let [ours, theirs] = self.potentials();
        [2 * ours < FULL_LINE, theirs < FULL_LINE]
    }

    /// The cells in the four lanes through `cell` that would win for `side` after its stone there.
    pub(crate) fn fives_after(&self, side: usize, cell: Cell) -> CellSet {
        let mut fives = CellSet::EMPTY;
        for lane in &THROUGH[cell.index()] {
            let state = self.states[side][usize::from(lane.id)] + lane.digit;
            let mut places = self.patterns.by_state[usize::from(state)].fives;
            while places != 0 {
                fives |= CellSet::of(lane.cells[places.trailing_zeros() as usize]);
                places &= places - 1;
            }
        }
        fives
    }

    /// Adds `step` to the cell's digit in the four lanes of one side.
    #[inline(always)]
    fn add_to_lanes(&mut self, simd: Simd, side: usize, cell: Cell, step: i16) {
        let patterns = &self.patterns.by_state[..STATES];
        let mut gain = 0;
        for (direction, lane) in THROUGH[cell.index()].iter().enumerate() {
            let state = &mut self.states[side][usize::from(lane.id)];
            gain -= i32::from(patterns[usize::from(*state)].potential);
            *state = state.wrapping_add(lane.digit.wrapping_mul(step as u16));
            let pattern = &patterns[usize::from(*state)];
            gain += i32::from(pattern.potential);
            scatter(
                simd,
                &mut self.classes[side][direction],
                pattern,
                lane,
                direction,
            );
        }
        self.potentials[side] += gain;
    }

    /// Reads the threats from the highest and the second highest class of each cell.
    #[inline(always)]
    fn find_threats(&mut self, simd: Simd) {
        let first_class = |threat| self.patterns.first_class(threat);
        let mut either = [0; Cell::SLOTS];
        for (threats, [a, b, c, d]) in self.threats.iter_mut().zip(&self.classes) {
            let (mut best, mut second) = ([0; Cell::SLOTS], [0; Cell::SLOTS]);
            for i in 0..Cell::SLOTS {
                let (straight, diagonal) = (a[i].max(b[i]), c[i].max(d[i]));
                best[i] = straight.max(diagonal);
                second[i] = (straight.min(diagonal)).max(a[i].min(b[i]).max(c[i].min(d[i])));
                either[i] |= best[i];
            }
            *threats = ThreatCells {
                fives: simd.at_least(&best, first_class(Threat::Five)),
                forks: simd.at_least(&best, first_class(Threat::OpenFour))
                    | simd.at_least(&second, first_class(Threat::Four)),
                fours: simd.at_least(&best, first_class(Threat::Four)),
                double_threes: simd.at_least(&second, first_class(Threat::Three)),
            };
        }
        self.live = simd.at_least(&either, 1);
    }
}

fn stone_key(side: usize, cell: Cell) -> u64 {
    scramble(side * Cell::SLOTS + cell.index())
}

/// A number that looks random, for Zobrist hashing.
fn scramble(seed: usize) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(GOLDEN_RATIO);
    let bits = mix(mix(mix(seed as u64 + 1)));
    bits ^ bits >> 29
}

//! The optimal strategy: a sorted list, a gap, and a count of thresholds.
//!
//! The numbers of a game are kept in increasing order, each with the rank named for it. A new number
//! falls into the gap between two of them, and must take one of the ranks between theirs. Which one
//! depends only on how many are free and on how far along the gap it lies: it gets the lowest, plus
//! one for each threshold that it has passed.
//!
//! Say that 0.2 has rank 2, 0.6 has rank 6, and 0.4 arrives. Ranks 3, 4 and 5 are free, and the
//! thresholds for three free ranks are 3/11 and 8/11. Halfway along the gap, 0.4 has passed one of
//! them, so it gets rank 3 + 1.
//!
//! ```text
//! 0.2          3/11        0.4         8/11          0.6
//!  |-- rank 3 --|-------- rank 4 -------|-- rank 5 --|
//! ```
//!
//! The module `derivation` works out the thresholds, and shows why nothing beats them.

use std::ops::Range;

use casino_harness::Strategy;

pub use crate::derivation::ILE_LICZB;
use crate::derivation::{Thresholds, BEST_THRESHOLDS};

/// A number, and the rank named for it.
#[derive(Clone, Copy, Debug)]
struct Placed {
    number: f64,
    rank: usize,
}

/// The ends of the interval count as placed, so that every number has a neighbour on both sides.
const BOTTOM: Placed = Placed {
    number: 0.0,
    rank: 0,
};
const TOP: Placed = Placed {
    number: 1.0,
    rank: ILE_LICZB + 1,
};

/// Where a new number has fallen among the placed ones.
#[derive(Clone, Debug)]
pub(crate) struct Gap {
    /// The ranks between those of its two neighbours. There is at least one.
    pub free: Range<usize>,
    /// How far along the gap it lies: 0 at the lower neighbour, 1 at the upper.
    pub position: f64,
    /// The upper neighbour's index in the list.
    above: usize,
}

/// The sorted list of one game's numbers.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    placed: [Placed; ILE_LICZB + 2],
    /// The index of `TOP`, which ends the list.
    last: usize,
}

impl Board {
    /// Nothing but the two ends. What the array holds beyond `last` does not matter.
    pub const EMPTY: Self = {
        let mut placed = [TOP; ILE_LICZB + 2];
        placed[0] = BOTTOM;
        Self { placed, last: 1 }
    };

    /// Forgets the game.
    pub fn clear(&mut self) {
        self.placed[1] = TOP;
        self.last = 1;
    }

    /// The gap into which `x` falls, unless no rank is free there and the game is lost.
    #[inline]
    pub fn gap(&self, x: f64) -> Option<Gap> {
        let drawn = &self.placed[1..self.last];
        let above = 1 + drawn.iter().filter(|placed| placed.number < x).count();
        let (low, high) = (self.placed[above - 1], self.placed[above]);

        let free = low.rank + 1..high.rank;
        if free.is_empty() {
            return None;
        }
        let position = (x - low.number) / (high.number - low.number);
        Some(Gap {
            free,
            position,
            above,
        })
    }

    /// Inserts `number`, which fell into `gap`, with one of the gap's free ranks.
    pub fn place(&mut self, number: f64, gap: &Gap, rank: usize) {
        self.placed
            .copy_within(gap.above..=self.last, gap.above + 1);
        self.placed[gap.above] = Placed { number, rank };
        self.last += 1;
    }
}

/// A way to choose among a gap's free ranks: a row of thresholds for each number of ranks.
#[derive(Debug)]
pub struct Rule(Thresholds);

/// The rule that no strategy beats.
pub static OPTIMAL: Rule = Rule::new(&BEST_THRESHOLDS);

impl Rule {
    /// The rule with these thresholds.
    pub(crate) const fn new(thresholds: &Thresholds) -> Self {
        Self(*thresholds)
    }

    /// The rank for the number that fell into `gap`.
    pub(crate) fn rank(&self, gap: &Gap) -> usize {
        // Every threshold passed leaves one more free rank below. A row is padded with 1.0,
        // which only an invalid number above 1 can pass. `min` gives that a free rank too.
        let n = gap.free.len();
        let passed = self.0[n].iter().filter(|&&t| t < gap.position).count();
        gap.free.start + passed.min(n - 1)
    }
}

/// The module that the assignment asks for. The thresholds are constants, so there is nothing for
/// an `inicjalizuj` to do. The calls may come in any order.
#[derive(Clone, Debug)]
pub struct Zga {
    rule: &'static Rule,
    board: Board,
    lost: bool,
}

impl Zga {
    /// A player of `rule`, at the start of a game.
    pub const fn new(rule: &'static Rule) -> Self {
        Self {
            rule,
            board: Board::EMPTY,
            lost: false,
        }
    }

    /// Starts a game.
    pub fn nowa_rozgrywka(&mut self) {
        self.board.clear();
        self.lost = false;
    }

    /// Names the rank of `x`: from 1 to 9 whatever `x` is, and 1 once the game is lost or over.
    #[inline]
    pub fn kolejna_liczba(&mut self, x: f64) -> i32 {
        if self.lost {
            return 1;
        }
        if let Some(gap) = self.board.gap(x) {
            let rank = self.rule.rank(&gap);
            self.board.place(x, &gap, rank);
            rank as i32
        } else {
            self.lost = true;
            1
        }
    }
}

impl Default for Zga {
    fn default() -> Self {
        Self::new(&OPTIMAL)
    }
}

impl Strategy for Zga {
    fn nowa_rozgrywka(&mut self) {
        Zga::nowa_rozgrywka(self);
    }

    #[inline]
    fn kolejna_liczba(&mut self, x: f64) -> i32 {
        Zga::kolejna_liczba(self, x)
    }
}

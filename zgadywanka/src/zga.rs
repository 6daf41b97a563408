//! The optimal strategy, and why nothing beats it.
//!
//! **Gaps are separate games.** The numbers placed so far cut (0, 1) into gaps, each with some
//! free ranks. To win, every gap must receive exactly as many numbers as it has free ranks. Given
//! that, the numbers in a gap are uniform in it and independent of all others, so a gap with `n`
//! free ranks is the whole game in small. Let `P(n)` be the best chance of winning it; `P(0) = 1`.
//!
//! **One choice decides a gap.** Its first number arrives at relative position `t`, and we leave
//! `k` of the free ranks below it. We win if exactly `k` of the other `n - 1` numbers fall below
//! it and we then win both new gaps, which at best has the chance
//!
//! ```text
//! C(n-1, k) · t^k · (1-t)^(n-1-k) · P(k) · P(n-1-k)
//! ```
//!
//! Nothing else depends on the choice. So, by induction on `n`, taking the largest of these terms
//! is optimal, and `P(n)` is the integral of that largest term over `t`.
//!
//! **The choice is a matter of thresholds.** The ratio of two neighbouring terms is a constant
//! times `t / (1-t)`, so `k` overtakes `k - 1` at a single point, and these points increase with
//! `k`. For three free ranks they are 3/11 and 8/11, not the thirds that one might guess:
//!
//! ```text
//! 0           3/11                   8/11           1
//! |-- lowest ---|------- middle -------|-- highest --|
//! ```
//!
//! The compiler works all this out, and finds `P(9) = 0.033375…`. What is left for a call is to
//! find the gap and to look `t` up.

use std::ops::Range;

/// How many numbers a game draws.
pub const ILE_LICZB: usize = 9;

/// `P(0)` to `P(9)`.
pub const BEST_CHANCES: [f64; ILE_LICZB + 1] = {
    let mut p = [0.0; ILE_LICZB + 1];
    derive(&mut p);
    p
};

/// Sets every `p[n]` to `P(n)`, as far as the slice goes.
///
/// The only limit is the range of `f64`, which lasts to `n = 1000`, where `P(n)` is near 1e-240.
pub const fn derive(p: &mut [f64]) {
    let mut n = 0;
    while n < p.len() {
        p[n] = if n == 0 { 1.0 } else { 0.0 };
        let mut k = 0;
        while k < n {
            p[n] += chance_over(threshold(p, n, k)..threshold(p, n, k + 1), p, n, k);
            k += 1;
        }
        n += 1;
    }
}

/// The position from which it is best to leave at least `k` of `n` free ranks below, given `P` of
/// all smaller gaps in `p`. It is 0 for `k = 0`, and 1 for `k = n`.
pub const fn threshold(p: &[f64], n: usize, k: usize) -> f64 {
    if k == 0 || k == n {
        return k as f64 / n as f64;
    }
    let one_fewer = k as f64 * p[k - 1] * p[n - k];
    let that_many = (n - k) as f64 * p[k] * p[n - 1 - k];
    one_fewer / (one_fewer + that_many)
}

/// The integral of the term for `k` over the positions `t`: the chance that a gap's first number
/// falls there, and that leaving `k` of the `n` free ranks below it wins.
pub const fn chance_over(t: Range<f64>, p: &[f64], n: usize, k: usize) -> f64 {
    // Up to the factor n, the term's polynomial is the density of the (k+1)-th smallest number.
    let fits = (more_than(k, n, t.end) - more_than(k, n, t.start)) / n as f64;
    fits * p[k] * p[n - 1 - k]
}

/// The chance that more than `k` of `n` uniform numbers lie below `t`, by Horner's rule in `1-t`.
const fn more_than(k: usize, n: usize, t: f64) -> f64 {
    let mut sum = 0.0;
    let mut term = 1.0; // C(n, j) · t^j
    let mut j = 1;
    while j <= n {
        term *= t * (n + 1 - j) as f64 / j as f64;
        if j > k {
            sum = sum * (1.0 - t) + term;
        }
        j += 1;
    }
    sum
}

/// Entry `[n][k]` is the position beyond which more than `k` of `n` free ranks are left below.
/// Where there is no such position, it is infinite.
pub type Thresholds = [[f64; ILE_LICZB]; ILE_LICZB + 1];

/// The thresholds of the optimal strategy.
pub const BEST_THRESHOLDS: Thresholds = {
    let mut thresholds = [[f64::INFINITY; ILE_LICZB]; ILE_LICZB + 1];
    let mut n = 0;
    while n <= ILE_LICZB {
        let mut k = 1;
        while k < n {
            thresholds[n][k - 1] = threshold(&BEST_CHANCES, n, k);
            k += 1;
        }
        n += 1;
    }
    thresholds
};

/// The length of every table that a call reads. An index is a hexadecimal digit, so it always fits.
const HEX: usize = 16;

/// Thresholds laid out so that one comparison does the work of eight.
///
/// For each count of free ranks, the gap is cut into equal cells, too narrow for two thresholds.
#[derive(Debug)]
pub struct Rule([[Cell; HEX]; HEX]);

#[derive(Clone, Copy, Debug)]
struct Cell {
    /// How many thresholds lie before the cell.
    passed: usize,
    /// The [`key`] of the first that does not, or one that nothing exceeds.
    next: u64,
}

impl Cell {
    /// No threshold before it and none ahead.
    const FIRST_RANK: Self = Self {
        passed: 0,
        next: u64::MAX,
    };
}

/// Positive floats are ordered like their bits, which are quicker to compare.
const fn key(x: f64) -> u64 {
    x.to_bits()
}

/// The rule that no strategy beats.
pub static OPTIMAL: Rule = Rule::new(&BEST_THRESHOLDS);

impl Rule {
    /// A position belongs to the cell of the nearest fifteenth.
    const FIFTEENTHS: f64 = (HEX - 1) as f64;

    /// Lays out `thresholds`, which must be more than a fifteenth apart.
    pub const fn new(thresholds: &Thresholds) -> Self {
        let mut cells = [[Cell::FIRST_RANK; HEX]; HEX];
        let mut index = 0;
        while index < thresholds.len() * HEX {
            let (n, digit) = (index / HEX, index % HEX);
            let cell = &mut cells[n][digit];
            while cell.passed + 1 < n && Self::cell_of(thresholds[n][cell.passed]) < digit {
                cell.passed += 1;
            }
            if cell.passed + 1 < n {
                cell.next = key(thresholds[n][cell.passed]);
            }
            index += 1;
        }
        Self(cells)
    }

    /// The rank for the number that fell into `gap`.
    #[inline]
    pub fn rank(&self, gap: &Gap) -> usize {
        let Cell { passed, next } = self.0[gap.free.len() % HEX][Self::cell_of(gap.position)];
        gap.free.start + passed + usize::from(key(gap.position) > next)
    }

    /// Adding 2^52 rounds a float to a whole number, and leaves that number in its last bits.
    #[inline]
    const fn cell_of(position: f64) -> usize {
        (position * Self::FIFTEENTHS + (1_u64 << 52) as f64).to_bits() as usize % HEX
    }
}

/// Where a new number has fallen among the placed ones.
#[derive(Clone, Debug)]
pub struct Gap {
    /// The ranks between those of its two neighbours. There is at least one.
    pub free: Range<usize>,
    /// From 0 at the lower neighbour to 1 at the upper.
    position: f64,
    /// How many placed numbers are smaller.
    smaller: usize,
}

/// The numbers of one game, with the ranks named for them.
///
/// Random numbers make every search and every shift a branch that the processor guesses wrong. So
/// the numbers stay where they arrive, and their order is kept in the digits of one integer:
///
/// ```text
/// slot      0    1    2    …  E    F
/// number    0.7  0.2  0.4     0.0  1.0       order = 0xF021E
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    numbers: [f64; HEX],
    ranks: [usize; HEX],
    count: usize,
    /// The slots in use, a hexadecimal digit each, that of the smallest number last.
    order: u64,
}

impl Board {
    /// Nothing but the ends of the interval, which stand in for ranks 0 and 10.
    pub const EMPTY: Self = {
        let (mut numbers, mut ranks) = ([0.0; HEX], [0; HEX]);
        (numbers[0xF], ranks[0xF]) = (1.0, ILE_LICZB + 1);
        Self {
            numbers,
            ranks,
            count: 0,
            order: 0xFE,
        }
    };

    /// Forgets the game.
    #[inline]
    pub fn clear(&mut self) {
        (self.count, self.order) = (Self::EMPTY.count, Self::EMPTY.order);
    }

    /// The gap into which `x` falls, unless no rank is free there and the game is lost.
    #[inline]
    pub fn gap(&self, x: f64) -> Option<Gap> {
        // A fixed bound lets the compiler unroll this. With a ninth number placed, no gap is free.
        let smaller = (0..ILE_LICZB - 1)
            .take_while(|&slot| slot != self.count)
            .filter(|&slot| key(self.numbers[slot]) < key(x))
            .count();

        let neighbours = (self.order >> (4 * smaller)) as usize;
        let (low, high) = (neighbours % HEX, neighbours / HEX % HEX);
        let free = self.ranks[low] + 1..self.ranks[high];
        (!free.is_empty()).then(|| Gap {
            free,
            position: (x - self.numbers[low]) / (self.numbers[high] - self.numbers[low]),
            smaller,
        })
    }

    /// Places `number`, which fell into `gap`, at one of the gap's free ranks.
    #[inline]
    pub fn place(&mut self, number: f64, gap: &Gap, rank: usize) {
        let bits_kept = 4 * (gap.smaller + 1);
        let larger = self.order >> bits_kept;
        self.order ^= (larger ^ (larger << 4 | self.count as u64)) << bits_kept;
        self.numbers[self.count % HEX] = number;
        self.ranks[self.count % HEX] = rank;
        self.count += 1;
    }
}

/// The module that the assignment asks for. It needs no initialising, and its calls may come in
/// any order.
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
    #[inline]
    pub fn nowa_rozgrywka(&mut self) {
        self.board.clear();
        self.lost = false;
    }

    /// Names the rank of `x`: from 1 to 9 whatever `x` is, and 1 once the game is lost or over.
    #[inline]
    pub fn kolejna_liczba(&mut self, x: f64) -> i32 {
        if !self.lost {
            if let Some(gap) = self.board.gap(x) {
                let rank = self.rule.rank(&gap);
                self.board.place(x, &gap, rank);
                return rank as i32;
            }
            self.lost = true;
        }
        1
    }
}

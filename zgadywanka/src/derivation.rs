//! Where the thresholds come from, and why no strategy beats them.
//!
//! **Gaps are separate games.** The numbers placed so far cut (0, 1) into gaps. The ranks between
//! those of a gap's two ends are its free ranks. To win, every gap must receive exactly as many
//! numbers as it has free ranks. If it does, those numbers are uniform in the gap and independent
//! of all others. So a gap with `n` free ranks is a smaller copy of the game, with `n` numbers.
//! Let `P(n)` be the best chance of winning it, with `P(0) = 1`.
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
//! The terms for `k - 1` and `k` are equal at `t = a / (a + b)`, where `a = k · P(k-1) · P(n-k)`
//! and `b = (n-k) · P(k) · P(n-1-k)`. Working upwards from `n = 1` gives `P(9) = 0.033375…`.

/// How many numbers a game draws.
pub const ILE_LICZB: usize = 9;

/// Row `n` holds the `n - 1` thresholds for `n` free ranks in increasing order, padded with 1.0.
pub type Thresholds = [[f64; ILE_LICZB - 1]; ILE_LICZB + 1];

// The compiler does the calculation. A `const fn` may not use `for`, so the loops use `while`.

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
            p[n] += chance_over(threshold(p, n, k), threshold(p, n, k + 1), p, n, k);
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
    let a = k as f64 * p[k - 1] * p[n - k];
    let b = (n - k) as f64 * p[k] * p[n - 1 - k];
    a / (a + b)
}

/// The integral of the term for `k` between two positions: the chance that a gap's first number
/// falls there, and that leaving `k` of the `n` free ranks below it wins.
pub(crate) const fn chance_over(from: f64, to: f64, p: &[f64], n: usize, k: usize) -> f64 {
    // Up to the factor n, the term's polynomial is the density of the (k+1)-th smallest number.
    let fits = (more_than(k, n, to) - more_than(k, n, from)) / n as f64;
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

/// The thresholds of the optimal strategy.
pub const BEST_THRESHOLDS: Thresholds = {
    let mut thresholds = [[1.0; ILE_LICZB - 1]; ILE_LICZB + 1];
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

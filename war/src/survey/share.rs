//! A share of the games, and how far the true chance may lie from it.
//!
//! The interval is Wilson's. Unlike "share ± two standard errors" it stays honest for events as
//! rare as a draw, and for those never seen at all.

use std::fmt;

/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;

/// So many games out of so many.
#[derive(Clone, Copy)]
pub struct Share {
    pub count: u64,
    pub of: u64,
}

impl Share {
    /// There is none among no games.
    pub fn fraction(self) -> Option<f64> {
        (self.of > 0).then(|| self.count as f64 / self.of as f64)
    }

    /// The ends of the 95% interval.
    pub fn interval(self) -> Option<[f64; 2]> {
        let (count, of) = (self.count as f64, self.of as f64);
        let middle = count + Z * Z / 2.0;
        let reach = Z * (count * (1.0 - self.fraction()?) + Z * Z / 4.0).sqrt();
        Some([middle - reach, middle + reach].map(|end| (end / (of + Z * Z)).clamp(0.0, 1.0)))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(fraction), Some([low, high])) = (self.fraction(), self.interval()) else {
            return write!(f, "{:>9}", "-");
        };
        let [fraction, low, high] = [fraction, low, high].map(|share| 100.0 * share);
        write!(f, "{fraction:8.4}%  {low:8.4}% to {high:8.4}%")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At each end p of Wilson's interval, the share seen is exactly Z standard errors from p.
    #[test]
    fn the_ends_are_the_chances_that_barely_explain_the_count() {
        for (count, of) in [(1, 2), (81, 263), (659, 5_000_000)] {
            let share = Share { count, of };
            for end in share.interval().unwrap() {
                let standard_error = (end * (1.0 - end) / of as f64).sqrt();
                let distance = (share.fraction().unwrap() - end).abs();
                assert!((distance / standard_error - 1.96).abs() < 1e-3);
            }
        }
    }

    #[test]
    fn what_was_never_seen_is_not_called_impossible() {
        assert_eq!(
            Share { count: 0, of: 20 }.to_string(),
            "  0.0000%    0.0000% to  16.1125%"
        );
        assert_eq!(Share { count: 0, of: 0 }.interval(), None);
    }
}

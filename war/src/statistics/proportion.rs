//! A proportion of the games, with a 95% confidence interval for the true probability.
//!
//! The interval is the Wilson score interval: all probabilities p from which the observed fraction
//! is at most [`Z`] standard errors away. The simpler "fraction ± two standard errors" fails for
//! rare events such as a draw. For 0 draws in 20 games it gives 0% to 0%, and Wilson's 0% to 16%.

use std::fmt;

/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;

/// `count` games out of `total`.
#[derive(Clone, Copy)]
pub struct Proportion {
    pub count: u64,
    pub total: u64,
}

impl Proportion {
    /// `None` if `total` is 0.
    pub fn fraction(self) -> Option<f64> {
        (self.total > 0).then(|| self.count as f64 / self.total as f64)
    }

    /// The ends of the 95% interval.
    pub fn interval(self) -> Option<[f64; 2]> {
        let (count, total) = (self.count as f64, self.total as f64);
        let middle = count + Z * Z / 2.0;
        let half_width = Z * (count * (1.0 - self.fraction()?) + Z * Z / 4.0).sqrt();
        Some(
            [middle - half_width, middle + half_width]
                .map(|end| (end / (total + Z * Z)).clamp(0.0, 1.0)),
        )
    }
}

impl fmt::Display for Proportion {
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
    fn the_interval_meets_its_definition() {
        for (count, total) in [(1, 2), (81, 263), (659, 5_000_000)] {
            let share = Proportion { count, total };
            for end in share.interval().unwrap() {
                let standard_error = (end * (1.0 - end) / total as f64).sqrt();
                let distance = (share.fraction().unwrap() - end).abs();
                assert!((distance / standard_error - 1.96).abs() < 1e-3);
            }
        }
    }

    #[test]
    fn what_was_never_seen_is_not_called_impossible() {
        assert_eq!(
            Proportion {
                count: 0,
                total: 20
            }
            .to_string(),
            "  0.0000%    0.0000% to  16.1125%"
        );
        assert_eq!(Proportion { count: 0, total: 0 }.interval(), None);
    }
}

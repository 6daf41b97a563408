//! Finds the position at which a player changes from one free rank to the next.
//!
//! If the player follows a threshold exactly, it lies between the highest position that got a lower
//! answer and the lowest that got a higher one. But one stray answer spoils those two extremes. A
//! player that rounds `x` to thousandths, for example, answers almost at random in a gap of width
//! 0.001, although that costs next to nothing.
//!
//! So the answers are also counted in a histogram of positions. The *best fit* is the threshold that
//! misclassifies the fewest of them (a decision stump). The losses between the best fit and the
//! optimal threshold come from a misplaced threshold. All others come from *scatter*: from answers
//! that follow no threshold.

use super::loss::Loss;

/// A switch with less [`Switch::blur`] than this counts as a single point.
pub const SHARP: f64 = 0.001;

/// A threshold that misclassifies a larger share of the answers does not describe the player.
const MAX_MISFITS: f64 = 0.05;

const BINS: usize = 1000;

/// Where in the gap a player changes from the lower answers to the higher.
#[derive(Clone, Copy)]
pub struct Switch {
    /// The highest position that got a lower answer.
    pub last_lower: f64,
    /// The lowest position that got a higher answer.
    pub first_higher: f64,
}

impl Switch {
    pub fn middle(self) -> f64 {
        self.last_lower.midpoint(self.first_higher)
    }

    /// The width of the part of the gap that gets both answers. It is negative for a true threshold.
    pub fn blur(self) -> f64 {
        self.last_lower - self.first_higher
    }

    /// Whether the switch is at `position`, give or take `tolerance`.
    pub fn fits(self, position: f64, tolerance: f64) -> bool {
        (self.last_lower - position).max(position - self.first_higher) <= tolerance
    }

    /// Whether only one of the two answers has been given.
    pub fn is_one_sided(self) -> bool {
        self.last_lower == 0.0 || self.first_higher == 1.0
    }
}

/// The answers on both sides of one threshold.
pub struct Histogram {
    pub extremes: Switch,
    pub loss: Loss,
    bins: Vec<Bin>,
}

#[derive(Clone, Copy, Default)]
struct Bin {
    lower: u64,
    higher: u64,
    lost_wins: f64,
}

/// The threshold that describes the answers best.
pub struct Fit {
    /// `None` if even this one describes them badly.
    pub switch: Option<Switch>,
    /// The share of the answers that are on the wrong side of it.
    pub misfits: f64,
    /// The part of the lost wins that it does not explain.
    pub scatter: f64,
}

impl Histogram {
    pub fn new() -> Self {
        Self {
            extremes: Switch {
                last_lower: 0.0,
                first_higher: 1.0,
            },
            loss: Loss::default(),
            bins: vec![Bin::default(); BINS],
        }
    }

    pub fn record(&mut self, position: f64, is_higher: bool) {
        let bin = &mut self.bins[bin_of(position)];
        if is_higher {
            bin.higher += 1;
            self.extremes.first_higher = self.extremes.first_higher.min(position);
        } else {
            bin.lower += 1;
            self.extremes.last_lower = self.extremes.last_lower.max(position);
        }
    }

    /// Adds the loss of an answer that was on the wrong side of the optimal threshold.
    pub fn add_loss(&mut self, position: f64, loss: Loss) {
        self.bins[bin_of(position)].lost_wins += loss.wins;
        self.loss.add(loss);
    }

    /// The best fit, for the threshold that should be at `optimal`.
    pub fn fit(&self, optimal: f64) -> Fit {
        if self.extremes.blur() <= SHARP {
            return Fit {
                switch: Some(self.extremes),
                misfits: 0.0,
                scatter: 0.0,
            };
        }
        let misfits = self.misfits_by_bin();
        let fewest = misfits.iter().copied().min().unwrap_or(0);
        let answers: u64 = self.bins.iter().map(|bin| bin.lower + bin.higher).sum();
        let share = fewest as f64 / answers as f64;
        if share > MAX_MISFITS {
            return Fit {
                switch: None,
                misfits: share,
                scatter: self.loss.wins,
            };
        }

        // Several bins may fit equally well, and the switch is anywhere among them.
        let first = misfits.iter().position(|&it| it == fewest).unwrap_or(0);
        let last = misfits.iter().rposition(|&it| it == fewest).unwrap_or(0);
        let between = first.min(bin_of(optimal))..=last.max(bin_of(optimal));
        let explained: f64 = self.bins[between].iter().map(|bin| bin.lost_wins).sum();
        Fit {
            switch: Some(Switch {
                last_lower: first as f64 / BINS as f64,
                first_higher: (last + 1) as f64 / BINS as f64,
            }),
            misfits: share,
            scatter: self.loss.wins - explained,
        }
    }

    /// For a threshold in each bin: the higher answers below that bin, plus the lower ones above it.
    fn misfits_by_bin(&self) -> Vec<u64> {
        let mut higher_below = 0;
        let mut lower_above: u64 = self.bins.iter().map(|bin| bin.lower).sum();
        let mut misfits = Vec::with_capacity(BINS);
        for bin in &self.bins {
            lower_above -= bin.lower;
            misfits.push(higher_below + lower_above);
            higher_below += bin.higher;
        }
        misfits
    }
}

fn bin_of(position: f64) -> usize {
    ((position * BINS as f64) as usize).min(BINS - 1)
}

//! What the pairs of games say about strength.
//!
//! A pair gives A a score of 0, ¼, ½, ¾ or 1. The mean of many pairs is close to normal, which
//! gives both the interval and the likelihood ratio of the sequential test. Chess programmers know
//! the five counts as the pentanomial model, and the test as the SPRT (Wald, "Sequential Tests of
//! Statistical Hypotheses", 1945).
//!
//! A game that is played again is no new evidence. So the counts give the mean and the variance, but
//! the size of the sample is at most half of the number of distinct games.

use serde::Serialize;

/// 95% of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.959_964;
/// The chance of each wrong verdict that the sequential test accepts.
const ERROR_RATE: f64 = 0.05;

/// How many pairs gave A 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pairs(pub [u64; 5]);

/// Pairs, and how many of them can be taken as independent.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pairs: Pairs,
    pub size: u64,
}

impl Pairs {
    pub fn count(&self) -> u64 {
        self.0.iter().sum()
    }

    /// These pairs as a sample, given how many distinct games they hold.
    pub fn sample(self, distinct_games: u64) -> Sample {
        let size = self.count().min(distinct_games / 2);
        Sample { pairs: self, size }
    }
}

impl Sample {
    /// The mean and the variance of a pair's score, with `prior` added to each of the counts.
    fn moments(&self, prior: f64) -> (f64, f64) {
        let total = self.size as f64 + 5.0 * prior;
        let weight = self.size as f64 / self.pairs.count().max(1) as f64;
        let expect = |value: &dyn Fn(f64) -> f64| {
            let term = |i: usize| {
                (self.pairs.0[i] as f64 * weight + prior) / total * value(i as f64 / 4.0)
            };
            (0..5).map(term).sum::<f64>()
        };
        let mean = expect(&|score| score);
        (mean, expect(&|score| (score - mean).powi(2)))
    }

    /// The 95% interval of A's expected score.
    pub fn interval(&self) -> [f64; 2] {
        if self.size == 0 {
            return [0.0, 1.0];
        }
        let count = self.size as f64;
        let (mean, variance) = self.moments(0.0);
        if self.pairs.0.contains(&self.pairs.count()) {
            // All pairs ended alike, so the variance is 0. Use the exact binomial bound instead:
            // `unseen` is the largest share of other results that would stay unseen 2.5% of the time.
            let unseen = 1.0 - 0.025_f64.powf(1.0 / count);
            return [mean - unseen * mean, mean + unseen * (1.0 - mean)];
        }
        let radius = Z_95 * (variance / (count - 1.0)).sqrt();
        [(mean - radius).max(0.0), (mean + radius).min(1.0)]
    }
}

/// The difference in Elo at which this score is expected. It is infinite at 0 and 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test between two values of A's advantage.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sprt {
    /// The advantage in Elo under the null hypothesis, H0.
    pub elo0: f64,
    /// The advantage under the alternative, H1.
    pub elo1: f64,
}

/// Where a sequential test stands.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SprtState {
    #[serde(flatten)]
    pub test: Sprt,
    /// The logarithm of the likelihood ratio.
    pub llr: f64,
    /// The test ends when the ratio is this far from zero.
    pub bound: f64,
    pub accepted: Option<Hypothesis>,
}

/// The advantage is `elo0`, or it is `elo1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    H0,
    H1,
}

impl Sprt {
    /// For normal samples with variance v and mean m, each sample adds (s1 − s0)(m − (s0 + s1)/2)/v
    /// to the log-likelihood ratio, where s0 and s1 are the scores expected under H0 and H1.
    pub(super) fn judge(self, sample: Sample) -> SprtState {
        // Without a prior, the first few pairs could show no variance and decide the test alone.
        let (mean, variance) = sample.moments(0.5);
        let score0 = expected_score(self.elo0);
        let score1 = expected_score(self.elo1);
        let per_pair = (score1 - score0) * (mean - (score0 + score1) / 2.0) / variance;
        let llr = sample.size as f64 * per_pair;
        let bound = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        let favoured = if llr > 0.0 {
            Hypothesis::H1
        } else {
            Hypothesis::H0
        };
        let accepted = (llr.abs() >= bound).then_some(favoured);
        SprtState {
            test: self,
            llr,
            bound,
            accepted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    /// Plays a pair between players `advantage` Elo apart, who draw half of their games.
    fn add_pair(pairs: &mut Pairs, advantage: f64, rng: &mut ChaCha8Rng) {
        let chance = expected_score(advantage);
        pairs.0[(0..4).filter(|_| rng.random_bool(chance)).count()] += 1;
    }

    fn distinct(pairs: Pairs) -> Sample {
        pairs.sample(2 * pairs.count())
    }

    #[test]
    fn repeats_add_no_confidence() {
        let once = distinct(Pairs([0, 1, 2, 5, 0]));
        let repeated = Pairs([0, 8, 16, 40, 0]);
        assert_eq!(repeated.sample(16).interval(), once.interval());
        let test = Sprt {
            elo0: 0.0,
            elo1: 10.0,
        };
        assert_eq!(test.judge(repeated.sample(16)).llr, test.judge(once).llr);
    }

    #[test]
    fn elo_follows_the_logistic_curve() {
        assert_eq!(elo(0.5), 0.0);
        assert!((elo(0.75) - 190.85).abs() < 0.01);
        assert_eq!((elo(0.0), elo(1.0)), (f64::NEG_INFINITY, f64::INFINITY));
    }

    #[test]
    fn the_interval_matches_a_worked_example() {
        // The mean is 0.55, and the squared deviations add up to 3.5.
        let [low, high] = distinct(Pairs([0, 20, 40, 40, 0])).interval();
        let radius = 1.96 * (3.5_f64 / 99.0 / 100.0).sqrt();
        assert!((low - (0.55 - radius)).abs() < 1e-5 && (high - (0.55 + radius)).abs() < 1e-5);
    }

    #[test]
    fn equal_pairs_do_not_give_certainty() {
        let [low, high] = distinct(Pairs([0, 0, 0, 0, 5])).interval();
        assert!((low - 0.478).abs() < 1e-3 && high == 1.0);
        assert_eq!(distinct(Pairs::default()).interval(), [0.0, 1.0]);
    }

    #[test]
    fn the_interval_holds_the_truth_19_times_in_20() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let holds = |_: &u32| {
            let mut pairs = Pairs::default();
            (0..100).for_each(|_| add_pair(&mut pairs, 40.0, &mut rng));
            let [low, high] = distinct(pairs).interval();
            (low..high).contains(&expected_score(40.0))
        };
        let held = (0..2000).filter(holds).count();
        assert!((1865..1935).contains(&held), "{held}");
    }

    #[test]
    fn the_sequential_test_errs_at_most_about_once_in_20() {
        let test = Sprt {
            elo0: 0.0,
            elo1: 40.0,
        };
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for (advantage, truth) in [(test.elo0, Hypothesis::H0), (test.elo1, Hypothesis::H1)] {
            let errs = |_: &u32| {
                let mut pairs = Pairs::default();
                while test.judge(distinct(pairs)).accepted.is_none() {
                    add_pair(&mut pairs, advantage, &mut rng);
                }
                test.judge(distinct(pairs)).accepted != Some(truth)
            };
            let errors = (0..1000).filter(errs).count();
            assert!((20..70).contains(&errors), "{errors}");
        }
    }
}

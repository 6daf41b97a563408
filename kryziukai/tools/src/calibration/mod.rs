//! Fits the planner's [`Calibration`] to real proofs. The same seed gives the same file.
//!
//! The method is least squares on the logarithms, since a guess errs by a factor. For a given
//! `quiet_expectation`, the logarithm of a sample's error should be
//!
//! ```text
//! a constant + exponent × ln (the factor with an exponent of 1)
//! ```
//!
//! That is a straight line, which simple linear regression finds. Every whole number up to 200 is
//! tried as the `quiet_expectation`, and the best line is kept.
//!
//! The `usual_error` is the arithmetic mean of the errors that remain, because the book's builder
//! compares it with sums of nodes. For errors of 1 and 9 it is 5, where the line would give 3.

mod sample;

use kryziukai_prove::plan::Calibration;
use rayon::prelude::*;
use sample::Sample;
use std::path::PathBuf;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The Rust file to write
    output: PathBuf,
    /// The number of positions to solve
    #[arg(long, default_value_t = 300, value_parser = count::within(1..=u32::MAX))]
    samples: u32,
    /// The seed of all random choices
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// The calibration that leaves the least error.
fn fit(samples: &[Sample]) -> Calibration {
    let lines = (1..=200u8).map(|quiet| regression(samples, quiet.into()));
    let best = lines.min_by(|&a, &b| deviation(samples, a).total_cmp(&deviation(samples, b)));
    best.expect("there are lines")
}

/// The best line for one `quiet_expectation`. It is rounded, since systems differ in the last bit
/// of a logarithm.
fn regression(samples: &[Sample], quiet_expectation: f32) -> Calibration {
    let mut line = Calibration {
        usual_error: 1.0,
        quiet_expectation,
        exponent: 1.0,
    };
    let x = |sample: &Sample| line.factor(sample.expectation).ln();
    let y = |sample: &Sample| sample.error.ln();
    let slope = covariance(samples, x, y) / covariance(samples, x, x).max(f32::MIN_POSITIVE);
    let rounded = |value: f32| (value * 100.0).round() / 100.0;
    line.exponent = rounded(slope);
    line.usual_error = rounded(mean(samples, |sample| remaining_error(sample, line)));
    line
}

fn remaining_error(sample: &Sample, calibration: Calibration) -> f32 {
    sample.error / calibration.factor(sample.expectation)
}

/// The factor by which the remaining errors vary: their geometric standard deviation.
fn deviation(samples: &[Sample], calibration: Calibration) -> f32 {
    let logarithm = |sample: &Sample| remaining_error(sample, calibration).ln();
    covariance(samples, logarithm, logarithm).sqrt().exp()
}

fn covariance(samples: &[Sample], x: impl Fn(&Sample) -> f32, y: impl Fn(&Sample) -> f32) -> f32 {
    let mean_x = mean(samples, &x);
    let mean_y = mean(samples, &y);
    mean(samples, |s| (x(s) - mean_x) * (y(s) - mean_y))
}

fn mean(samples: &[Sample], value: impl Fn(&Sample) -> f32) -> f32 {
    samples.iter().map(value).sum::<f32>() / samples.len() as f32
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let seed = |number| u64::from(options.seed) << 32 | u64::from(number);
    let seeds = (0..options.samples).into_par_iter().map(seed);
    let samples: Vec<Sample> = seeds.map(Sample::random).collect();
    let calibration = fit(&samples);
    let without_engine = regression(&samples, f32::INFINITY);
    let [with, without] = [calibration, without_engine].map(|line| deviation(&samples, line));
    println!("A guess errs by a factor of {with:.2}, and of {without:.2} without the engine.");
    let source = format!("// Written by `make guide`.\n{calibration:#?}\n");
    safe_output::save(&options.output, source.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_line_that_made_the_samples() {
        let line = Calibration {
            usual_error: 3.0,
            quiet_expectation: 20.0,
            exponent: 1.25,
        };
        // The two errors have a mean of 1, and each is a factor of 2 from their geometric mean.
        let two_samples = |expectation| {
            [1.6, 0.4].map(|noise| Sample {
                expectation,
                error: noise * line.usual_error * line.factor(expectation),
            })
        };
        let samples: Vec<Sample> = (-50..300).step_by(7).flat_map(two_samples).collect();
        assert_eq!(fit(&samples), line);
        assert!((deviation(&samples, line) - 2.0).abs() < 0.001);
    }

    #[test]
    fn the_seed_decides_a_sample() {
        let sample = Sample::random(1);
        assert_eq!(Sample::random(1), sample);
        assert_ne!(Sample::random(2), sample);
    }
}

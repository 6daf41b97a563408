//! Fits the planner's [`Calibration`] to real proofs. The same seed gives the same file.
//!
//! The method is least squares on the logarithms, since a guess errs by a factor. For a given
//! `quiet_expectation`, the logarithm of a sample's error should be
//!
//! ```text
//! ln usual_error + exponent × ln (the factor with an exponent of 1)
//! ```
//!
//! That is a straight line, which simple linear regression finds. Every whole number up to 200 is
//! tried as the `quiet_expectation`, and the best line is kept.

mod sample;

use clap::Parser;
use kryziukai_prove::plan::Calibration;
use rayon::prelude::*;
use sample::Sample;
use std::path::PathBuf;

/// Fit the planner's guesses to real proofs
#[derive(Debug, Parser)]
struct Fitting {
    /// The Rust file to write
    output: PathBuf,
    /// The number of positions to solve
    #[arg(long, default_value_t = 300)]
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
    let line = |usual_error, exponent| Calibration {
        usual_error,
        quiet_expectation,
        exponent,
    };
    let x = |sample: &Sample| line(1.0, 1.0).factor(sample.expectation).ln();
    let y = |sample: &Sample| sample.error.ln();
    let (mean_x, mean_y) = (mean(samples, x), mean(samples, y));
    let covariance = mean(samples, |sample| {
        (x(sample) - mean_x) * (y(sample) - mean_y)
    });
    let variance = mean(samples, |sample| (x(sample) - mean_x).powi(2));
    let slope = covariance / variance.max(f32::MIN_POSITIVE);
    let rounded = |value: f32| (value * 100.0).round() / 100.0;
    line(rounded((mean_y - slope * mean_x).exp()), rounded(slope))
}

/// The factor by which the calibrated guesses still err: the root mean square, in logarithms.
fn deviation(samples: &[Sample], calibration: Calibration) -> f32 {
    let expected = |s: &Sample| calibration.usual_error * calibration.factor(s.expectation);
    let square = |sample: &Sample| (sample.error / expected(sample)).ln().powi(2);
    mean(samples, square).sqrt().exp()
}

fn mean(samples: &[Sample], value: impl Fn(&Sample) -> f32) -> f32 {
    samples.iter().map(value).sum::<f32>() / samples.len() as f32
}

fn main() -> anyhow::Result<()> {
    let fitting = Fitting::parse();
    let seed = |number| u64::from(fitting.seed) << 32 | u64::from(number);
    let seeds = (0..fitting.samples).into_par_iter().map(seed);
    let samples: Vec<Sample> = seeds.map(Sample::random).collect();
    let (calibration, without_engine) = (fit(&samples), regression(&samples, f32::INFINITY));
    let [with, without] = [calibration, without_engine].map(|line| deviation(&samples, line));
    println!("A guess errs by a factor of {with:.2}, and of {without:.2} without the engine.");
    let source = format!("// Written by `make guide`.\n{calibration:#?}\n");
    safe_output::save(&fitting.output, source.as_bytes())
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
        // One sample is twice too high, and one twice too low.
        let two_samples = |expectation| {
            [2.0, 0.5].map(|noise| Sample {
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

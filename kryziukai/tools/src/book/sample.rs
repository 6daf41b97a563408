//! Runs the jobs in a random order, so that those that are done tell what the others will cost.
//!
//! This is priority sampling (Duffield, Lund and Thorup, "Priority Sampling for Estimation of
//! Arbitrary Subset Sums", 2007). A job's *priority* is its weight divided by a random number between
//! 0 and 1, and the jobs run by falling priority. Let τ be the priority of the first job that is not
//! done. The jobs before it are then a random sample, in which one of weight w has the probability
//! w / τ, or 1 if that is less. So it stands for τ / w - 1 jobs outside the sample.
//!
//! The weight is the square root of the guessed size. A larger job tells more about the total, but
//! also takes longer, and that weight gives the least error for the time (Neyman's allocation).
//!
//! The projection is a ratio estimate. Suppose that the sample has a job guessed at 1 million nodes
//! that took 30 million and stands for 9 others, and one guessed at 4 million that took 40 million
//! and stands for 4. The jobs that are left should then take (9 × 30 + 4 × 40) / (9 × 1 + 4 × 4) = 17.2
//! times their guesses.

use kryziukai_prove::split::Part;
use kryziukai_prove::verify::Digest;
use std::cmp::Reverse;

/// Puts the jobs in the order in which they are to run.
pub fn sort(jobs: &mut [Part]) {
    // Positive floats have the same order as their bits.
    jobs.sort_by_cached_key(|job| Reverse(priority(job).to_bits()));
}

/// A job's place in the order. It depends on that job alone, so a new cut moves no other job.
fn priority(job: &Part) -> f64 {
    let hash = Digest::of(job.route.to_string().as_bytes());
    let random = (hash.0 as f64 + 1.0) / u64::MAX as f64;
    weight(job) / random
}

fn weight(job: &Part) -> f64 {
    guess(job).sqrt()
}

/// Even a job that is guessed to need no search takes a node.
fn guess(job: &Part) -> f64 {
    f64::from(job.size) + 1.0
}

/// A job that is done, and the nodes that it took.
pub struct FinishedJob {
    pub job: Part,
    pub spent: u64,
}

/// What the jobs that are left should take.
#[derive(Debug)]
pub struct Projection {
    pub nodes: f64,
    pub standard_error: f64,
    /// The number of jobs in the sample that stand for others.
    pub sampled: usize,
}

/// One job of the sample, with its nodes multiplied by the number of jobs that it stands for.
struct ScaledJob {
    guess: f64,
    spent: f64,
}

/// The projection for the jobs that are `left`, unless the sample has fewer than two jobs that stand
/// for others.
pub fn project(finished: &[FinishedJob], left: &[Part]) -> Option<Projection> {
    let threshold = left.iter().map(priority).reduce(f64::max)?;
    let is_sampled = |finished: &&FinishedJob| priority(&finished.job) > threshold;
    let scale = |FinishedJob { job, spent }: &FinishedJob| {
        let others = threshold / weight(job) - 1.0;
        (others > 0.0).then(|| ScaledJob {
            guess: others * guess(job),
            spent: others * *spent as f64,
        })
    };
    let sample: Vec<ScaledJob> = (finished.iter().filter(is_sampled))
        .filter_map(scale)
        .collect();
    if sample.len() < 2 {
        return None;
    }
    let guessed: f64 = sample.iter().map(|job| job.guess).sum();
    let spent: f64 = sample.iter().map(|job| job.spent).sum();
    let ratio = spent / guessed;
    let squared_residual = |job: &ScaledJob| (job.spent - ratio * job.guess).powi(2);
    let squares: f64 = sample.iter().map(squared_residual).sum();
    let count = sample.len() as f64;
    let error_of_ratio = (squares * count / (count - 1.0)).sqrt() / guessed;
    let guessed_left: f64 = left.iter().map(guess).sum();
    Some(Projection {
        nodes: ratio * guessed_left,
        standard_error: error_of_ratio * guessed_left,
        sampled: sample.len(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use kryziukai_checker::Route;
    use kryziukai_rules::Game;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    /// 2,475 jobs after this first move, in the order in which they run. Their guesses range over
    /// three powers of ten, and the smaller a guess, the more it is too low.
    fn jobs_after(first: &str, rng: &mut ChaCha8Rng) -> Vec<FinishedJob> {
        let game = Game::new(10, 10, 5).unwrap();
        let mut jobs = Vec::new();
        for second in game.cells().iter().skip(25).take(25) {
            for third in game.cells().iter().filter(|&cell| cell != second) {
                let route = format!("o holds: {first} {second} {third}");
                let mut job = Part::new("job".into(), Route::parse(game, &route).unwrap());
                job.size = 10f32.powf(rng.random_range(3.0..6.0));
                let spent = job.size.powf(0.7) * rng.random_range(0.0..2000.0);
                let spent = spent as u64;
                jobs.push(FinishedJob { job, spent });
            }
        }
        jobs.sort_by(|a, b| priority(&b.job).total_cmp(&priority(&a.job)));
        jobs
    }

    fn parts(jobs: &[FinishedJob]) -> Vec<Part> {
        jobs.iter().map(|finished| finished.job.clone()).collect()
    }

    #[test]
    fn the_projection_is_unbiased_and_its_error_is_as_stated() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut errors = Vec::new();
        for column in 1..=10 {
            for row in [1, 2, 8, 9, 10] {
                let jobs = jobs_after(&format!("{column},{row}"), &mut rng);
                let (finished, left) = jobs.split_at(100);
                let projection = project(finished, &parts(left)).unwrap();
                let real = left.iter().map(|job| job.spent).sum::<u64>() as f64;
                errors.push((projection.nodes - real) / projection.standard_error);
            }
        }
        let count = errors.len() as f64;
        let bias = errors.iter().sum::<f64>() / count;
        let variance = errors.iter().map(|error| error * error).sum::<f64>() / count;
        assert!(bias.abs() < 0.4, "{bias}");
        assert!((0.5..2.0).contains(&variance), "{variance}");
    }

    #[test]
    fn the_jobs_run_by_falling_priority() {
        let mut jobs = parts(&jobs_after("1,1", &mut ChaCha8Rng::seed_from_u64(3)));
        jobs.reverse();
        sort(&mut jobs);
        assert!(jobs.is_sorted_by(|a, b| priority(a) >= priority(b)));
    }

    #[test]
    fn the_sample_ends_at_the_first_job_that_is_not_done() {
        let mut jobs = jobs_after("1,1", &mut ChaCha8Rng::seed_from_u64(2));
        let mut left = parts(&jobs.split_off(100));
        assert_eq!(project(&jobs, &left).unwrap().sampled, 100);
        left.push(jobs.remove(30).job);
        assert_eq!(project(&jobs, &left).unwrap().sampled, 30);
        left.push(jobs.remove(1).job);
        assert!(project(&jobs, &left).is_none());
    }
}

//! An analysis or a review, computed in slices of time.
//!
//! A worker cannot read a message while it computes. So the work stops after each slice, and the
//! page either asks for more or turns to another position. A slice ends only between two steps of
//! the coach and never cuts one short, so slicing loses no proof.

use crate::Reply;
use kryziukai_coach::json::{AnalysisJson, ReviewJson};
use kryziukai_coach::{Analysis, Coach, Review};
use kryziukai_engine::limits::{Instant, Limits};
use serde_json::json;
use std::time::Duration;

const MEMORY_BYTES: usize = 128 << 20;
const SLICE: Duration = Duration::from_millis(100);
/// For all slices together. On a large board the work would never end, and would drain a battery.
const TIME_LIMIT: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub enum Task {
    Analysis(Box<Analysis>),
    Review(Review),
}

/// A task in progress.
#[derive(Debug)]
pub struct Job {
    coach: Coach,
    task: Task,
    spent: Duration,
}

impl Job {
    /// Reuses the coach of the `previous` job, whose tables help in nearby positions.
    pub fn new(task: Task, previous: Option<Job>) -> Job {
        Job {
            coach: previous.map_or_else(|| Coach::new(MEMORY_BYTES), |job| job.coach),
            task,
            spent: Duration::ZERO,
        }
    }

    /// Works for one slice, and replies with all that is known so far.
    pub fn run_slice(&mut self) -> Reply {
        let (start, limits) = (Instant::now(), Limits::default());
        while !self.task.is_done() && start.elapsed() < SLICE {
            match &mut self.task {
                Task::Analysis(analysis) => analysis.step(&mut self.coach, &limits),
                Task::Review(review) => review.step(&mut self.coach, &limits),
            }
        }
        self.spent += start.elapsed();
        let done = self.task.is_done() || self.spent >= TIME_LIMIT;
        let answer = match &mut self.task {
            Task::Analysis(analysis) => {
                if done {
                    analysis.trace_line(&mut self.coach, &limits);
                }
                json!(AnalysisJson::from(&**analysis))
            }
            Task::Review(review) => json!(ReviewJson::from(&*review)),
        };
        Reply { answer, done }
    }
}

impl Task {
    fn is_done(&self) -> bool {
        match self {
            Task::Analysis(analysis) => analysis.is_done(),
            Task::Review(review) => review.is_done(),
        }
    }
}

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
        self.run_for(SLICE)
    }

    fn run_for(&mut self, slice: Duration) -> Reply {
        let (start, limits) = (Instant::now(), Limits::default());
        while !self.task.is_done() {
            match &mut self.task {
                Task::Analysis(analysis) => analysis.step(&mut self.coach, &limits),
                Task::Review(review) => review.step(&mut self.coach, &limits),
            }
            if start.elapsed() >= slice {
                break;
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

#[cfg(test)]
mod tests {
    use super::*;
    use kryziukai_engine::search::SOLVER_NODE_COST;
    use kryziukai_rules::notation::{parse_game, parse_moves};
    use kryziukai_solver::{Log, Solver};

    #[test]
    fn the_shortest_slices_prove_a_win_within_six_times_the_solvers_work() {
        let board = parse_moves(parse_game("9 8 5").unwrap(), "4,4 3,6 5,5 2,4 7,6 4,6").unwrap();
        let solver = Solver::new(board.game(), MEMORY_BYTES, 1, Log::new(None));
        solver.solve(&board, &Limits::default()).unwrap();
        let most_nodes = 6 * solver.nodes() * SOLVER_NODE_COST;

        let mut job = Job::new(Task::Analysis(Analysis::new(&board).into()), None);
        while job.run_for(Duration::ZERO).answer["value"] != "win" {
            assert!(job.coach.nodes() < most_nodes);
        }
    }
}

//! The clock of steps 5 to 10, and their count of positions.

use crate::solution::Cell;
use std::time::{Duration, Instant};

/// Measures the search for one move.
pub struct Meter {
    deadline: Instant,
    positions: u64,
}

impl Meter {
    /// A tenth of the time is kept back, for ending the search and sending the move.
    pub fn start(time_ms: u64) -> Meter {
        Meter {
            deadline: Instant::now() + Duration::from_millis(time_ms - time_ms / 10),
            positions: 0,
        }
    }

    pub fn count_position(&mut self) {
        self.positions += 1;
    }

    pub fn time_is_up(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Prints the result of a finished depth. Standard output is for moves alone.
    pub fn report(&self, depth: i32, cell: Cell, score: i32) {
        let positions = self.positions;
        eprintln!("depth {depth} cell {cell} score {score} positions {positions}");
    }
}

//! When thinking has to stop.

#[cfg(target_family = "wasm")]
mod host_clock;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

#[cfg(target_family = "wasm")]
pub use host_clock::Instant;
#[cfg(not(target_family = "wasm"))]
pub use std::time::Instant;

/// The bounds on one piece of thinking. The first one reached ends it; the default has none.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// The moment by which the answer is due.
    pub deadline: Option<Instant>,
    /// The most positions to visit. Without a deadline, this makes the answer reproducible.
    pub nodes: Option<u64>,
    /// The last iteration of the search, in plies.
    pub depth: Option<u8>,
    /// Another thread sets this flag to get an answer at once.
    pub stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// An answer within this time from now.
    pub fn time(time: Duration) -> Limits {
        Limits {
            deadline: Instant::now().checked_add(time),
            ..Limits::default()
        }
    }

    /// An answer within this many positions.
    pub fn nodes(nodes: u64) -> Limits {
        Limits {
            nodes: Some(nodes),
            ..Limits::default()
        }
    }

    /// A percentage of the time that is left, and of the nodes left after `spent`.
    pub fn share(&self, percent: u32, spent: u64) -> Limits {
        let now = Instant::now();
        let nodes = |most: u64| u128::from(most.saturating_sub(spent)) * u128::from(percent) / 100;
        let deadline = |due: Instant| now + due.saturating_duration_since(now) / 100 * percent;
        Limits {
            deadline: self.deadline.map(deadline),
            nodes: self.nodes.map(|most| nodes(most) as u64),
            ..self.clone()
        }
    }

    /// Whether thinking must end after `nodes` positions. This reads the clock.
    pub fn reached(&self, nodes: u64) -> bool {
        self.nodes.is_some_and(|most| nodes >= most)
            || (self.stop.as_ref()).is_some_and(|stop| stop.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|due| Instant::now() >= due)
    }
}

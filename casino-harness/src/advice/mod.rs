//! Works out from a player's answers what it does wrong.
//!
//! The [`examiner`] gives every answer its [`loss`], and sums the losses twice: by [`flaws`], for the
//! list of wrong thresholds, and by cause. [`switch`] finds the threshold that the player follows.
//! [`idea`] names the one idea that would help the player most, and [`memory`] tests whether the
//! player's games depend on the earlier ones.

mod examiner;
mod first_answers;
mod flaws;
mod idea;
mod loss;
mod memory;
mod switch;

pub use examiner::{Diagnosis, Examiner};
pub use flaws::{Flaw, Kind};
pub use idea::Idea;
pub use memory::MemoryTest;
pub use switch::SHARP;

//! Works out from a player's answers what it does wrong.
//!
//! [`flaws`] measures each wrong threshold and its cost in wins. [`idea`] looks at all the flaws
//! together, and names the one idea that would help the player most.

mod flaws;
mod idea;

pub use flaws::{Examiner, Flaw, Kind, SHARP};
pub use idea::{FirstAnswers, Idea};

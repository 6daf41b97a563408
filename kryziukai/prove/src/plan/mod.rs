//! The planner: how to prove a claim, one level at a time.
//!
//! A [`Question`] is a claim, such as "o holds after x has played 5,5". A [`Plan`] for it is one
//! level of a proof: the prover's move, and a smaller question for each move of the opponent that
//! needs an answer. A plan may turn out wrong, and the caller then takes the next one.
//!
//! The checker's terms are used too. A *route* names a claim by the steps, or *legs*, that lead to
//! it from the board. An *obligation* is a claim that the checker has derived itself, and a *part*
//! is a step that leaves such a claim to be proved elsewhere.

mod adviser;
mod calibration;
mod level;
mod planner;
mod question;

pub use adviser::Adviser;
pub use calibration::Calibration;
pub use level::Level;
pub use planner::{Plan, Planner};
pub use question::Question;

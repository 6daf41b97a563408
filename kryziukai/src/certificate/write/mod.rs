//! Runs the solver on a position, and writes its proof as a certificate.

mod attempt;
pub(super) mod draft;
pub(crate) mod progress;

pub use attempt::{Attempt, Resources, attempt};
pub(crate) use draft::{value_name, write_part_step};

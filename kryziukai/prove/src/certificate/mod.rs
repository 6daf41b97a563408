//! Runs the solver on a position, and writes its proof as a certificate.

mod attempt;
mod cgroup;
pub(crate) mod draft;

pub use attempt::{Attempt, NotCertified, Resources, attempt, describe};
pub use draft::value_name;

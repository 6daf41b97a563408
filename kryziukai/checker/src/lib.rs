//! The checker: verifies a certificate without trusting the solver.
//!
//! To believe a result, one has to read only this crate and `kryziukai-rules`, the one other crate
//! of the project that it depends on. Nothing here searches, or compares positions by a hash.
//! `docs/certificates.md` gives the format and the reason why each rule is sound.
//!
//! [`Certificate::verify`] checks one file, and [`verify_path`] also checks a proof in parts. Both
//! walk down the steps of the proof and carry along a [`Claim`]: what is still to be shown.

mod bytes;
mod claim;
mod file;
mod flaw;
mod lines;
mod route;
mod short_lines;
mod shortcut;
mod tree;
mod verify;

pub use claim::{Claim, Goal};
pub use file::{Certificate, Value};
pub use flaw::Flaw;
pub use route::{Route, RouteStep};
pub use tree::{Invalid, Statement, TOP, Verified, verify_path};

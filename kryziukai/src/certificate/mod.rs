//! Certificates: proofs on file.
//!
//! `write` runs the solver and records its steps, and `check` verifies them. The two share no
//! code, so one mistake cannot be in both. `split` cuts a proof into jobs, and `estimate` tells
//! how large it will be: they use both, and no verdict rests on them.

pub mod estimate;
pub mod split;
pub mod write;

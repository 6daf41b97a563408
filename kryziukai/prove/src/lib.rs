//! Large proofs for k in a row: writing, estimating, splitting and verifying them.
//!
//! The solver finds proofs and the checker judges them, and the two share no code. This crate uses
//! both. No verdict rests on it: whatever it plans, the checker has the last word.
//!
//! | Module | What it does |
//! |---|---|
//! | [`certificate`] | Runs the solver on a position, and writes its proof to a file |
//! | [`plan`] | The planner, which expands the top of a proof one level at a time |
//! | [`estimate`] | Samples the planner's tree, to tell how large a proof will be |
//! | [`split`] | Cuts the planner's tree into jobs, in a folder |
//! | [`verify`] | Proves the leaves of a chapter of the book again, and has all of it checked |
//! | [`table`] | The proved value of each of the 204 games |
//!
//! The book builder, in `kryziukai/tools/src/book`, follows the same planner down to the leaves.

pub mod certificate;
pub mod estimate;
pub mod plan;
pub mod progress;
pub mod split;
pub mod table;
pub mod verify;

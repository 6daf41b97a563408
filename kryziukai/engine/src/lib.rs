//! k in a row on boards up to 10×10, on the standard library alone.

pub mod judge;
pub mod limits;
pub mod player;
pub mod proof;
pub mod rules;
pub mod search;

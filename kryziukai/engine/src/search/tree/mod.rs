//! The tree search, from the outside in.
//!
//! `smp` starts the threads on a `job`. On each, `root` deepens the search ply by ply, and `pvs` is
//! the recursion. It takes the moves in the order of `ordering`, follows each as far as `depth`
//! allows, remembers results in `table`, and lets `prover` settle what it can for good.

mod affinity;
pub mod claims;
pub mod depth;
pub mod job;
pub mod ordering;
pub mod prover;
pub mod pvs;
pub mod root;
pub mod smp;
pub mod table;

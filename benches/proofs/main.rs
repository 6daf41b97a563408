//! The proofs benchmark.

fn main() {}

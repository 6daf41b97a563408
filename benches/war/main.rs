//! The war benchmark.

fn main() {}

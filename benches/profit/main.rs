//! The profit benchmark.

fn main() {}

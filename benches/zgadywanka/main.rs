//! The zgadywanka benchmark.

fn main() {}

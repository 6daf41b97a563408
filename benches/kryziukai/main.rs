//! The kryziukai benchmark.

fn main() {}

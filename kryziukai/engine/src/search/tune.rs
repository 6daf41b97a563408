//! The search's parameters.

pub const fn p(i: usize) -> i32 {
    [60, 256, 8, 4, 16, 128, 40, 0, 0, 0, 0, 0, 0, 0][i]
}

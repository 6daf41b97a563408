//! How much memory there is under a cap on address space, such as `ulimit -v` or a batch system sets.
//!
//! A failed allocation aborts a Rust program, so the room is tried beforehand. Memory that is reserved
//! and never touched costs nothing.

pub const MEBIBYTE: usize = 1 << 20;

/// How much can be reserved, up to about `wanted`.
pub fn available(wanted: usize) -> usize {
    // On Windows a reservation is charged to the whole machine, and there is no such cap.
    if !cfg!(unix) {
        return wanted;
    }
    let (mut held, mut room) = (Vec::new(), 0);
    for piece in [64 * MEBIBYTE, 4 * MEBIBYTE] {
        let mut block = Vec::<u8>::new();
        while room < wanted && block.try_reserve_exact(piece).is_ok() {
            // An allocation that nothing uses may be optimised away.
            held.push(std::hint::black_box(std::mem::take(&mut block)));
            room += piece;
        }
    }
    room
}

//! The Erdős–Selfridge potential: a line that lacks n cells weighs 2⁻ⁿ.
//!
//! An attacker's move doubles the lines through one cell. A defender that has just taken the
//! heaviest cell removed at least as much, so the total never grows. If it is below ½ with the
//! attacker to move, it stays below 1, which is the weight of a complete line.
//! For example, seven lines that lack four cells each weigh 7/16, and none can be completed.
//! See Erdős and Selfridge, "On a Combinatorial Game", 1973.

use kryziukai_rules::{Cell, CellSet};

/// The weight of a complete line.
const COMPLETE: u32 = 1 << Cell::SIDE;

fn weight(size: usize) -> u32 {
    COMPLETE >> size
}

/// Whether taking the heaviest cell, again and again, stops an attacker who is to move, and whose
/// lines have these `sizes`.
pub fn is_harmless(mut sizes: impl Iterator<Item = usize>) -> bool {
    let mut total = 0;
    sizes.all(|size| {
        total += weight(size);
        total < COMPLETE / 2
    })
}

/// The cell whose lines weigh most.
pub fn heaviest(lines: &[CellSet]) -> Option<Cell> {
    let through = |cell| lines.iter().filter(move |line| line.contains(cell));
    let cells = lines.iter().flat_map(|line| line.iter());
    cells.max_by_key(|&cell| through(cell).map(|line| weight(line.len())).sum::<u32>())
}

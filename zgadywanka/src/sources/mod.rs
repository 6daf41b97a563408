//! Writes the strategy as a stand-alone module, for a judge that takes no Rust.
//!
//! Each threshold is printed with the fewest digits that read back as the same double.

use crate::derivation::{BEST_THRESHOLDS, ILE_LICZB};

/// The text of `zga.c`, which is C++ too.
pub fn c_source() -> String {
    fill(include_str!("zga.c.in"), ['{', '}'], |n| n - 1)
}

/// The text of `zga.pas`.
pub fn pascal_source() -> String {
    // Pascal needs a value for every element of a row, so the padding is printed too.
    fill(include_str!("zga.pas.in"), ['(', ')'], |_| ILE_LICZB - 1)
}

/// Puts into `template` a row of `length(n)` values for each count `n` of free ranks from 2.
fn fill(template: &str, [open, close]: [char; 2], length: fn(usize) -> usize) -> String {
    let rows = (2..=ILE_LICZB).map(|n| {
        let thresholds = BEST_THRESHOLDS[n][..length(n)].iter();
        let values: Vec<_> = thresholds.map(f64::to_string).collect();
        let lines: Vec<_> = values.chunks(4).map(|line| line.join(", ")).collect();
        format!("    {open}{}{close}", lines.join(",\n     "))
    });
    template.replace("@THRESHOLDS@", &rows.collect::<Vec<_>>().join(",\n"))
}

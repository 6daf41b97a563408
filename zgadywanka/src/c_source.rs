//! Writes the strategy as a stand-alone C module, for a judge that takes no Rust.

use crate::zga::BEST_THRESHOLDS;

const TEMPLATE: &str = include_str!("zga.c.in");

/// The text of `zga.c`. Each threshold has just the digits that C reads back as the same double.
pub fn c_source() -> String {
    let rows = BEST_THRESHOLDS
        .iter()
        .enumerate()
        .skip(2)
        .map(|(n, thresholds)| {
            let values: Vec<_> = thresholds[..n - 1].iter().map(f64::to_string).collect();
            let lines: Vec<_> = values.chunks(4).map(|line| line.join(", ")).collect();
            format!("    {{{}}}", lines.join(",\n     "))
        });
    TEMPLATE.replace("@THRESHOLDS@", &rows.collect::<Vec<_>>().join(",\n"))
}

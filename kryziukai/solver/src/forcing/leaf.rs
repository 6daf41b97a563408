//! Proofs that the defender holds without threats of its own, with the attacker to move.

use crate::pairing::Pairer;
use crate::potential;
use crate::shared::Meter;
use crate::step::{Link, Step};
use kryziukai_rules::CellSet;

/// A pairing of lines more crowded than this is too rare to look for.
const MOST_CROWDING: f32 = 0.6;

/// A measure of how scarce cells are for a pairing. A pair takes two cells, and can serve about
/// n − 1 lines that lack n.
fn crowding(lines: &[CellSet]) -> f32 {
    let needed: f32 = lines
        .iter()
        .map(|line| 2.0 / (line.len() as f32 - 1.0))
        .sum();
    let cells = lines.iter().fold(CellSet::EMPTY, |all, &line| all | line);
    needed / cells.len() as f32
}

/// A proof by the potential or by a pairing, and the cells that the attacker could have as well.
pub fn at_a_glance(
    lines: &[CellSet],
    pairer: &mut Pairer,
    meter: &mut Meter,
) -> Option<(Link, CellSet)> {
    meter.evaluations += 1;
    if potential::is_harmless(lines.iter().map(|line| line.len())) {
        return Some((Link::EVIDENT, CellSet::EMPTY));
    } else if crowding(lines) > MOST_CROWDING {
        return None;
    }
    let pairs = pairer.find(lines)?;
    let spare = CellSet(!0) - pairs.iter().flatten().copied().collect();
    let link = meter.shared.log().push(&Step::Pairs(pairs, Link::EVIDENT));
    Some((link, spare))
}

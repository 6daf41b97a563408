//! Proofs that the defender holds without any search, with the attacker to move.

use super::constants::MOST_CROWDING;
use super::pairing::PairingSearch;
use crate::context::NodeCounter;
use crate::potential;
use crate::step::{Link, Step};
use kryziukai_rules::CellSet;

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

/// A proof by the potential or by a pairing, and the cells that the pairing does not use.
pub fn find(
    lines: &[CellSet],
    pairings: &mut PairingSearch,
    counter: &mut NodeCounter,
) -> Option<(Link, CellSet)> {
    counter.evaluations += 1;
    if potential::is_harmless(lines.iter().map(|line| line.len())) {
        return Some((Link::EVIDENT, CellSet::EMPTY));
    } else if crowding(lines) > MOST_CROWDING {
        return None;
    }
    let pairs = pairings.find(lines)?;
    let spare = CellSet(!0) - pairs.iter().flatten().copied().collect();
    let link = counter
        .shared
        .log()
        .push(&Step::Pairs(pairs, Link::EVIDENT));
    Some((link, spare))
}

//! A VCF against a defender that only blocks, whose forced replies threaten nothing.

use super::constants::MOST_BLOCKING_TRIES;
use kryziukai_rules::CellSet;

/// The relevance zone of a VCF on these lines, which lack two or three cells each.
pub fn zone_against_blocking(lines: &[CellSet]) -> Option<CellSet> {
    debug_assert!(lines.iter().all(|line| matches!(line.len(), 2 | 3)));
    let mut tries_left = MOST_BLOCKING_TRIES;
    search(lines, CellSet::EMPTY, CellSet::EMPTY, &mut tries_left)
}

/// The cells of the lines of a win, after the attacker has `taken` some and the defender `blocked`.
fn search(
    lines: &[CellSet],
    taken: CellSet,
    blocked: CellSet,
    tries_left: &mut usize,
) -> Option<CellSet> {
    let live = lines.iter().filter(|line| !line.meets(blocked));
    let is_two = |&&line: &&CellSet| !(line - taken).without_first().has_several();
    let threes = (live.clone().filter(|line| !is_two(line))).fold(CellSet::EMPTY, |a, &b| a | b);
    for &line in live.clone().filter(is_two) {
        let two = line - taken;
        let forks = |&&other: &&CellSet| other.meets(two) && other - taken != two;
        if let Some(&other) = live.clone().filter(is_two).find(forks) {
            return Some(line | other);
        }
        // A four is of use only if it also shortens another line to two cells.
        for cell in (two & threes).iter().map(CellSet::of) {
            *tries_left = tries_left.checked_sub(1)?;
            if let Some(rest) = search(lines, taken | cell, blocked | (two - cell), tries_left) {
                return Some(line | rest);
            }
        }
    }
    None
}

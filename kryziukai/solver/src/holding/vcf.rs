//! Victory by continuous fours (VCF): the attacker wins by moves that each force the reply.
//!
//! A defender with no threats of its own has to play on a line that such a win uses, so finding one
//! rules out most replies at once. Missing one costs only time.

use super::field::Field;
use kryziukai_rules::CellSet;

/// The most lines looked at, and the most moves tried.
const MOST: usize = 24;

impl Field<'_> {
    /// The cells on which the defender could stop a quick win of the attacker, if it has one.
    pub fn threat(&self) -> Option<CellSet> {
        if self.counts[1] + self.counts[2] == 0 {
            return None;
        }
        let (mut short, mut count, mut wins) = ([CellSet::EMPTY; MOST], 0, None);
        for (line, size) in self.lines(self.urgent) {
            if size == 1 {
                wins = Some(wins.unwrap_or(line) & line);
            } else if size <= 3 && count < MOST {
                short[count] = line;
                count += 1;
            }
        }
        wins.or_else(|| {
            force(&short[..count], CellSet::EMPTY, CellSet::EMPTY, &mut {
                MOST
            })
        })
    }
}

/// The cells of the lines of a win, after the attacker has `taken` some and the defender `blocked`.
fn force(lines: &[CellSet], taken: CellSet, blocked: CellSet, fuel: &mut usize) -> Option<CellSet> {
    let live = lines.iter().filter(|line| !line.meets(blocked));
    let is_two = |&&line: &&CellSet| !(line - taken).without_first().has_several();
    let threes = (live.clone().filter(|line| !is_two(line))).fold(CellSet::EMPTY, |a, &b| a | b);
    for &line in live.clone().filter(is_two) {
        let two = line - taken;
        let forks = |&&other: &&CellSet| other.meets(two) && other - taken != two;
        if let Some(&other) = live.clone().filter(is_two).find(forks) {
            return Some(line | other);
        }
        for cell in (two & threes).iter().map(CellSet::of) {
            *fuel = fuel.checked_sub(1)?;
            if let Some(rest) = force(lines, taken | cell, blocked | (two - cell), fuel) {
                return Some(line | rest);
            }
        }
    }
    None
}

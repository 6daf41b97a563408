//! A win at once: the prover completes a line, or makes two threats with one move.

use kryziukai_rules::CellSet;

/// The lines that lack at most two cells. No other line bears on a win at once, even after a move
/// of the opponent.
pub struct ShortLines {
    mine: Vec<CellSet>,
    theirs: Vec<CellSet>,
}

impl ShortLines {
    /// The short ones among the prover's lines and the opponent's.
    pub fn new(
        mine: impl Iterator<Item = CellSet>,
        theirs: impl Iterator<Item = CellSet>,
    ) -> ShortLines {
        ShortLines {
            mine: short(mine),
            theirs: short(theirs),
        }
    }

    /// The cells on these lines.
    pub fn cells(&self) -> CellSet {
        let lines = self.mine.iter().chain(&self.theirs);
        lines.fold(CellSet::EMPTY, |all, &line| all | line)
    }

    /// Whether the prover wins at once, if it is to move after the opponent has `gained` these cells.
    pub fn win_at_once_after(&self, gained: CellSet) -> bool {
        let mine = || self.mine.iter().copied().filter(|line| !line.meets(gained));
        let theirs = || self.theirs.iter().map(|&line| line - gained);
        if theirs().any(CellSet::is_empty) {
            return false;
        }
        let is_threat = |line: CellSet| !line.is_empty() && !line.has_several();
        let twos = || mine().filter(|line| line.has_several());
        let forks = || twos().any(|a| twos().any(|b| a != b && a.meets(b)));
        mine().any(is_threat) || !theirs().any(is_threat) && forks()
    }
}

fn short(lines: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let is_short = |line: &CellSet| !line.without_first().has_several();
    let mut short = Vec::new();
    // On a `flat_map`, `for_each` is quicker than `collect`.
    lines.filter(is_short).for_each(|line| short.push(line));
    short
}

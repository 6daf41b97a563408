//! What one side can do within two moves.

use kryziukai_rules::{Cell, CellSet};

/// The cells of one side's shortest lines.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// A move here completes a line.
    pub wins: CellSet,
    /// A move here leaves a line one cell short, which forces the reply.
    pub fours: CellSet,
    /// A move here leaves two lines one cell short, and only one can be blocked.
    pub forks: CellSet,
}

impl Threats {
    /// The threats of the side that lacks these cells.
    pub fn of(lines: &[CellSet]) -> Threats {
        let mut threats = Threats::default();
        for &line in lines {
            if !line.has_several() {
                threats.wins |= line;
            } else if is_short(line) {
                threats.forks |= threats.fours & line;
                threats.fours |= line;
            }
        }
        threats
    }

    /// A move that wins by force at once against a waiting side with the threats `other`.
    pub fn decisive(self, other: Threats) -> Option<Cell> {
        let fork = self.forks.first().filter(|_| other.wins.is_empty());
        self.wins.first().or(fork)
    }

    /// The cells on which one stone spoils every fork of these `lines`.
    pub fn fork_stoppers(self, lines: &[CellSet]) -> CellSet {
        self.forks.iter().fold(CellSet(!0), |stoppers, fork| {
            let prongs = lines.iter().filter(|l| l.contains(fork) && is_short(**l));
            let (count, cells) = prongs.fold((0, CellSet::EMPTY), |(n, all), &l| (n + 1, all | l));
            stoppers & if count == 2 { cells } else { CellSet::of(fork) }
        })
    }
}

/// Whether a line lacks at most two cells.
pub fn is_short(line: CellSet) -> bool {
    !line.without_first().has_several()
}

//! A position reduced to what can still decide it: the cells that each side's live lines lack.
//!
//! ```text
//!   x a b      With K = 3, x needs {a, b}, {b, d} or {c, d}, and o needs {b, c}.
//!   o o x      The stones themselves, and every line that both sides have
//!   c x d      entered, are forgotten.
//! ```
//!
//! Boards that differ only in what no longer matters are then one position.

use kryziukai_rules::{Board, Cell, CellSet, Symmetry};
use std::ops::Not;

/// What a side is trying to do. A draw is a proof for the defender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// To complete a line first.
    Attacker,
    /// To prevent that.
    Defender,
}

impl Not for Role {
    type Output = Role;

    fn not(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}

/// Two cells of which the defender takes one as soon as the attacker takes the other.
pub type Pair = [Cell; 2];

/// The live lines of both sides, and the role of the side that is to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// What the mover's live lines lack. None of these sets contains another.
    pub(crate) own: Vec<CellSet>,
    /// The same for the side that waits.
    pub(crate) other: Vec<CellSet>,
    /// The mover's role.
    pub(crate) role: Role,
    /// The defender has given up its own lines and only blocks (the Maker–Breaker game).
    pub(crate) blocking: bool,
}

impl Position {
    /// The position of a game that is not over, with the mover in this role.
    pub fn new(board: &Board, role: Role) -> Position {
        let marks = [board.to_move(), !board.to_move()].map(|mark| board.stones(mark));
        Position::among(board.game().lines(), marks, role)
    }

    /// The same, from the game's lines and the stones of the mover and of the opponent.
    pub fn among(
        lines: impl Iterator<Item = CellSet>,
        [ours, theirs]: [CellSet; 2],
        role: Role,
    ) -> Position {
        let mut own: Vec<_> = lines.collect();
        let mut other = own.clone();
        for (lines, stones, blocks) in [(&mut own, ours, theirs), (&mut other, theirs, ours)] {
            lines.retain(|line| !line.meets(blocks));
            give(lines, stones);
        }
        Position {
            own,
            other,
            role,
            blocking: false,
        }
    }

    /// The number of live lines, of both sides together.
    pub fn line_count(&self) -> usize {
        self.own.len() + self.other.len()
    }

    /// Whether the move needs no thought: a line is one cell short, or none is alive.
    pub fn is_forced(&self) -> bool {
        self.line_count() == 0 || self.lines().any(|line| line.len() == 1)
    }

    /// The position after a move. A move on no live line is a pass.
    pub fn after(&self, cell: Cell) -> Position {
        let cell = CellSet::of(cell);
        let mut own = self.other.clone();
        let mut other = self.own.clone();
        own.retain(|line| !line.meets(cell));
        give(&mut other, cell);
        Position {
            own,
            other,
            role: !self.role,
            blocking: self.blocking,
        }
    }

    /// The same position for a defender that only blocks.
    pub fn blocked(mut self) -> Position {
        match self.role {
            Role::Attacker => self.other.clear(),
            Role::Defender => self.own.clear(),
        }
        self.blocking = true;
        self
    }

    /// Sets pairs aside: the defender will answer each paired cell with its partner. An attacker's
    /// line that contains a whole pair is dropped. For all other lines, of both sides, the paired
    /// cells count as the attacker's stones.
    pub fn pair_off(&mut self, pairs: &[Pair]) {
        self.set_aside(pairs.iter().map(|&pair| CellSet::from_iter(pair)));
    }

    /// The same for any sets of cells in each of which the defender is sure to get a stone.
    pub(crate) fn set_aside(&mut self, sets: impl Iterator<Item = CellSet>) {
        let (attack, defence) = match self.role {
            Role::Attacker => (&mut self.own, &mut self.other),
            Role::Defender => (&mut self.other, &mut self.own),
        };
        let mut conceded = CellSet::EMPTY;
        for set in sets {
            attack.retain(|line| !line.covers(set));
            conceded |= set;
        }
        defence.retain(|line| !line.meets(conceded));
        give(attack, conceded);
    }

    /// The position with its lines in an order that does not depend on how it was reached.
    pub fn sorted(&self) -> Position {
        let mut sorted = self.clone();
        sorted.own.sort_unstable();
        sorted.other.sort_unstable();
        sorted
    }

    /// What the attacker's live lines lack.
    pub(crate) fn attacker_lines(&self) -> &[CellSet] {
        match self.role {
            Role::Attacker => &self.own,
            Role::Defender => &self.other,
        }
    }

    /// What the defender's live lines lack.
    pub(crate) fn defender_lines(&self) -> &[CellSet] {
        match self.role {
            Role::Attacker => &self.other,
            Role::Defender => &self.own,
        }
    }

    /// The role of the side that is to move.
    pub fn mover(&self) -> Role {
        self.role
    }

    /// Whether the defender has given up its own lines.
    pub fn is_blocking(&self) -> bool {
        self.blocking
    }

    /// Both sides' lines.
    pub(crate) fn lines(&self) -> impl Iterator<Item = CellSet> + '_ {
        self.own.iter().chain(&self.other).copied()
    }

    /// The cells that still matter.
    pub fn cells(&self) -> CellSet {
        self.lines().fold(CellSet::EMPTY, |all, line| all | line)
    }

    /// For each of these cells, the cells that lie on every line through it: itself, and the cells
    /// that *dominate* it. A stone on such a cell does all that a stone on this one would.
    pub(crate) fn dominators(&self, mut cells: CellSet) -> [CellSet; Cell::SLOTS] {
        let mut common = [CellSet(!0); Cell::SLOTS];
        for &line in self.own.iter().chain(&self.other) {
            (line & cells).each(|cell| {
                let common = &mut common[cell.index()];
                *common &= line;
                // Most cells are soon left with themselves alone, and need no further look.
                if !common.has_several() {
                    cells -= *common;
                }
            });
        }
        common
    }

    /// Whether the symmetry leaves the position as it is.
    pub(crate) fn is_fixed_by(&self, symmetry: Symmetry) -> bool {
        let fixed = |lines: &[CellSet]| lines.iter().all(|&l| lines.contains(&symmetry.cells(l)));
        fixed(&self.own) && fixed(&self.other)
    }
}

/// Gives `cells` to the owner of `lines`, and drops each line that then contains another.
fn give(lines: &mut Vec<CellSet>, cells: CellSet) {
    let mut shortened = Vec::new();
    lines.retain(|&line| {
        if line.meets(cells) {
            shortened.push(line - cells);
        }
        !line.meets(cells)
    });
    // No untouched line can lie within a shortened one: it would have done so before.
    shortened.sort_unstable();
    for (index, &line) in shortened.iter().enumerate() {
        // A subset is the smaller number, so it comes first.
        if !shortened[..index].iter().any(|&part| line.covers(part)) {
            lines.retain(|longer| !longer.covers(line));
            lines.push(line);
        }
    }
}

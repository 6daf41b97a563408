//! What a step has to establish: that one side, the prover, reaches its goal from here.
//!
//! A side's lines are kept as a set of the empty board's lines. Each stands for the cells that it
//! still lacks, which are its own without those that are taken. So after x has taken 1,1 and 2,1,
//! its line from 1,1 to 5,1 stands for 3,1, 4,1 and 5,1. No line of a side lacks all that another
//! of them lacks: the longer is dropped.

use crate::lines::{LineSet, LineTable};
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark, Symmetry};
use std::fmt;
use std::sync::Arc;

/// The result that the prover is to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A line of its own.
    Win,
    /// A win or a draw.
    AvoidLoss,
}

/// The statement that the prover reaches its goal from a position, which is given by its live lines.
#[derive(Clone)]
pub struct Claim {
    /// The game.
    pub game: Game,
    /// What the prover is to reach.
    pub goal: Goal,
    /// Whether the prover is to move.
    pub my_turn: bool,
    /// The prover's lines.
    mine: LineSet,
    /// The opponent's lines.
    theirs: LineSet,
    /// The cells that either side has gained.
    taken: CellSet,
    table: Arc<LineTable>,
}

impl Claim {
    /// The claim about the position on a board.
    pub fn new(board: &Board, prover: Mark, goal: Goal) -> Claim {
        let table = Arc::new(LineTable::new(board.game()));
        let mut claim = Claim {
            game: board.game(),
            goal,
            my_turn: board.to_move() == prover,
            mine: table.all,
            theirs: table.all,
            taken: CellSet::EMPTY,
            table,
        };
        claim.give_prover(board.stones(prover));
        claim.give_opponent(board.stones(!prover));
        claim
    }

    /// The cells that each of the prover's lines lacks.
    pub fn mine(&self) -> impl Iterator<Item = CellSet> + Clone {
        self.mine.iter().map(|line| self.lacking(line))
    }

    /// The cells that each of the opponent's lines lacks.
    pub fn theirs(&self) -> impl Iterator<Item = CellSet> + Clone {
        self.theirs.iter().map(|line| self.lacking(line))
    }

    /// The claim after a move. A cell on no line changes nothing but the turn.
    pub fn after(&self, cell: Cell) -> Claim {
        let mut claim = self.clone();
        match self.my_turn {
            true => claim.give_prover(CellSet::of(cell)),
            false => claim.give_opponent(CellSet::of(cell)),
        }
        claim.my_turn = !self.my_turn;
        claim
    }

    /// Sets pairs or a cycle aside, by which the prover gets a stone in each of these `sets`. That
    /// stops the opponent's lines that hold a whole set, and concedes it every cell of them.
    pub fn set_aside(&mut self, sets: &[CellSet]) {
        for &set in sets {
            self.theirs = self.theirs - self.holding(set);
        }
        self.give_opponent(union(sets.iter().copied()));
    }

    /// Drops all the prover's lines.
    pub fn block(&mut self) {
        self.mine = LineSet::EMPTY;
    }

    /// All of the claim in few bytes, which are equal just when two claims in one game are the same.
    pub fn packed(&self) -> Box<[u8]> {
        const END_OF_LINE: u8 = 254;
        const END_OF_SIDE: u8 = 255;
        let mut bytes = Vec::with_capacity(512);
        bytes.extend([self.goal as u8, self.my_turn.into()]);
        for lines in [sorted(self.mine()), sorted(self.theirs())] {
            for line in lines {
                line.each(|cell| bytes.push(cell.index() as u8));
                bytes.push(END_OF_LINE);
            }
            bytes.push(END_OF_SIDE);
        }
        bytes.as_slice().into()
    }

    /// The cells on a live line. All of them are free.
    pub fn cells(&self) -> CellSet {
        let live = self.mine | self.theirs;
        union(live.iter().map(|line| self.lacking(line)))
    }

    /// Whether the opponent has completed a line. That is then its only one.
    pub fn is_lost(&self) -> bool {
        self.theirs().next() == Some(CellSet::EMPTY)
    }

    /// Whether the prover has completed a line. That is then its only one.
    pub fn is_won(&self) -> bool {
        self.mine().next() == Some(CellSet::EMPTY)
    }

    /// Whether the opponent's lines, at 2⁻ⁿ for one that lacks n cells, weigh less than ½.
    pub fn potential_is_low(&self) -> bool {
        // No line has more than ten cells, so the sum is exact.
        const ONE: u32 = 1 << Cell::SIDE;
        let weights = self.theirs().map(|line| ONE >> line.len());
        weights.sum::<u32>() < ONE / 2
    }

    /// The cells that lie on every line, of either side, through this cell.
    pub fn dominators(&self, cell: Cell) -> CellSet {
        let through = (self.mine | self.theirs) & self.through(cell);
        let lines = through.iter().map(|line| self.lacking(line));
        lines.fold(CellSet(!0), |common, line| common & line)
    }

    /// Whether the symmetry maps each side's set of lines onto itself.
    pub fn is_fixed_by(&self, symmetry: Symmetry) -> bool {
        let is_fixed = |side: LineSet| {
            let is_line = |image| {
                let candidates = side & self.holding(image);
                candidates.iter().any(|line| self.lacking(line) == image)
            };
            (side.iter()).all(|line| is_line(symmetry.cells(self.lacking(line))))
        };
        is_fixed(self.mine) && is_fixed(self.theirs)
    }

    /// Whether each of the opponent's lines is among these.
    pub(crate) fn has_theirs_within(&self, lines: LineSet) -> bool {
        self.theirs - lines == LineSet::EMPTY
    }

    /// The lines, live or not, that lack a cell. No line lacks a cell that is taken.
    pub(crate) fn through(&self, cell: Cell) -> LineSet {
        match self.taken.contains(cell) {
            true => LineSet::EMPTY,
            false => self.table.through[cell.index()],
        }
    }

    /// The lines, live or not, that lack all of these cells.
    pub(crate) fn holding(&self, cells: CellSet) -> LineSet {
        let through = cells.iter().map(|cell| self.through(cell));
        through.fold(self.table.all, |common, lines| common & lines)
    }

    fn lacking(&self, line: usize) -> CellSet {
        self.table.cells[line] - self.taken
    }

    fn give_prover(&mut self, cells: CellSet) {
        let touched = self.take(cells);
        self.mine = self.without_longer(self.mine, touched);
        self.theirs = self.theirs - touched;
    }

    fn give_opponent(&mut self, cells: CellSet) {
        let touched = self.take(cells);
        self.theirs = self.without_longer(self.theirs, touched);
        self.mine = self.mine - touched;
    }

    /// Marks cells as taken, and returns the lines that lacked any of them.
    fn take(&mut self, cells: CellSet) -> LineSet {
        let through = cells.iter().map(|cell| self.through(cell));
        let touched = through.fold(LineSet::EMPTY, |all, lines| all | lines);
        self.taken |= cells;
        touched
    }

    /// A side's lines without those that contain another of them. Only a line that has just been
    /// `shortened` can lie within another. Of several equal lines, the first stays.
    fn without_longer(&self, mut side: LineSet, shortened: LineSet) -> LineSet {
        for line in (side & shortened).iter() {
            if side.contains(line) {
                side = side - self.holding(self.lacking(line));
                side.insert(line);
            }
        }
        side
    }
}

/// Two claims are the same if their lines lack the same cells, whichever lines of the board those are.
impl PartialEq for Claim {
    fn eq(&self, other: &Claim) -> bool {
        self.game == other.game
            && self.goal == other.goal
            && self.my_turn == other.my_turn
            && sorted(self.mine()) == sorted(other.mine())
            && sorted(self.theirs()) == sorted(other.theirs())
    }
}

impl Eq for Claim {}

impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Claim")
            .field("game", &self.game)
            .field("goal", &self.goal)
            .field("my_turn", &self.my_turn)
            .field("mine", &sorted(self.mine()))
            .field("theirs", &sorted(self.theirs()))
            .finish()
    }
}

fn sorted(lines: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    lines
}

fn union(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.fold(CellSet::EMPTY, |all, set| all | set)
}

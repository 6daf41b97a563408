//! What every free cell of a position is worth. Moves that mirror one another are studied once.
//!
//! This file reads the results, and `steps` does the work.

mod steps;

use crate::knowledge::{Knowledge, after};
use crate::line::Line;
use crate::worth::Worth;
use kryziukai_rules::{Board, Cell, CellSet, Mark, Symmetry};
use kryziukai_solver::Value;
use std::cmp::Reverse;
use std::collections::VecDeque;
use steps::Task;

/// The last round that works on details. After it, the length of a win may stay "at most", and a
/// line may stay incomplete.
pub(crate) const LAST_DETAIL_ROUND: u32 = 12;

/// The analysis of one position, as far as it has got.
///
/// ```
/// # use kryziukai_coach::{Analysis, Coach};
/// # use kryziukai_engine::{judge::*, limits::Limits};
/// let board = parse_moves(parse_game("3 3 3")?, "2,2 2,1")?;
/// let (mut analysis, mut coach) = (Analysis::new(&board), Coach::new(16 << 20));
/// while !analysis.is_done() {
///     analysis.step(&mut coach, &Limits::default());
/// }
/// assert_eq!(analysis.worth().to_string(), "win in 3");
/// assert_eq!(analysis.best().len(), 6);
/// # Ok::<(), BadInput>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    root: Knowledge,
    candidates: Vec<Candidate>,
    /// For each mark, whether it is known if it could force a win after a pass by the mover.
    is_null_move_proved: [bool; 2],
    best_line: Option<BestLine>,
    /// What is left of this round.
    tasks: VecDeque<Task>,
    rounds_begun: u32,
    /// The nodes spent on solving the root, and those spent on the rounds.
    root_nodes: u64,
    round_nodes: u64,
}

/// A move, and the position that it leads to.
#[derive(Clone, Debug)]
struct Candidate {
    cell: Cell,
    /// The move and its mirror images.
    images: CellSet,
    next: Knowledge,
}

#[derive(Clone, Debug)]
struct BestLine {
    first: Cell,
    /// The worth of the first move at the time when the line was traced.
    worth: Worth,
    rest: Line,
}

impl Analysis {
    /// An analysis that has not begun. A finished game has a worth, and no cells.
    pub fn new(board: &Board) -> Analysis {
        let keeps_stones = |symmetry: &Symmetry| {
            let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
            stones.map(|stones| symmetry.cells(stones)) == stones
        };
        let symmetries: Vec<_> = Symmetry::all(board.game()).filter(keeps_stones).collect();
        let free = board.free().iter().filter(|_| board.outcome().is_none());
        let candidates = free.filter_map(|cell| {
            let images: CellSet = symmetries.iter().map(|s| s.cell(cell)).collect();
            (images.first() == Some(cell)).then(|| Candidate {
                cell,
                images,
                next: Knowledge::new(after(board, cell)),
            })
        });
        let mut analysis = Analysis {
            root: Knowledge::new(board.clone()),
            candidates: candidates.collect(),
            is_null_move_proved: [false; 2],
            best_line: None,
            tasks: VecDeque::new(),
            rounds_begun: 0,
            root_nodes: 0,
            round_nodes: 0,
        };
        analysis.propagate();
        analysis
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.root.board
    }

    /// The worth of the position for the side to move.
    pub fn worth(&self) -> Worth {
        let mover = self.mover();
        match self.best_candidate().map(|best| self.worth_of(best)) {
            Some(Worth::Unknown) if !self.root.is_proved() => Worth::Unknown,
            Some(worth) if !self.root.is_proved() => {
                Worth::estimated(self.root.clamp_score(mover, worth.rank()))
            }
            _ => self.root.worth(mover, 0),
        }
    }

    /// Each free cell, row by row, with its worth for the side that plays it.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Worth)> + '_ {
        let free = self.board().free().iter();
        free.filter_map(|cell| Some((cell, self.worth_of(self.candidate(cell)?))))
    }

    /// The cells that are proved to keep the position's value, or else those that look best.
    pub fn best(&self) -> CellSet {
        let value = self.root.worth(self.mover(), 0).value();
        match value.map(|value| self.keeping(value)) {
            Some(cells) if !cells.is_empty() => cells,
            _ => self.best_candidate().map_or(CellSet::EMPTY, |c| c.images),
        }
    }

    /// The best move, and how the game goes on from it. It is empty until a move has a worth.
    pub fn line(&self) -> Vec<Cell> {
        let best = self.best_candidate();
        let Some(best) = best.filter(|best| self.worth_of(best) != Worth::Unknown) else {
            return Vec::new();
        };
        let rest = self.line_after(best).map(|line| line.moves.as_slice());
        [&[best.cell], rest.unwrap_or_default()].concat()
    }

    /// Whether the value of every cell is proved.
    pub fn is_proved(&self) -> bool {
        self.candidates.iter().all(|c| c.next.is_proved())
    }

    /// Whether more steps would change nothing. On a large open board that may never come.
    pub fn is_done(&self) -> bool {
        let has_line = |best| self.line_after(best).is_some_and(|line| line.is_complete);
        let has_details = !self.root.lacks_length()
            && !self.candidates.iter().any(|c| c.next.lacks_length())
            && self.best_candidate().is_none_or(has_line);
        self.is_proved() && (has_details || self.rounds_done() > LAST_DETAIL_ROUND)
    }

    /// The cells that are proved to give the mover at least this value.
    pub(crate) fn keeping(&self, value: Value) -> CellSet {
        let keeps = |c: &&Candidate| c.next.bounds(self.mover()).0 >= value;
        let keepers = self.candidates.iter().filter(keeps);
        keepers.flat_map(|c| c.images.iter()).collect()
    }

    /// Whether `mark` can force a win after the move on `cell`, once that is proved.
    pub(crate) fn can_win_after(&self, cell: Cell, mark: Mark) -> Option<bool> {
        self.candidate(cell)?.next.can_win(mark)
    }

    pub(crate) fn rounds_done(&self) -> u32 {
        self.rounds_begun - u32::from(!self.tasks.is_empty())
    }

    fn mover(&self) -> Mark {
        self.board().to_move()
    }

    fn candidate(&self, cell: Cell) -> Option<&Candidate> {
        self.candidates.iter().find(|c| c.images.contains(cell))
    }

    fn worth_of(&self, candidate: &Candidate) -> Worth {
        candidate.next.worth(self.mover(), 1)
    }

    fn best_candidate(&self) -> Option<&Candidate> {
        self.candidates.iter().min_by_key(|c| self.sort_key(c))
    }

    /// The best candidate has the least key. Among equal worths a proof comes before an estimate,
    /// and after that the heuristic search decides.
    fn sort_key(&self, candidate: &Candidate) -> Reverse<(i16, Value, bool, i16)> {
        let (next, mover) = (&candidate.next, self.mover());
        Reverse((
            self.worth_of(candidate).rank(),
            next.bounds(mover).0,
            (self.root.search_move()).is_some_and(|cell| candidate.images.contains(cell)),
            next.search_score(mover),
        ))
    }

    /// The line after this candidate, unless more has been proved about it since it was traced.
    fn line_after(&self, candidate: &Candidate) -> Option<&Line> {
        let line = self.best_line.as_ref()?;
        let proved = |worth: Worth| (worth.value(), worth.length());
        let is_current = proved(line.worth) == proved(self.worth_of(candidate));
        (line.first == candidate.cell && is_current).then_some(&line.rest)
    }
}

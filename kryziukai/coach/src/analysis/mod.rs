//! What every free cell of a position is worth. Mirror images are studied once.

mod steps;

use crate::line::Line;
use crate::study::{Study, after};
use crate::worth::Worth;
use kryziukai_engine::rules::{Board, Cell, CellSet, Mark, Symmetry};
use kryziukai_solver::Value;
use std::cmp::Reverse;
use std::collections::VecDeque;
use steps::Task;

/// After this round, the length of a win stays "at most", and a line stays short.
const LAST_POLISH: u32 = 12;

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
    root: Study,
    candidates: Vec<Candidate>,
    /// For each mark, whether it is known what it could force if the mover passed.
    is_pass_settled: [bool; 2],
    /// The first move of the best line, its worth when the line was traced, and the rest.
    line: Option<(Cell, Worth, Line)>,
    /// What is left of this round.
    tasks: VecDeque<Task>,
    /// The rounds begun.
    rounds: u32,
}

/// A move, its mirror images, and the position that it leads to.
#[derive(Clone, Debug)]
struct Candidate {
    cell: Cell,
    images: CellSet,
    study: Study,
}

impl Analysis {
    /// An analysis that has not begun. A finished game has a worth, and no cells.
    pub fn new(board: &Board) -> Analysis {
        let fixes = |symmetry: &Symmetry| {
            let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
            stones.map(|stones| symmetry.cells(stones)) == stones
        };
        let symmetries: Vec<_> = Symmetry::all(board.game()).filter(fixes).collect();
        let free = board.free().iter().filter(|_| board.outcome().is_none());
        let candidates = free.filter_map(|cell| {
            let images: CellSet = symmetries.iter().map(|s| s.cell(cell)).collect();
            (images.first() == Some(cell)).then(|| Candidate {
                cell,
                images,
                study: Study::new(after(board, cell)),
            })
        });
        let mut analysis = Analysis {
            root: Study::new(board.clone()),
            candidates: candidates.collect(),
            is_pass_settled: [false; 2],
            line: None,
            tasks: VecDeque::new(),
            rounds: 0,
        };
        analysis.infer();
        analysis
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.root.board
    }

    /// The worth of the position for the side to move.
    pub fn worth(&self) -> Worth {
        let mover = self.mover();
        match (self.root.worth(mover, 0), self.leader()) {
            (worth @ (Worth::Win(_) | Worth::Draw | Worth::Loss(_)), _) | (worth, None) => worth,
            (_, Some(leader)) => match self.worth_of(leader) {
                Worth::Unknown => Worth::Unknown,
                worth => Worth::guess(self.root.within_bounds(mover, worth.rank())),
            },
        }
    }

    /// Each free cell, row by row, with its worth for the side that plays it.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Worth)> + '_ {
        self.board().free().iter().filter_map(|cell| {
            let candidate = self.candidates.iter().find(|c| c.images.contains(cell))?;
            Some((cell, self.worth_of(candidate)))
        })
    }

    /// The cells that are proved to keep the position's value, or else those that look best.
    pub fn best(&self) -> CellSet {
        let keepers = self
            .root
            .worth(self.mover(), 0)
            .value()
            .map(|value| self.keeping(value));
        let looks_best = || self.leader().map(|leader| leader.images);
        (keepers
            .filter(|cells| !cells.is_empty())
            .or_else(looks_best))
        .unwrap_or_default()
    }

    /// The best move, and how the game goes on from it. It is empty before the first step.
    pub fn line(&self) -> Vec<Cell> {
        let Some(leader) = self.leader().filter(|c| self.worth_of(c) != Worth::Unknown) else {
            return Vec::new();
        };
        let rest = self.traced(leader).map(|line| line.moves.as_slice());
        [&[leader.cell], rest.unwrap_or_default()].concat()
    }

    /// Whether the value of every cell is proved.
    pub fn is_proved(&self) -> bool {
        self.candidates.iter().all(|c| c.study.is_proved())
    }

    /// Whether more steps would change nothing. On a large open board that may never come.
    pub fn is_done(&self) -> bool {
        let is_polished = self.root.is_measured()
            && self.candidates.iter().all(|c| c.study.is_measured())
            && (self.leader()).is_none_or(|c| self.traced(c).is_some_and(|line| line.is_whole));
        self.is_proved() && (is_polished || self.rounds > LAST_POLISH && self.tasks.is_empty())
    }

    /// The cells that are proved to give the mover at least this value.
    pub(crate) fn keeping(&self, value: Value) -> CellSet {
        let keeps = |c: &&Candidate| c.study.bounds(self.mover()).0 >= value;
        let keepers = self.candidates.iter().filter(keeps);
        keepers.flat_map(|c| c.images.iter()).collect()
    }

    /// The number of rounds that have ended.
    pub(crate) fn rounds_done(&self) -> u32 {
        self.rounds - u32::from(!self.tasks.is_empty())
    }

    fn mover(&self) -> Mark {
        self.board().to_move()
    }

    fn worth_of(&self, candidate: &Candidate) -> Worth {
        candidate.study.worth(self.mover(), 1)
    }

    fn leader(&self) -> Option<&Candidate> {
        self.candidates.iter().min_by_key(|c| self.standing(c))
    }

    /// By worth, then a proof before a guess, then by what the search prefers.
    fn standing(&self, candidate: &Candidate) -> Reverse<(i16, Value, bool, i16)> {
        let (study, mover) = (&candidate.study, self.mover());
        Reverse((
            self.worth_of(candidate).rank(),
            study.bounds(mover).0,
            (self.root.favourite()).is_some_and(|cell| candidate.images.contains(cell)),
            study.chances(mover),
        ))
    }

    /// The line after this candidate, unless what is proved of it has changed since.
    fn traced(&self, candidate: &Candidate) -> Option<&Line> {
        let (cell, then, line) = self.line.as_ref()?;
        let now = self.worth_of(candidate);
        let is_same = (then.value(), then.length()) == (now.value(), now.length());
        (*cell == candidate.cell && is_same).then_some(line)
    }
}

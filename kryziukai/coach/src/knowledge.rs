//! All that is known of one position, and the ways to learn more.
//!
//! The value of a position follows from two questions: can x force a win, and can o? Only the
//! solver and the book answer them. The heuristic search gives estimates, and even a win that it
//! announces stays an estimate until the solver confirms it.

use crate::coach::Coach;
use crate::effort::Effort;
use crate::worth::{CERTAIN, Length, Worth};
use crate::{book, ruling};
use kryziukai_engine::search::{Report, Verdict};
use kryziukai_rules::{Board, Cell, CellSet, Mark, Outcome};
use kryziukai_solver::{Position, Role, Value};

/// With more live lines than this, the solver rarely succeeds unless the search sees a win.
const MANY_LINES: usize = 160;
/// The solver's effort is then divided by this.
const MANY_LINES_DIVISOR: u64 = 16;

/// A position, with what is proved and what is estimated about it.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub board: Board,
    /// For each mark, whether it can force a win, once that is proved.
    can_win: [Option<bool>; 2],
    /// If there is a winner, it needs between these numbers of further moves of its own.
    min_moves: u8,
    max_moves: u8,
    /// The first move of the solver's proof for the side to move.
    proved_move: Option<ProvedMove>,
    /// The result of the deepest heuristic search so far.
    report: Option<Report>,
    has_read_book: bool,
}

#[derive(Clone, Copy, Debug)]
enum ProvedMove {
    /// It wins in at most this many moves, itself included.
    Wins(Cell, u8),
    /// It leaves the opponent no forced win.
    Holds(Cell),
}

impl Knowledge {
    pub fn new(board: Board) -> Knowledge {
        let outcome = ruling::outcome(&board, false);
        let goes_on = u8::from(outcome.is_none());
        let has_won = |mark| outcome.map(|outcome| outcome == Outcome::Won(mark));
        Knowledge {
            can_win: [Mark::X, Mark::O].map(has_won),
            min_moves: goes_on,
            max_moves: goes_on * board.free().len() as u8,
            proved_move: None,
            report: None,
            has_read_book: false,
            board,
        }
    }

    pub fn can_win(&self, mark: Mark) -> Option<bool> {
        self.can_win[mark.index()]
    }

    pub fn winner(&self) -> Option<Mark> {
        let wins = |&mark: &Mark| self.can_win(mark) == Some(true);
        [Mark::X, Mark::O].into_iter().find(wins)
    }

    pub fn is_proved(&self) -> bool {
        self.can_win.iter().all(Option::is_some)
    }

    /// Whether a win is proved, but not yet its exact length.
    pub fn lacks_length(&self) -> bool {
        self.winner().is_some() && self.min_moves < self.max_moves
    }

    /// The move that the heuristic search likes best.
    pub fn search_move(&self) -> Option<Cell> {
        self.report.map(|report| report.cell)
    }

    /// The solver's move, if it is proved to give the mover at least this value.
    pub fn moves_that_keep(&self, value: Value) -> CellSet {
        match self.proved_move {
            Some(ProvedMove::Wins(cell, _)) => CellSet::of(cell),
            Some(ProvedMove::Holds(cell)) if value < Value::Win => CellSet::of(cell),
            _ => CellSet::EMPTY,
        }
    }

    /// The worst and the best value for `mark` that the proofs still allow.
    pub fn bounds(&self, mark: Mark) -> (Value, Value) {
        match (self.can_win(mark), self.can_win(!mark)) {
            (Some(true), _) => (Value::Win, Value::Win),
            (_, Some(true)) => (Value::Loss, Value::Loss),
            (own, other) => (
                other.map_or(Value::Loss, |_| Value::Draw),
                own.map_or(Value::Win, |_| Value::Draw),
            ),
        }
    }

    /// The worth for `mark`. A win is counted as `moves_made` longer, for the moves that led here.
    pub fn worth(&self, mark: Mark, moves_made: u8) -> Worth {
        let length = |moves_made| Length {
            moves: self.max_moves + moves_made,
            exact: !self.lacks_length(),
        };
        match (self.bounds(mark), self.report) {
            ((Value::Win, _), _) => Worth::Win(length(moves_made)),
            ((_, Value::Loss), _) => Worth::Loss(length(0)),
            ((Value::Draw, Value::Draw), _) => Worth::Draw,
            (_, None) => Worth::Unknown,
            (_, Some(_)) => Worth::estimated(self.score(mark)),
        }
    }

    /// The heuristic search's expected result for `mark`, from `-CERTAIN` to [`CERTAIN`].
    pub fn search_score(&self, mark: Mark) -> i16 {
        let score = self.report.map_or(0, |r| r.verdict.expectation());
        if mark == self.board.to_move() {
            score
        } else {
            -score
        }
    }

    /// The expected result for `mark`, by the search and the proofs together.
    pub fn score(&self, mark: Mark) -> i16 {
        self.clamp_score(mark, self.search_score(mark))
    }

    /// The score for `mark` that is nearest to `score`, of those that the proofs allow.
    pub fn clamp_score(&self, mark: Mark, score: i16) -> i16 {
        let points = |value: Value| (value as i16 - Value::Draw as i16) * CERTAIN;
        let (worst, best) = self.bounds(mark);
        score.clamp(points(worst), points(best))
    }

    /// Records a proved fact.
    pub fn learn(&mut self, mark: Mark, can_win: bool) {
        self.can_win[mark.index()] = Some(can_win);
        if can_win {
            self.can_win[(!mark).index()] = Some(false);
            let turns = self.board.free().len() + usize::from(mark == self.board.to_move());
            self.max_moves = self.max_moves.min(turns as u8 / 2);
        }
    }

    /// Exchanges proved facts with `next`, which any of `moves` leads to, up to symmetry.
    ///
    /// No move is better than the best one. So what the mover has after a move, it had before it,
    /// and what it lacked before, it lacks after. Only the proved move is known to keep it all.
    pub fn share_with(&mut self, next: &mut Knowledge, moves: CellSet) {
        let mover = self.board.to_move();
        match self.proved_move {
            Some(ProvedMove::Wins(cell, length)) if moves.contains(cell) => {
                next.learn(mover, true);
                next.max_moves = next.max_moves.min(length - 1);
            }
            Some(ProvedMove::Holds(cell)) if moves.contains(cell) => next.learn(!mover, false),
            _ => {}
        }
        if next.can_win(mover) == Some(true) {
            self.learn(mover, true);
            self.max_moves = self.max_moves.min(next.max_moves + 1);
        } else if next.can_win(!mover) == Some(false) {
            self.learn(!mover, false);
        }
        if self.can_win(!mover) == Some(true) {
            next.learn(!mover, true);
            next.max_moves = next.max_moves.min(self.max_moves);
        } else if self.can_win(mover) == Some(false) {
            next.learn(mover, false);
        }
    }

    /// Asks the heuristic search.
    pub fn estimate(&mut self, coach: &mut Coach, effort: Effort) {
        let report = coach.search(&self.board, effort);
        let is_forced = !matches!(report.verdict, Verdict::Estimate(_));
        if is_forced || self.report.is_none_or(|old| report.depth >= old.depth) {
            self.report = Some(report);
        }
    }

    /// Tries each open question for a moment, first for the side that the search favours.
    pub fn prove(&mut self, coach: &mut Coach, effort: Effort) {
        self.read_book();
        let mover = self.board.to_move();
        let favoured = if self.score(mover) >= 0 {
            mover
        } else {
            !mover
        };
        for attacker in [favoured, !favoured] {
            if self.can_win(attacker).is_some() {
                continue;
            }
            let expects_win = self.score(attacker) == CERTAIN;
            let is_hard =
                !expects_win && solver_position(&self.board, attacker).line_count() > MANY_LINES;
            let divisor = if is_hard { MANY_LINES_DIVISOR } else { 1 };
            self.ask(attacker, expects_win, coach, effort.divided_by(divisor));
        }
    }

    /// Asks the questions just as [`Solver::solve`](kryziukai_solver::Solver::solve) does: first
    /// whether the mover can win, and only after a no whether its opponent can.
    pub fn solve(&mut self, coach: &mut Coach, effort: Effort) {
        self.read_book();
        let (mover, start) = (self.board.to_move(), coach.nodes());
        if self.can_win(mover).is_none() {
            self.ask(mover, false, coach, effort);
        }
        if self.can_win(mover).is_some() && self.can_win(!mover).is_none() {
            self.ask(!mover, false, coach, effort.minus(coach.nodes() - start));
        }
    }

    /// Narrows down the length of a proved win by mate search. It works upwards from the lower
    /// bound, which ends in the exact length. If that is too hard it works downwards from the upper
    /// bound, since finding a shorter win is far cheaper than ruling one out.
    pub fn find_length(&mut self, coach: &mut Coach, effort: Effort) {
        let Some(winner) = self.winner() else { return };
        for is_upwards in [true, false] {
            if !self.lacks_length() {
                return;
            }
            coach.mate_search(&self.board, effort, |search| {
                while self.min_moves < self.max_moves {
                    let moves = match is_upwards {
                        true => self.min_moves,
                        false => self.max_moves - 1,
                    };
                    match search.wins_within(winner, moves) {
                        Some(true) => self.max_moves = moves,
                        Some(false) => self.min_moves = moves + 1,
                        None => break,
                    }
                }
            });
        }
    }

    fn read_book(&mut self) {
        if !std::mem::replace(&mut self.has_read_book, true) {
            for mark in [Mark::X, Mark::O] {
                if let Some(can_win) = book::can_win(&self.board, mark) {
                    self.learn(mark, can_win);
                }
            }
        }
    }

    fn ask(&mut self, attacker: Mark, expects_win: bool, coach: &mut Coach, effort: Effort) {
        let position = solver_position(&self.board, attacker);
        let Some(decision) = coach.prove(self.board.game(), &position, expects_win, effort) else {
            return;
        };
        let can_win = decision.winner == Role::Attacker;
        self.learn(attacker, can_win);
        // The proved move's own bound. Another move may be known to win sooner.
        let mut length = self.board.free().len().div_ceil(2) as u8;
        if can_win {
            length = length.min(coach.length_of_proof(position, decision).unwrap_or(u8::MAX));
            self.max_moves = self.max_moves.min(length);
        }
        match (attacker == self.board.to_move(), can_win) {
            _ if !self.board.free().contains(decision.cell) => {}
            (true, true) => self.proved_move = Some(ProvedMove::Wins(decision.cell, length)),
            (false, false) => self.proved_move = Some(ProvedMove::Holds(decision.cell)),
            _ => {}
        }
    }
}

/// The position in which the solver decides whether `attacker` can force a win. The game is not over.
pub fn solver_position(board: &Board, attacker: Mark) -> Position {
    let role = match attacker == board.to_move() {
        true => Role::Attacker,
        false => Role::Defender,
    };
    Position::new(board, role)
}

/// The board after a move on a free cell of a game that is not over.
pub fn after(board: &Board, cell: Cell) -> Board {
    let mut next = board.clone();
    next.play(cell).expect("the cell is free");
    next
}

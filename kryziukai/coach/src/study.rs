//! All that is known of one position, and the ways to learn more.
//!
//! The search only advises. Even when it sees a forced win, it has pruned some defences, so that
//! stays an estimate until the solver or the book confirms it.

use crate::coach::{Coach, Effort};
use crate::worth::{Length, Worth};
use crate::{book, ruling};
use kryziukai_engine::rules::{Board, Cell, Mark, Outcome};
use kryziukai_engine::search::{Report, Verdict};
use kryziukai_solver::{Position, Role, Value};

/// With more lines alive than this, the solver rarely succeeds unless the search sees a win.
const CROWDED: usize = 160;
/// The part of its effort that the solver then gets.
const LONG_SHOT: u64 = 16;

#[derive(Clone, Debug)]
pub struct Study {
    pub board: Board,
    /// For each mark, whether it is proved that it can force a win, or that it cannot.
    can_win: [Option<bool>; 2],
    /// The winner, if there is one, needs at least and at most this many more moves.
    least: u8,
    most: u8,
    /// The deepest search so far.
    opinion: Option<Report>,
    has_read_book: bool,
}

impl Study {
    pub fn new(board: Board) -> Study {
        let outcome = ruling::outcome(&board, false);
        let moves = u8::from(outcome.is_none());
        let has_won = |mark| outcome.map(|outcome| outcome == Outcome::Won(mark));
        Study {
            can_win: [Mark::X, Mark::O].map(has_won),
            least: moves,
            most: moves * board.free().len() as u8,
            opinion: None,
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

    /// Whether there is no win whose exact length is still to be found.
    pub fn is_measured(&self) -> bool {
        self.winner().is_none() || self.least >= self.most
    }

    /// The move that the search likes best.
    pub fn favourite(&self) -> Option<Cell> {
        self.opinion.map(|report| report.cell)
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

    /// The worth for `mark`, whose win is counted as `extra` moves longer.
    pub fn worth(&self, mark: Mark, extra: u8) -> Worth {
        let length = |extra| Length {
            moves: self.most + extra,
            exact: self.is_measured(),
        };
        match (self.bounds(mark), self.opinion) {
            ((Value::Win, _), _) => Worth::Win(length(extra)),
            ((_, Value::Loss), _) => Worth::Loss(length(0)),
            ((Value::Draw, Value::Draw), _) => Worth::Draw,
            (_, None) => Worth::Unknown,
            (_, Some(_)) => Worth::guess(self.outlook(mark)),
        }
    }

    /// The search's expected result for `mark`, from -1000 to 1000.
    pub fn chances(&self, mark: Mark) -> i16 {
        let score = self.opinion.map_or(0, |r| r.verdict.expectation());
        if mark == self.board.to_move() {
            score
        } else {
            -score
        }
    }

    /// The same, within what is proved.
    pub fn outlook(&self, mark: Mark) -> i16 {
        self.within_bounds(mark, self.chances(mark))
    }

    pub fn within_bounds(&self, mark: Mark, score: i16) -> i16 {
        let points = |value: Value| (value as i16 - Value::Draw as i16) * 1000;
        let (worst, best) = self.bounds(mark);
        score.clamp(points(worst), points(best))
    }

    /// Notes a proved fact.
    pub fn learn(&mut self, mark: Mark, can_win: bool) {
        self.can_win[mark.index()] = Some(can_win);
        if can_win {
            self.can_win[(!mark).index()] = Some(false);
            let turns = self.board.free().len() + usize::from(mark == self.board.to_move());
            self.most = self.most.min(turns as u8 / 2);
        }
    }

    /// Shares what is proved with the position that one move leads to. No move is better than the
    /// best: what the mover has after it, it had before, and what it lacked before, it lacks after.
    pub fn share_with(&mut self, next: &mut Study) {
        let mover = self.board.to_move();
        if next.can_win(mover) == Some(true) {
            self.learn(mover, true);
            self.most = self.most.min(next.most + 1);
        } else if next.can_win(!mover) == Some(false) {
            self.learn(!mover, false);
        }
        if self.can_win(!mover) == Some(true) {
            next.learn(!mover, true);
            next.most = next.most.min(self.most);
        } else if self.can_win(mover) == Some(false) {
            next.learn(mover, false);
        }
    }

    /// Asks the search.
    pub fn estimate(&mut self, coach: &mut Coach, effort: Effort) {
        let report = coach.search(&self.board, effort);
        let is_forced = !matches!(report.verdict, Verdict::Estimate(_));
        if is_forced || self.opinion.is_none_or(|old| report.depth >= old.depth) {
            self.opinion = Some(report);
        }
    }

    /// Asks the book, and then the solver, what is not proved yet.
    pub fn prove(&mut self, coach: &mut Coach, effort: Effort) {
        let mover = self.board.to_move();
        if !std::mem::replace(&mut self.has_read_book, true) {
            for mark in [mover, !mover] {
                if let Some(can_win) = book::can_win(&self.board, mark) {
                    self.learn(mark, can_win);
                }
            }
        }
        let likelier = if self.outlook(mover) >= 0 {
            mover
        } else {
            !mover
        };
        let is_foreseen = self.can_win(likelier).is_none() && self.outlook(likelier) == 1000;
        for (mark, expects_win) in [(likelier, is_foreseen), (!likelier, false)] {
            if self.can_win(mark).is_none() {
                self.ask(mark, expects_win, coach, effort);
            }
        }
    }

    fn ask(&mut self, attacker: Mark, expects_win: bool, coach: &mut Coach, mut effort: Effort) {
        let question = question(&self.board, attacker);
        if !expects_win && question.line_count() > CROWDED {
            effort = effort.divided_by(LONG_SHOT);
        }
        let Some(finding) = coach.prove(self.board.game(), &question, expects_win, effort) else {
            return;
        };
        self.learn(attacker, finding.victor == Role::Attacker);
        if finding.victor == Role::Attacker {
            let length = coach.length_of_proof(question, finding);
            self.most = self.most.min(length.unwrap_or(u8::MAX));
        }
    }

    /// Narrows down the length of a proved win: from below, and then from above, where a success
    /// is far cheaper than the failures that an exact answer needs.
    pub fn measure(&mut self, coach: &mut Coach, effort: Effort) {
        let Some(winner) = self.winner() else { return };
        for from_below in [true, false] {
            coach.measure(effort, |distances, limits| {
                while self.least < self.most {
                    let moves = if from_below {
                        self.least
                    } else {
                        self.most - 1
                    };
                    match distances.wins_within(&self.board, winner, moves, limits) {
                        Some(true) => self.most = moves,
                        Some(false) => self.least = moves + 1,
                        None => break,
                    }
                }
            });
        }
    }
}

/// The question whether `attacker` can force a win on a board that is not finished.
pub fn question(board: &Board, attacker: Mark) -> Position {
    let attacks = attacker == board.to_move();
    Position::new(
        board,
        if attacks {
            Role::Attacker
        } else {
            Role::Defender
        },
    )
}

/// The board after a move on a free cell of a game that is not over.
pub fn after(board: &Board, cell: Cell) -> Board {
    let mut next = board.clone();
    next.play(cell).expect("the cell is free");
    next
}

//! A position's value, from deciding whether either side can force a win.

use crate::limits::Limits;
use crate::position::{Position, Role};
use crate::potential;
use crate::solver::Solver;
use crate::step::{Link, PASS, Step};
use kryziukai_rules::{Board, Cell, Outcome};

/// The result of perfect play, for the side to move. The better result is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// Its opponent can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// It can.
    Win,
}

/// A value and its proof.
#[derive(Clone, Copy, Debug)]
pub struct Solution {
    /// The value.
    pub value: Value,
    /// A move that keeps it, unless the game is over.
    pub cell: Option<Cell>,
    /// The mover's proof, which a win or a draw has, and its opponent's, for a draw or a loss.
    pub roots: [Link; 2],
}

impl Solver {
    /// The value of a position, or `None` if the limits come first.
    ///
    /// ```
    /// # use {kryziukai_rules::*, kryziukai_solver::{limits::Limits, *}};
    /// let game = Game::new(4, 3, 3).unwrap();
    /// let solver = Solver::new(game, 1 << 20, 1, Log::new(None));
    /// let solution = solver.solve(&Board::new(game), &Limits::default()).unwrap();
    /// assert_eq!(solution.value, Value::Win);
    /// ```
    pub fn solve(&self, board: &Board, limits: &Limits) -> Option<Solution> {
        let attack = Position::new(board, Role::Attacker);
        let solution = |value, cell: Cell, roots| {
            let natural = || potential::heaviest(&attack.other).or(board.free().first());
            let cell = Some(cell).filter(|&cell| cell != PASS).or_else(natural);
            let cell = cell.filter(|_| board.outcome().is_none());
            Some(Solution { value, cell, roots })
        };
        if let Some(Outcome::Won(_)) = board.outcome() {
            return solution(Value::Loss, PASS, [Link::EVIDENT; 2]);
        }
        let first = self.decide(&attack, limits)?;
        if first.winner == Role::Attacker {
            return solution(Value::Win, first.cell, [first.link, Link::EVIDENT]);
        }
        if board.moves().is_empty() {
            // Strategy stealing: x passes, and then defends as o would have.
            let stolen = self.log().push(&Step::Move(PASS, first.link));
            return solution(Value::Draw, PASS, [stolen, first.link]);
        }
        let second = self.decide(&Position::new(board, Role::Defender), limits)?;
        match second.winner {
            Role::Defender => solution(Value::Draw, second.cell, [second.link, first.link]),
            Role::Attacker => solution(Value::Loss, PASS, [Link::EVIDENT, second.link]),
        }
    }
}

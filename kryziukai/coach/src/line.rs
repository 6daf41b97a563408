//! How a game goes on from a position with good play on both sides: the principal variation.
//!
//! From a proved position every move of the line is proved to keep the value, and the line ends
//! early rather than guess. From any other position the line is the heuristic search's guess.

use crate::coach::Coach;
use crate::effort::Effort;
use crate::knowledge::{Knowledge, after, solver_position};
use crate::ruling;
use kryziukai_rules::{Board, Cell, Mark};
use kryziukai_solver::Role;

/// The length of a line that is only a guess.
const GUESSED_MOVES: usize = 7;
/// Each move of a line gets the effort of a step divided by this.
const MOVE_DIVISOR: u64 = 4;

/// The moves that follow a position.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub moves: Vec<Cell>,
    /// Whether each of them is proved to keep the value.
    pub is_proved: bool,
    /// Whether they are proved and reach the end of the game.
    pub is_complete: bool,
}

impl Line {
    pub fn trace(start: &Knowledge, coach: &mut Coach, effort: Effort) -> Line {
        let effort = effort.divided_by(MOVE_DIVISOR);
        let (mut board, mut moves) = (start.board.clone(), Vec::new());
        while ruling::outcome(&board, false).is_none() && !effort.is_cancelled() {
            let cell = match start.winner() {
                Some(winner) => move_in_won_game(&board, winner, coach, effort),
                None if start.is_proved() => drawing_move(&board, coach, effort),
                None => (moves.len() < GUESSED_MOVES).then(|| coach.search(&board, effort).cell),
            };
            let Some(cell) = cell else { break };
            board = after(&board, cell);
            moves.push(cell);
        }
        Line {
            moves,
            is_proved: start.is_proved(),
            is_complete: start.is_proved() && ruling::outcome(&board, false).is_some(),
        }
    }
}

/// The quickest win or the longest defence, if the mate search finds it. Otherwise the winner
/// plays the solver's move, and the loser the heuristic search's.
fn move_in_won_game(
    board: &Board,
    winner: Mark,
    coach: &mut Coach,
    effort: Effort,
) -> Option<Cell> {
    let (best, verdict) = coach.mate_search(board, effort, |mate| mate.best_moves(board.free()));
    if verdict.is_some() {
        best.first()
    } else if board.to_move() == winner {
        let decision = coach.prove(board.game(), &solver_position(board, winner), true, effort)?;
        Some(decision.cell).filter(|&cell| board.free().contains(cell))
    } else {
        Some(coach.search(board, effort).cell)
    }
}

/// The heuristic search's move if it is proved to hold, or else the solver's.
fn drawing_move(board: &Board, coach: &mut Coach, effort: Effort) -> Option<Cell> {
    let natural = coach.search(board, effort.divided_by(MOVE_DIVISOR)).cell;
    let defence = solver_position(board, !board.to_move());
    let holds = coach.prove(board.game(), &defence.after(natural), false, effort);
    if holds.is_some_and(|decision| decision.winner == Role::Defender) {
        return Some(natural);
    }
    let proved = coach.prove(board.game(), &defence, false, effort)?.cell;
    // If the proof passes, any move holds.
    let is_pass = !board.free().contains(proved);
    Some(if is_pass { natural } else { proved })
}

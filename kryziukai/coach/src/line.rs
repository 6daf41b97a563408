//! How a game goes on from a position with good play on both sides.
//!
//! From a proved position every move of the line is proved to keep the value, and the line ends
//! early rather than guess. From any other it is the search's guess.

use crate::coach::{Coach, Effort};
use crate::ruling;
use crate::study::{Study, after, question};
use kryziukai_engine::rules::{Board, Cell, Mark};
use kryziukai_solver::Role;

/// The length of a line that is only a guess.
const GUESSED_MOVES: usize = 7;
/// Each move of a line gets this part of the effort of a step.
const SHARE: u64 = 4;

/// The moves that follow a position.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub moves: Vec<Cell>,
    /// Whether each of them is proved to keep the value.
    pub is_proved: bool,
    /// Whether they also reach the end of the game.
    pub is_whole: bool,
}

impl Line {
    pub fn from(study: &Study, coach: &mut Coach, effort: Effort) -> Line {
        let effort = effort.divided_by(SHARE);
        let (mut board, mut moves) = (study.board.clone(), Vec::new());
        while ruling::outcome(&board, false).is_none() && !effort.is_called_off() {
            let cell = match study.winner() {
                Some(winner) => decided_move(&board, winner, coach, effort),
                None if study.is_proved() => drawing_move(&board, coach, effort),
                None => (moves.len() < GUESSED_MOVES).then(|| coach.search(&board, effort).cell),
            };
            let Some(cell) = cell else { break };
            board = after(&board, cell);
            moves.push(cell);
        }
        let is_whole = study.is_proved() && ruling::outcome(&board, false).is_some();
        Line {
            moves,
            is_proved: study.is_proved(),
            is_whole,
        }
    }
}

/// The quickest win or the longest defence, or failing that any win and the search's defence.
fn decided_move(board: &Board, winner: Mark, coach: &mut Coach, effort: Effort) -> Option<Cell> {
    let exact = coach.measure(effort, |distances, limits| {
        distances.best_move(board, winner, limits)
    });
    exact.or_else(|| {
        if board.to_move() != winner {
            return Some(coach.search(board, effort).cell);
        }
        let finding = coach.prove(board.game(), &question(board, winner), true, effort)?;
        Some(finding.cell).filter(|&cell| board.free().contains(cell))
    })
}

/// The search's move if it is proved to hold, or else the solver's.
fn drawing_move(board: &Board, coach: &mut Coach, effort: Effort) -> Option<Cell> {
    let natural = coach.search(board, effort.divided_by(SHARE)).cell;
    let defence = question(board, !board.to_move());
    let holds = coach.prove(board.game(), &defence.after(natural), false, effort);
    if holds.is_some_and(|finding| finding.victor == Role::Defender) {
        return Some(natural);
    }
    // A defender that can afford to pass can afford any move.
    let cell = coach.prove(board.game(), &defence, false, effort)?.cell;
    Some(if board.free().contains(cell) {
        cell
    } else {
        natural
    })
}

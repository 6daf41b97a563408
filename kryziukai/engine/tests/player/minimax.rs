//! Brute force that knows distances.

use kryziukai_rules::{Board, Cell, CellSet, Mark, Outcome};
use std::collections::HashMap;

/// Plain minimax. A win for the mover is worth one more than the cells that it leaves free.
#[derive(Default)]
pub struct Minimax(HashMap<[CellSet; 2], i32>);

impl Minimax {
    pub fn value(&mut self, board: &mut Board) -> i32 {
        let key = [Mark::X, Mark::O].map(|mark| board.stones(mark));
        match (board.outcome(), self.0.get(&key)) {
            (Some(Outcome::Drawn), _) => return 0,
            (Some(_), _) => return -1 - board.free().len() as i32,
            (None, Some(&value)) => return value,
            (None, None) => {}
        }
        let mut best = i32::MIN;
        let at_once = board.free().len() as i32;
        for cell in board.free().iter() {
            best = best.max(self.value_of(board, cell));
            if best == at_once {
                break;
            }
        }
        self.0.insert(key, best);
        best
    }

    pub fn value_of(&mut self, board: &mut Board, cell: Cell) -> i32 {
        board.play(cell).unwrap();
        let value = -self.value(board);
        board.undo();
        value
    }
}

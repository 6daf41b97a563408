//! Plain minimax, and random positions that are small enough for it.

use kryziukai_rules::{Board, Cell, CellSet, Game, Mark, Outcome};
use kryziukai_solver::Value;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

/// The values of the positions of one game.
#[derive(Default)]
pub struct Minimax(HashMap<[CellSet; 2], Value>);

impl Minimax {
    /// The value for the side to move.
    pub fn value(&mut self, board: &Board) -> Value {
        let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
        match (board.outcome(), self.0.get(&stones)) {
            (Some(Outcome::Won(_)), _) => return Value::Loss,
            (Some(Outcome::Drawn), _) => return Value::Draw,
            (None, Some(&value)) => return value,
            (None, None) => {}
        }
        let mut best = Value::Loss;
        for cell in board.free().iter() {
            best = best.max(self.value_of(board, cell));
            if best == Value::Win {
                break;
            }
        }
        self.0.insert(stones, best);
        best
    }

    /// The value of a move for the side that makes it.
    pub fn value_of(&mut self, board: &Board, cell: Cell) -> Value {
        match self.value(&after(board, cell)) {
            Value::Win => Value::Loss,
            Value::Draw => Value::Draw,
            Value::Loss => Value::Win,
        }
    }
}

pub fn after(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.play(cell).unwrap();
    board
}

pub fn empty(width: usize, height: usize, k: usize) -> Board {
    Board::new(Game::new(width, height, k).unwrap())
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    }
}

/// Games in progress with at most this many free cells, as a rule without a win in one.
pub fn endgames(free: usize) -> impl Strategy<Value = Board> {
    let sizes = (3..=5usize, 3..=5usize, 3..=4usize, any::<u64>());
    let board = move |(width, height, k, seed)| {
        let mut board = empty(width, height, k);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        while board.free().len() > free && board.outcome().is_none() {
            let quiet = |&cell: &Cell| !has_threat(&after(&board, cell));
            let cell = board.free().iter().filter(quiet).choose(&mut rng);
            board = after(&board, cell.or(board.free().first())?);
        }
        board.outcome().is_none().then_some(board)
    };
    sizes.prop_filter_map("the game is over", board)
}

/// Whether the side that has just moved lacks one cell of a line.
fn has_threat(board: &Board) -> bool {
    let own = board.stones(!board.to_move());
    let mut lacking = board.game().lines().map(|line| line - own);
    lacking.any(|cells| cells.len() <= 1 && board.free().covers(cells))
}

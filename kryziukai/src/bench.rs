//! The fixed searches that `kryziukai bench` and the benchmarks measure.

use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::{Report, Searcher};
use kryziukai_rules::notation::parse_moves;
use kryziukai_rules::{Board, Game};

/// Openings and middle games of five in a row, none of them a quick win.
const POSITIONS: [(usize, usize, &str); 6] = [
    (10, 10, ""),
    (10, 10, "5,5 6,6 4,7 5,6"),
    (10, 10, "3,3 6,5 5,6"),
    (10, 10, "5,5 6,6 6,4 4,6 5,6 5,7 7,5 6,5"),
    (9, 9, "5,5 4,4 4,6"),
    (10, 8, "5,4 6,5"),
];
const TABLE_BYTES: usize = 4 << 20;

/// The fixed positions.
pub fn positions() -> Vec<Board> {
    let board = |(width, height, moves)| {
        let game = Game::new(width, height, 5).expect("the game is legal");
        parse_moves(game, moves).expect("the moves are legal")
    };
    POSITIONS.map(board).into()
}

/// Searches a game that is not over, from an empty table. One thread always visits the same nodes.
pub fn search(board: &Board, depth: u8, threads: usize) -> Report {
    let limits = Limits {
        depth: Some(depth),
        ..Limits::default()
    };
    Searcher::new(TABLE_BYTES, threads).search(board, board.free(), &limits)
}

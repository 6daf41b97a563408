//! Self-play: the search against itself.
//!
//! Good play is mostly drawn and teaches little. So games start from random stones, and a random
//! move is made now and then, most often where the position looks drawn.

use super::record::{K, Label, SearchedMove, SelfPlayGame};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::Searcher;
use kryziukai_rules::{Board, Cell, Game};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// The boards, each as often as it is to be played.
const BOARDS: [(usize, usize); 12] = [
    (10, 10),
    (10, 10),
    (10, 10),
    (10, 10),
    (10, 10),
    (10, 10),
    (10, 9),
    (9, 9),
    (9, 9),
    (10, 8),
    (9, 7),
    (7, 7),
];
/// A score within this of zero is drawish.
const DRAWISH_SCORE: i16 = 60;
/// A game is given up as drawn after this many drawish scores in a row.
const DRAWISH_TURNS: usize = 8;
/// It is given up only if at most this many cells are free.
const MAX_FREE_CELLS: usize = 64;

/// Plays one game with `nodes` nodes a move.
pub fn play(searcher: &mut Searcher, nodes: u64, rng: &mut ChaCha8Rng) -> SelfPlayGame {
    let (width, height) = BOARDS[rng.random_range(0..BOARDS.len())];
    let game = Game::new(width, height, K).expect("the boards are legal");
    let mut board = Board::new(game);
    let mut turns = Vec::new();
    let opening = rng.random_range(1..=6);
    let margin = rng.random_range(1..=2);
    let mut drawish_turns = 0;
    while board.outcome().is_none()
        && (drawish_turns < DRAWISH_TURNS || board.free().len() > MAX_FREE_CELLS)
    {
        let mut turn = SearchedMove {
            played: random_cell(&board, margin, rng),
            label: None,
        };
        if turns.len() >= opening {
            let report = searcher.search(&board, board.free(), &Limits::nodes(nodes));
            let best = report.cell;
            let score = report.verdict.expectation();
            drawish_turns = if score.abs() < DRAWISH_SCORE {
                drawish_turns + 1
            } else {
                0
            };
            let is_random =
                report.depth > 1 && rng.random_bool(if drawish_turns > 2 { 0.2 } else { 0.04 });
            turn.label = Some(Label { best, score });
            turn.played = if is_random { turn.played } else { best };
        }
        board.play(turn.played).expect("the cell is free");
        turns.push(turn);
    }
    SelfPlayGame { game, turns }
}

/// A free cell, at least `margin` cells away from the edges if there is such a cell.
fn random_cell(board: &Board, margin: usize, rng: &mut ChaCha8Rng) -> Cell {
    let game = board.game();
    let inside = |cell: &Cell| {
        (margin..game.width() - margin).contains(&cell.column())
            && (margin..game.height() - margin).contains(&cell.row())
    };
    let central = board.free().iter().filter(inside).choose(rng);
    central.or(board.free().first()).expect("the game goes on")
}

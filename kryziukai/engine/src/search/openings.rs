//! The opening book: what long searches chose in the first moves of five in a row on large boards.
//!
//! An entry is a byte each for width, height, depth, score, reply and the number of moves, and then
//! those moves. It serves every mirror image of its position, reached in any order of moves.

use super::patterns::TRAINED_K;
use super::report::{Report, Verdict};
use crate::rules::{Board, Cell, Symmetry};

/// The book that comes with the engine.
pub(super) const SHIPPED: &[u8] = include_bytes!("openings.bin");
/// A score is divided by this, to fit in a byte.
const SCORE_DIVISOR: i16 = 8;

/// The entry that gives this report on this board.
pub fn entry(board: &Board, report: &Report) -> Vec<u8> {
    let (game, moves) = (board.game(), board.moves());
    let mut bytes = vec![game.width() as u8, game.height() as u8, report.depth];
    let score = report.verdict.expectation() / SCORE_DIVISOR;
    bytes.extend([score as u8, report.cell.index() as u8, moves.len() as u8]);
    bytes.extend(moves.iter().map(|cell| cell.index() as u8));
    bytes
}

/// What a book says about a board.
pub fn look_up(mut book: &[u8], board: &Board) -> Option<Report> {
    let game = Some(board.game()).filter(|game| game.k() == TRAINED_K)?;
    loop {
        let (&[width, height, depth, score, reply, count], rest) = book.split_first_chunk()?;
        let moves;
        (moves, book) = rest.split_at_checked(count.into())?;
        let shape = [width, height, count].map(usize::from);
        if shape != [game.width(), game.height(), board.moves().len()] {
            continue;
        }
        for symmetry in Symmetry::all(game) {
            let image = |index: u8| symmetry.cell(Cell::from_index(index.into()));
            let mut pairs = moves.iter().zip(board.moves());
            if pairs.all(|(&theirs, &ours)| board.mark_at(image(theirs)) == board.mark_at(ours)) {
                return Some(Report {
                    cell: image(reply),
                    verdict: Verdict::Estimate(i16::from(score as i8) * SCORE_DIVISOR),
                    depth,
                    nodes: 0,
                });
            }
        }
    }
}

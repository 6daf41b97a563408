//! How games, marks and moves are written.
//!
//! Numbers may be separated by any mix of white space and commas, so that `2 3` from a judge and
//! `2,3` from a command line are read by the same code.

use crate::{BadInput, Board, Cell, Game, Mark};
use std::fmt;

/// A move as the protocol writes it: `column row`, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Spoken(pub Cell);

impl fmt::Display for Spoken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0.column() + 1, self.0.row() + 1)
    }
}

/// Reads `W H K`.
pub fn parse_game(text: &str) -> Result<Game, BadInput> {
    match numbers(text).as_deref() {
        Some(&[width, height, k]) => Game::new(width, height, k).map_err(BadInput::Game),
        _ => Err(BadInput::unexpected("three whole numbers, W H K", text)),
    }
}

/// Reads `x` or `o` in either case, the Cyrillic letters that look like them, or the digit `0`.
pub fn parse_mark(text: &str) -> Result<Mark, BadInput> {
    match text {
        "x" | "X" | "\u{445}" | "\u{425}" => Ok(Mark::X),
        "o" | "O" | "\u{43e}" | "\u{41e}" | "0" => Ok(Mark::O),
        _ => Err(BadInput::unexpected("the opponent's mark, x or o", text)),
    }
}

/// Reads a column and a row, from 1.
pub fn parse_cell(game: Game, text: &str) -> Result<Cell, BadInput> {
    match numbers(text).as_deref() {
        Some(&[column, row]) => cell_at(game, column, row),
        _ => Err(BadInput::unexpected("a move, column and row", text)),
    }
}

/// The board after a list of moves, x first.
///
/// ```
/// # use kryziukai_rules::notation::{parse_game, parse_moves};
/// let board = parse_moves(parse_game("3 3 3")?, "3,1 2,2")?;
/// assert_eq!(board.to_string(), ". . x\n\
///                                . o .\n\
///                                . . .\n");
/// # Ok::<(), kryziukai_rules::BadInput>(())
/// ```
pub fn parse_moves(game: Game, text: &str) -> Result<Board, BadInput> {
    let numbers = numbers(text).filter(|numbers| numbers.len() % 2 == 0);
    let numbers = numbers.ok_or_else(|| BadInput::unexpected("moves such as 3,3 2,2", text))?;
    let mut board = Board::new(game);
    for pair in numbers.chunks(2) {
        let cell = cell_at(game, pair[0], pair[1])?;
        board.play(cell).map_err(BadInput::Illegal)?;
    }
    Ok(board)
}

/// The cell at a column and a row counted from 1.
pub fn cell_at(game: Game, column: usize, row: usize) -> Result<Cell, BadInput> {
    let cell = game.cell(column.wrapping_sub(1), row.wrapping_sub(1));
    cell.ok_or(BadInput::Outside(column, row, game))
}

/// The whole numbers of a text that holds nothing else. K has no bound, so they saturate.
pub fn numbers(text: &str) -> Option<Vec<usize>> {
    words(text)
        .map(|word| {
            let all_digits = word.bytes().all(|byte| byte.is_ascii_digit());
            word.parse().ok().or(all_digits.then_some(usize::MAX))
        })
        .collect()
}

/// The words of a text, between white space and commas.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
}

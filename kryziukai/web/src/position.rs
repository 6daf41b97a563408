//! Positions in the command line's notation, and what the rules say of one.

use crate::catalogue::Listing;
use kryziukai_coach::record::Winner;
use kryziukai_coach::ruling;
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_rules::{BadInput, Board, Cell};
use serde::Deserialize;
use serde_json::{Value, json};

/// A game such as `3,3,3`, and moves such as `2,2 1,1`.
#[derive(Deserialize)]
pub struct Position {
    game: String,
    moves: String,
}

impl Position {
    pub fn board(&self) -> Result<Board, BadInput> {
        parse_moves(parse_game(&self.game)?, &self.moves)
    }
}

/// All that is needed to draw a board. `forfeited` says that the side to move lost by a foul.
pub fn describe(board: &Board, forfeited: bool) -> Value {
    let Listing { game, known } = Listing::of(board.game());
    json!({
        "game": game,
        "known": known,
        "moves": names(board.moves().iter().copied()),
        "to_move": board.to_move().to_string(),
        "result": ruling::outcome(board, forfeited).map(Winner::from),
        "is_full": board.free().is_empty(),
        "winning_cells": names(board.winning_cells().iter()),
    })
}

fn names(cells: impl Iterator<Item = Cell>) -> Vec<String> {
    cells.map(|cell| cell.to_string()).collect()
}

//! What is known of each game.
//!
//! The value comes from the table that `make proofs` wrote. The engine is sure to reach that value
//! only if the book has a chapter for the game.

use kryziukai_coach::{game_value, value_name};
use kryziukai_rules::Game;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Row {
    w: usize,
    h: usize,
    k: usize,
    value: String,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let results = include_str!("../../prove/data/results.json");
    serde_json::from_str(results).expect("`make proofs` wrote the results")
});

/// A game, and what is known of it.
#[derive(Serialize)]
pub struct Listing {
    pub game: Size,
    pub known: Known,
}

#[derive(Serialize)]
pub struct Size {
    width: usize,
    height: usize,
    k: usize,
}

#[derive(Serialize)]
pub struct Known {
    /// The value of the empty board for x: `win`, `draw` or `unknown`.
    value: &'static str,
    /// Whether the engine is sure to reach it.
    guaranteed: bool,
}

impl Listing {
    pub fn of(game: Game) -> Listing {
        let (width, height, k) = (game.width(), game.height(), game.k());
        // The table has each game once, turned so that it is at least as wide as it is high.
        let key = (width.max(height), width.min(height), k);
        let row = ROWS.iter().find(|row| (row.w, row.h, row.k) == key);
        let in_table = row.map(|row| row.value.as_str());
        let in_book = game_value(game).map(value_name);
        Listing {
            game: Size { width, height, k },
            known: Known {
                value: in_book.or(in_table).unwrap_or("unknown"),
                guaranteed: in_book.is_some(),
            },
        }
    }
}

/// The 204 games of the table.
pub fn listings() -> Vec<Listing> {
    let games = ROWS.iter().flat_map(|row| Game::new(row.w, row.h, row.k));
    games.map(Listing::of).collect()
}

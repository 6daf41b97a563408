//! Step 3, minimax: try every way in which the game can go on.

#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use solution::{each, first, Cell, Game, Position, WIN};

fn main() {
    Game::read().play(|position| best_move(position).1);
}

/// The score of the position for the player to move, if both play perfectly.
fn score(position: &Position) -> i32 {
    if position.is_lost() {
        -WIN
    } else if position.free == 0 {
        0
    } else {
        best_move(position).0
    }
}

/// The best score that a move gives, and that move.
fn best_move(position: &Position) -> (i32, Cell) {
    let mut best = (-WIN, first(position.free));
    for cell in each(position.free) {
        let score = -score(&position.after(cell));
        if score > best.0 {
            best = (score, cell);
        }
    }
    best
}

//! Step 4, alpha-beta: minimax without the moves that cannot change the result.

#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use solution::{each, first, Cell, Game, Position, WIN};

fn main() {
    Game::read().play(|position| best_move(position, -WIN, WIN).1);
}

/// As in step 3, but the score is exact only if it is between `alpha` and `beta`.
fn score(position: &Position, alpha: i32, beta: i32) -> i32 {
    if position.is_lost() {
        -WIN
    } else if position.free == 0 {
        0
    } else {
        best_move(position, alpha, beta).0
    }
}

fn best_move(position: &Position, mut alpha: i32, beta: i32) -> (i32, Cell) {
    let mut best = (-WIN, first(position.free));
    for cell in each(position.free) {
        let score = -score(&position.after(cell), -beta, -alpha);
        if score > best.0 {
            best = (score, cell);
        }
        alpha = alpha.max(score);
        if alpha >= beta {
            break;
        }
    }
    best
}

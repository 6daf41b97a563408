//! Step 2, win and block: complete a line if possible, and else stop the opponent's.

#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use solution::{first, Cell, Game, Position};

fn main() {
    Game::read().play(choose);
}

fn choose(position: &Position) -> Cell {
    // My lines come first, because a win is better than a block.
    for &line in position.mine.iter().chain(&position.theirs) {
        if line.count_ones() == 1 {
            return first(line);
        }
    }
    first(position.free)
}

//! Step 5, a depth limit with line counting: search as deep as the clock allows, then estimate.

mod meter;
#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use meter::Meter;
use solution::{estimate, first, sorted_moves, Cell, Game, Position, WIN};

/// The time limit for one move, in milliseconds.
const TIME_MS: u64 = 1000;

fn main() {
    Game::read().play(choose);
}

/// Iterative deepening: searches to depth 1, 2, 3 and so on, and keeps the last finished result.
fn choose(position: &Position) -> Cell {
    let meter = Meter::start(TIME_MS);
    let moves = sorted_moves(position, position.free);
    if moves.is_empty() {
        return first(position.free);
    }
    let mut search = Search { meter };
    let mut choice = moves[0];
    for depth in 1..=position.free.count_ones() as i32 {
        let (score, cell) = search.best_move(position, &moves, depth, -WIN, WIN);
        // If all moves lose, we keep the previous choice: the opponent may not see this far.
        if search.meter.time_is_up() || score == -WIN {
            break;
        }
        search.meter.report(depth, cell, score);
        choice = cell;
        if score == WIN {
            break;
        }
    }
    choice
}

struct Search {
    meter: Meter,
}

impl Search {
    /// The score for the player to move, looking `depth` moves ahead.
    /// Once the time is up, the result means nothing.
    fn score(&mut self, position: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.meter.count_position();
        if position.is_lost() {
            return -WIN;
        }
        if self.meter.time_is_up() || (position.mine.is_empty() && position.theirs.is_empty()) {
            return 0;
        }
        if depth <= 0 {
            return estimate(position);
        }
        let moves = sorted_moves(position, position.free);
        self.best_move(position, &moves, depth, alpha, beta).0
    }

    /// Tries `moves` in order, and gives the best score with its move.
    fn best_move(
        &mut self,
        position: &Position,
        moves: &[Cell],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Cell) {
        let mut best = (-WIN, moves[0]);
        for &cell in moves {
            let score = -self.score(&position.after(cell), depth - 1, -beta, -alpha);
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
}

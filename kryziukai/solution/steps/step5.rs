//! Step 5, a depth limit with line counting: search as deep as the clock allows, then estimate.

#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use solution::{estimate, first, sorted_moves, Cell, Game, Position, WIN};
use std::time::{Duration, Instant};

/// The time limit for one move, in milliseconds.
const TIME_MS: u64 = 1000;

fn main() {
    Game::read().play(choose);
}

fn choose(position: &Position) -> Cell {
    let deadline = Instant::now() + Duration::from_millis(TIME_MS - TIME_MS / 10);
    let mut choice = first(position.free);
    for depth in 1..=position.free.count_ones() {
        match best_move(position, depth, -WIN, WIN, deadline) {
            Some((WIN, cell)) => return cell,
            Some((score, cell)) if score > -WIN => choice = cell,
            // The time is up or every move loses, so the last depth's choice stays.
            _ => break,
        }
    }
    choice
}

/// As in step 4, but it looks only `depth` moves ahead, and gives `None` if the time is up.
fn score(position: &Position, depth: u32, alpha: i32, beta: i32, deadline: Instant) -> Option<i32> {
    if position.is_lost() {
        Some(-WIN)
    } else if position.mine.is_empty() && position.theirs.is_empty() {
        Some(0)
    } else if depth == 0 {
        Some(estimate(position))
    } else {
        Some(best_move(position, depth, alpha, beta, deadline)?.0)
    }
}

fn best_move(
    position: &Position,
    depth: u32,
    mut alpha: i32,
    beta: i32,
    deadline: Instant,
) -> Option<(i32, Cell)> {
    if Instant::now() >= deadline {
        return None;
    }
    let mut best = (-WIN, first(position.free));
    for cell in sorted_moves(position, position.free) {
        let score = -score(&position.after(cell), depth - 1, -beta, -alpha, deadline)?;
        if score > best.0 {
            best = (score, cell);
        }
        alpha = alpha.max(score);
        if alpha >= beta {
            break;
        }
    }
    Some(best)
}

//! Step 9, quiescence: no estimate while the opponent has a threat or a fork.

mod meter;
#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use meter::Meter;
use solution::{candidates, estimate, first, sorted_moves, Cell, Game, Position, Threats, WIN};

/// The time limit for one move, in milliseconds.
const TIME_MS: u64 = 1000;

fn main() {
    Game::read().play(choose);
}

/// Iterative deepening: searches to depth 1, 2, 3 and so on, and keeps the last finished result.
fn choose(position: &Position) -> Cell {
    let meter = Meter::start(TIME_MS);
    let mine = Threats::new(&position.mine);
    let theirs = Threats::new(&position.theirs);
    let moves = sorted_moves(position, candidates(position.free, &mine, &theirs));
    match moves.len() {
        // Every move loses. We block one fork, and hope that the opponent misses the rest.
        0 if theirs.forks != 0 => return first(theirs.forks),
        0 => return first(position.free),
        1 => return moves[0],
        _ => {}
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
        if self.meter.time_is_up() || (position.mine.is_empty() && position.theirs.is_empty()) {
            return 0;
        }
        let mine = Threats::new(&position.mine);
        let theirs = Threats::new(&position.theirs);
        if mine.wins != 0 || (mine.forks != 0 && theirs.wins == 0) {
            return WIN;
        }
        let cells = candidates(position.free, &mine, &theirs);
        if cells == 0 {
            return -WIN;
        }
        if depth <= 0 && theirs.wins == 0 && theirs.forks == 0 {
            return estimate(position);
        }
        let moves = sorted_moves(position, cells);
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
        for (index, &cell) in moves.iter().enumerate() {
            let next = position.after(cell);
            // In `next` the opponent is to move, so my lines are `theirs`.
            let threat = next.theirs.iter().any(|line| line.count_ones() == 1);
            let forced = threat || moves.len() == 1;
            let next_depth = if forced { depth } else { depth - 1 };
            // From the 4th move on, we first only ask whether the move beats `alpha`.
            let late = index >= 3;
            let mut score = 0;
            if late {
                let reduction = if index >= 15 { 2 } else { 1 };
                score = -self.score(&next, next_depth - reduction, -alpha - 1, -alpha);
            }
            if !late || score > alpha {
                score = -self.score(&next, next_depth, -beta, -alpha);
            }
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

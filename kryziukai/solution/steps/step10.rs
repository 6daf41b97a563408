//! Step 10, a transposition table: remember what the search found out about each position.

mod meter;
#[allow(dead_code)]
#[path = "../kryziukai.rs"]
mod solution;

use meter::Meter;
use solution::{candidates, estimate, first, key_of, put_first, sorted_moves};
use solution::{Cell, Game, Position, Threats, WIN};

/// The time limit for one move, in milliseconds.
const TIME_MS: u64 = 1000;

/// The size of the table. At 24 bytes an entry, it takes under 5 MB.
const ENTRIES: usize = 200_000;

/// What a search to `depth` found out about the position with this `key`:
/// its score is from `at_least` to `at_most`, and the best move was `cell`.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    depth: i32,
    at_least: i32,
    at_most: i32,
    cell: u8,
}

fn main() {
    let mut table = vec![Entry::default(); ENTRIES];
    Game::read().play(|position| choose(position, &mut table));
}

/// Iterative deepening: searches to depth 1, 2, 3 and so on, and keeps the last finished result.
fn choose(position: &Position, table: &mut [Entry]) -> Cell {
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
    let mut search = Search { meter, table };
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

struct Search<'game> {
    meter: Meter,
    /// It is kept for the whole game.
    table: &'game mut [Entry],
}

impl Search<'_> {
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
        let key = key_of(position);
        let slot = key as usize % ENTRIES;
        let entry = self.table[slot];
        if entry.key == key && entry.depth >= depth {
            if entry.at_least >= beta {
                return entry.at_least;
            }
            if entry.at_most <= alpha {
                return entry.at_most;
            }
        }
        let mut moves = sorted_moves(position, cells);
        if entry.key == key {
            put_first(&mut moves, entry.cell as Cell);
        }
        let (score, cell) = self.best_move(position, &moves, depth, alpha, beta);
        if !self.meter.time_is_up() {
            self.table[slot] = Entry {
                key,
                depth,
                at_least: if score > alpha { score } else { -WIN },
                at_most: if score < beta { score } else { WIN },
                cell: cell as u8,
            };
        }
        score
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

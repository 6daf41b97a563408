//! The boards on which walks begin.

use kryziukai_rules::{Board, Cell, Game};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// The games for blocking, each with its share of the walks.
const BLOCKED_GAMES: [([usize; 3], u32); 9] = [
    ([9, 8, 5], 10),
    ([10, 7, 5], 8),
    ([8, 8, 5], 3),
    ([9, 7, 5], 2),
    ([10, 6, 5], 3),
    ([10, 8, 5], 1),
    ([9, 9, 5], 1),
    ([10, 10, 6], 1),
    ([8, 4, 4], 1),
];
/// The same for the full rules.
const FULL_RULES_GAMES: [([usize; 3], u32); 9] = [
    ([9, 8, 5], 3),
    ([10, 7, 5], 3),
    ([10, 8, 5], 3),
    ([9, 9, 5], 3),
    ([10, 9, 5], 2),
    ([10, 10, 5], 2),
    ([8, 8, 5], 1),
    ([9, 7, 5], 1),
    ([10, 6, 5], 1),
];

/// An empty board.
pub fn empty_board(rng: &mut ChaCha8Rng) -> anyhow::Result<Board> {
    any_of(&BLOCKED_GAMES, rng)
}

/// A board with random stones on up to a fifth of its cells, mostly near the middle.
pub fn opening(rng: &mut ChaCha8Rng) -> anyhow::Result<Board> {
    let mut board = any_of(&FULL_RULES_GAMES, rng)?;
    let game = board.game();
    let centrality = |cell: &Cell| {
        let inset = |place: usize, length: usize| (place + 1).min(length - place);
        inset(cell.column(), game.width()) * inset(cell.row(), game.height())
    };
    for _ in 0..rng.random_range(0..=game.cells().len() / 5) {
        let free: Vec<Cell> = board.free().iter().collect();
        let mut next = board.clone();
        next.play(*free.choose_weighted(rng, centrality)?)?;
        if next.outcome().is_none() {
            board = next;
        }
    }
    Ok(board)
}

fn any_of(games: &[([usize; 3], u32)], rng: &mut ChaCha8Rng) -> anyhow::Result<Board> {
    let &([width, height, k], _) = games.choose_weighted(rng, |game| game.1)?;
    Ok(Board::new(Game::new(width, height, k)?))
}

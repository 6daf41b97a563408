//! What the engine's book of proofs says about a position.
//!
//! The first moves of a large game are far too hard to solve while somebody waits. But a side that
//! has followed the book's strategy still has what that strategy promises.

use kryziukai_engine::limits::Limits;
use kryziukai_rules::{Board, Cell, Game, Mark, Symmetry};
use kryziukai_solver::{Role, Strategy, Value, book};
use std::sync::Arc;

/// The value of the empty board for x, or `None` if the game is not solved.
pub fn game_value(game: Game) -> Option<Value> {
    match game.k() {
        // x's first stone has a free neighbour after any reply.
        1 | 2 => Some(Value::Win),
        _ if game.lines().next().is_none() => Some(Value::Draw),
        _ => book::strategy(game).map(|strategy| match strategy.role() {
            Role::Attacker => Value::Win,
            Role::Defender => Value::Draw,
        }),
    }
}

/// Whether `attacker` can force a win, if the book tells.
pub fn can_win(board: &Board, attacker: Mark) -> Option<bool> {
    let strategy = book::strategy(board.game())?.keeping_to_limits();
    let (follower, answer) = match strategy.role() {
        Role::Attacker => (Mark::X, attacker == Mark::X),
        Role::Defender => (!attacker, false),
    };
    let mut images = Symmetry::all(board.game()).map(|symmetry| {
        let moves = board.moves().iter().map(|&cell| symmetry.cell(cell));
        moves.collect::<Vec<_>>()
    });
    images
        .any(|moves| has_followed(strategy.clone(), follower, board.game(), &moves))
        .then_some(answer)
}

/// Whether every move of `follower` among `moves` is one that the strategy allows.
fn has_followed(mut strategy: Strategy, follower: Mark, game: Game, moves: &[Cell]) -> bool {
    // The strategy must not prove a leaf of the book. It would do so again for every position and
    // every mirror image, while the coach's own solver keeps its table.
    let no_proving = Limits {
        stop: Some(Arc::new(true.into())),
        ..Limits::default()
    };
    (follower.index()..moves.len()).step_by(2).all(|turn| {
        let free = game.cells() - moves[..turn].iter().copied().collect();
        let advice = strategy.advise(moves[..turn].last().copied(), &no_proving);
        advice.is_some_and(|advice| advice.among(free).contains(moves[turn]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use kryziukai_rules::notation::{parse_game, parse_moves};

    /// The book holds nothing of (3,3,3) but its value. Proving the rest for each position made a
    /// review several times slower than an analysis of the whole game.
    #[test]
    fn reading_the_book_starts_no_solver() {
        let after = |moves| parse_moves(parse_game("3 3 3").unwrap(), moves).unwrap();
        assert_eq!(can_win(&after("1,1"), Mark::X), Some(false));
        assert_eq!(can_win(&after("1,1 2,2"), Mark::X), None);
    }
}

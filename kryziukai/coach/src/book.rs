//! What the engine's book of proofs says about a position.
//!
//! The first moves of a large game are far too hard to solve while somebody waits. But a side that
//! has kept to the book's strategy still has what that strategy promises.

use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Board, Cell, Game, Mark, Symmetry};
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
    let strategy = book::strategy(board.game())?;
    let (keeper, answer) = match strategy.role() {
        Role::Attacker => (Mark::X, attacker == Mark::X),
        Role::Defender => (!attacker, false),
    };
    let mut images = Symmetry::all(board.game()).map(|symmetry| {
        let moves = board.moves().iter().map(|&cell| symmetry.cell(cell));
        moves.collect::<Vec<_>>()
    });
    images
        .any(|moves| has_kept_to(strategy.clone(), keeper, board.game(), &moves))
        .then_some(answer)
}

fn has_kept_to(mut strategy: Strategy, keeper: Mark, game: Game, moves: &[Cell]) -> bool {
    // Where the book ends, the solver does as well by itself.
    let no_proving = Limits {
        stop: Some(Arc::new(true.into())),
        ..Limits::default()
    };
    (keeper.index()..moves.len()).step_by(2).all(|turn| {
        let free = game.cells() - moves[..turn].iter().copied().collect();
        let advice = strategy.advise(moves[..turn].last().copied(), &no_proving);
        advice.is_some_and(|advice| advice.among(free).contains(moves[turn]))
    })
}

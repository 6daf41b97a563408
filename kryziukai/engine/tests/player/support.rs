//! Players, and games between them.

use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::{Engine, Options};
use kryziukai_engine::search::Report;
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_rules::{Board, Cell, Mark, Outcome};

pub fn board(game: &str, moves: &str) -> Board {
    parse_moves(parse_game(game).unwrap(), moves).unwrap()
}

pub fn after(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.play(cell).unwrap();
    board
}

pub fn engine() -> Engine {
    Engine::new(Options::default())
}

/// What an engine that has seen nothing else says.
pub fn report(board: &Board, nodes: u64) -> Report {
    engine().choose(board, &Limits::nodes(nodes)).unwrap()
}

/// An engine with this many nodes for each move.
pub fn thinker(nodes: u64) -> impl FnMut(&Board) -> Cell {
    let mut engine = engine();
    move |board| engine.choose(board, &Limits::nodes(nodes)).unwrap().cell
}

/// Plays a game to its end.
pub fn outcome(
    mut board: Board,
    mut x: impl FnMut(&Board) -> Cell,
    mut o: impl FnMut(&Board) -> Cell,
) -> Outcome {
    loop {
        let cell = match (board.outcome(), board.to_move()) {
            (Some(outcome), _) => return outcome,
            (None, Mark::X) => x(&board),
            (None, Mark::O) => o(&board),
        };
        board.play(cell).unwrap();
    }
}

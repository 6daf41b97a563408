//! The engine keeps a game's value although it is started afresh for every move.

use crate::support::program;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::Searcher;
use kryziukai_rules::notation::{parse_cell, parse_game};
use kryziukai_rules::{Board, Cell, Mark, Outcome};

/// With one node the engine follows the book. With more, it also makes moves of its own that it
/// has proved, which the next process knows nothing of.
const NODES: [u64; 2] = [1, 200_000];

/// The games, the engine's mark, and the least that it has to get.
const GAMES: [(&str, Mark, Outcome); 8] = [
    ("9 4 4", Mark::X, Outcome::Won(Mark::X)),
    ("4 10 4", Mark::X, Outcome::Won(Mark::X)),
    ("8 4 4", Mark::O, Outcome::Drawn),
    ("8 8 5", Mark::O, Outcome::Drawn),
    ("8 9 5", Mark::O, Outcome::Drawn),
    ("10 7 5", Mark::X, Outcome::Drawn),
    ("9 9 5", Mark::O, Outcome::Drawn),
    ("10 9 5", Mark::O, Outcome::Drawn),
];

fn first_line(arguments: &[&str], input: String, skipped: usize) -> String {
    let mut command = assert_cmd::Command::from_std(program(""));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    let line = text.lines().nth(skipped);
    line.unwrap_or_else(|| panic!("{output:?}")).to_owned()
}

fn by_moves(board: &Board, nodes: u64) -> Cell {
    let game = board.game();
    let moves = board.moves().iter();
    let moves = moves.map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let width = game.width();
    let height = game.height();
    let k = game.k();
    let input = format!("{width} {height} {k}\n{}\n", !board.to_move());
    let line = first_line(
        &["--nodes", &nodes.to_string(), "--moves", &moves],
        input,
        0,
    );
    parse_cell(game, &line.replace(' ', ",")).unwrap()
}

fn by_gomocup(board: &Board, nodes: u64) -> Cell {
    let game = board.game();
    let mut input = format!("RECTSTART {},{}\n", game.width(), game.height());
    input += &format!("INFO timeout_turn 600000\nINFO max_node {nodes}\nBOARD\n");
    for &cell in board.moves() {
        let is_own = board.stones(board.to_move()).contains(cell);
        input += &format!(
            "{},{},{}\n",
            cell.column(),
            cell.row(),
            2 - u8::from(is_own)
        );
    }
    let line = first_line(&["gomocup"], input + "DONE\nEND\n", 1);
    let (column, row) = line.split_once(',').unwrap();
    Cell::new(column.parse().unwrap(), row.parse().unwrap()).unwrap()
}

/// Plays a game against the playing search, and checks the result.
fn assert_keeps((game, own, value): (&str, Mark, Outcome), mover: impl Fn(&Board) -> Cell) {
    let mut board = Board::new(parse_game(game).unwrap());
    let mut opponent = Searcher::new(4 << 20, 1);
    while board.outcome().is_none() {
        let cell = match board.to_move() == own {
            true => mover(&board),
            false => (opponent.search(&board, board.free(), &Limits::nodes(20_000))).cell,
        };
        board.play(cell).unwrap();
    }
    let is_kept = [Some(value), Some(Outcome::Won(own))].contains(&board.outcome());
    assert!(is_kept, "{game} as {own}: {:?}", board.moves());
}

#[test]
fn it_keeps_the_value_when_every_move_comes_from_moves() {
    for (game, nodes) in GAMES.into_iter().flat_map(|game| NODES.map(|n| (game, n))) {
        assert_keeps(game, |board| by_moves(board, nodes));
    }
}

#[test]
fn it_keeps_the_value_when_every_move_comes_from_gomocups_board() {
    for game in GAMES.into_iter().filter(|game| game.0.ends_with('5')) {
        assert_keeps(game, |board| by_gomocup(board, NODES[0]));
    }
}

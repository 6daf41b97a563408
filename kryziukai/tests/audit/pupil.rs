//! A program as pupils write them, which this executable can stand in for.

use kryziukai_rules::notation::{Spoken, parse_cell, parse_game, parse_mark};
use kryziukai_rules::{Board, Cell, Mark};
use std::io;

pub const FLAG: &str = "--pupil";

/// The command line of the pupil with this style: `blocks`, `rules`, `greedy` or `silent`.
pub fn command(style: &str) -> String {
    let program = std::env::current_exe().unwrap();
    format!("\"{}\" {FLAG} {style}", program.display())
}

/// Plays one game, if this process was started by [`command`].
pub fn play_if_asked() -> Option<()> {
    let style = std::env::args().skip_while(|word| word != FLAG).nth(1)?;
    play(&style);
    Some(())
}

fn play(style: &str) -> Option<()> {
    let mut lines = io::stdin().lines().map_while(Result::ok);
    let mut board = Board::new(parse_game(&lines.next()?).ok()?);
    let opponent = parse_mark(&lines.next()?).ok()?;
    while board.outcome().is_none() {
        let cell = if board.to_move() == opponent || style == "silent" {
            parse_cell(board.game(), &lines.next()?).ok()?
        } else {
            let rate = match style {
                "blocks" => wins_or_blocks,
                "rules" => by_rules,
                _ => greedily,
            };
            let best = board
                .free()
                .iter()
                .min_by_key(|&cell| -rate(&board, cell))?;
            println!("{}", Spoken(best));
            best
        };
        board.play(cell).ok()?;
    }
    Some(())
}

/// The stones that `mark` has on each line through the cell that the other side has left alone.
fn runs(board: &Board, cell: Cell, mark: Mark) -> impl Iterator<Item = usize> {
    let (own, other) = (board.stones(mark), board.stones(!mark));
    let lines = board.game().lines();
    let live = lines.filter(move |line| line.contains(cell) && !line.meets(other));
    live.map(move |line| (line & own).len())
}

/// 2 for a win, and 1 for a block.
fn wins_or_blocks(board: &Board, cell: Cell) -> i64 {
    let completes = |mark| runs(board, cell, mark).any(|stones| stones + 1 == board.game().k());
    2 * i64::from(completes(board.to_move())) + i64::from(completes(!board.to_move()))
}

/// For 3×3: win, block, take the centre, take a corner.
fn by_rules(board: &Board, cell: Cell) -> i64 {
    let is_centre = cell.column() == 1 && cell.row() == 1;
    let is_corner = cell.column() != 1 && cell.row() != 1;
    4 * wins_or_blocks(board, cell) + 2 * i64::from(is_centre) + i64::from(is_corner)
}

/// The cell that adds the most to its own lines and takes the most from the opponent's.
fn greedily(board: &Board, cell: Cell) -> i64 {
    let weight = |mark| {
        runs(board, cell, mark)
            .map(|stones| 10_i64.pow(stones as u32))
            .sum::<i64>()
    };
    2 * weight(board.to_move()) + weight(!board.to_move())
}

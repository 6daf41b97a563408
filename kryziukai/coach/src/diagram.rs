//! Boards in plain text, with a label in each cell.
//!
//! ```text
//!      1   2   3
//!  1  x1   .  o4?
//!  2  o6  o2   .
//!  3  x5  x7  x3
//! ```

use crate::Mistake;
use kryziukai_rules::{Board, Cell, Game, Mark};

/// The board with numbered columns and rows. A label's closing `?` hangs outside its column.
pub fn labelled(game: Game, label: impl Fn(Cell) -> String) -> String {
    let widest = game
        .cells()
        .iter()
        .map(|cell| label(cell).trim_end_matches('?').len());
    let width = widest.max().unwrap_or(0).max(2) + 1;
    let line = |head: String, labels: Vec<String>| {
        let fields = labels.iter().map(|label| match label.strip_suffix('?') {
            Some(label) => format!("{label:>width$}?"),
            None => format!("{label:>width$} "),
        });
        format!("{head:>2} {}", fields.collect::<String>().trim_end()) + "\n"
    };
    let numbers = (1..=game.width()).map(|column| column.to_string());
    let rows = (0..game.height()).map(|row| {
        let cells = game.cells().iter().filter(|cell| cell.row() == row);
        line((row + 1).to_string(), cells.map(&label).collect())
    });
    line(String::new(), numbers.collect()) + &rows.collect::<String>()
}

/// A game: each stone with the number of its move, and a `?` if that was a mistake.
pub fn of_game(board: &Board, mistakes: &[Mistake]) -> String {
    labelled(board.game(), |cell| {
        let Some(made) = board.moves().iter().position(|&played| played == cell) else {
            return ".".into();
        };
        let is_mistake = mistakes.iter().any(|mistake| mistake.cell == cell);
        let sign = if is_mistake { "?" } else { "" };
        format!("{}{}{sign}", [Mark::X, Mark::O][made % 2], made + 1)
    })
}

/// Moves as `--moves` takes them.
pub fn spelled(moves: impl IntoIterator<Item = Cell>) -> String {
    let names: Vec<_> = moves.into_iter().map(|cell| cell.to_string()).collect();
    names.join(" ")
}

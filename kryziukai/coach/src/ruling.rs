//! The results that a referee declares before the board shows one.

use kryziukai_rules::{Board, Mark, Outcome};

/// How a draw on a board that is not full is announced.
pub const BLOCKED: &str = "A draw: every line is blocked";

/// Whether every line holds both marks, so that nobody can win any more.
///
/// A game in which no line fits is never blocked: all there is to it is filling the board.
pub fn is_blocked(board: &Board) -> bool {
    let mut lines = board.game().lines().peekable();
    let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
    lines.peek().is_some() && lines.all(|line| stones.iter().all(|&own| !(line & own).is_empty()))
}

/// The result of a game that stops on this board, perhaps at a foul by the side to move.
pub fn outcome(board: &Board, is_forfeited: bool) -> Option<Outcome> {
    (board.outcome())
        .or(is_forfeited.then_some(Outcome::Won(!board.to_move())))
        .or(is_blocked(board).then_some(Outcome::Drawn))
}

#[cfg(test)]
mod tests {
    use super::*;
    use kryziukai_rules::notation::{parse_game, parse_moves};

    fn board(game: &str, moves: &str) -> Board {
        parse_moves(parse_game(game).unwrap(), moves).unwrap()
    }

    #[test]
    fn the_game_is_drawn_with_its_last_line() {
        let open = board("4 3 4", "1,1 2,1 1,2 2,2 1,3");
        let blocked = board("4 3 4", "1,1 2,1 1,2 2,2 1,3 2,3");
        assert_eq!(outcome(&open, false), None);
        assert_eq!(outcome(&blocked, false), Some(Outcome::Drawn));
        assert_eq!(outcome(&blocked, true), Some(Outcome::Won(Mark::O)));
    }

    #[test]
    fn a_game_without_lines_goes_on() {
        assert_eq!(outcome(&board("3 3 4", "1,1"), false), None);
    }
}

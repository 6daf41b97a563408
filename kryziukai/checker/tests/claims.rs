//! A claim depends only on the cells that its lines lack.

use kryziukai_checker::{Claim, Route};
use kryziukai_rules::{Board, Game};

fn claim(width: usize, k: usize, route: &str) -> Claim {
    let game = Game::new(width, width, k).unwrap();
    Route::parse(game, route).unwrap().claim(&Board::new(game))
}

#[test]
fn a_move_on_a_cell_that_is_taken_is_a_pass() {
    let before = claim(3, 3, "o holds: 2,2");
    let after = claim(3, 3, "o holds: 2,2 2,2");
    assert_eq!(after.theirs().count(), 8);
    assert!(after.theirs().eq(before.theirs()) && after.mine().eq(before.mine()));
}

#[test]
fn a_pair_with_a_cell_that_is_taken_stops_no_line() {
    let paired = claim(3, 3, "o holds: 2,2 2,2+1,1");
    let conceded = claim(3, 3, "o holds: 2,2 2,2 1,1");
    assert_eq!(paired, conceded);
}

#[test]
fn different_lines_that_lack_the_same_cells_are_the_same_claim() {
    // Either way x needs only 1,1 or 1,3, and o has given up its lines.
    let by_rows = claim(3, 3, "o holds: block 2,1 1,2 3,1 2,2 2,3 3,2 3,3");
    let by_diagonals = claim(3, 3, "o holds: block 2,2 1,2 3,1 2,1 3,3 3,2 2,2 2,3 2,2");
    assert_eq!(by_rows.theirs().count(), 2);
    assert_eq!(by_rows, by_diagonals);
    assert_eq!(by_rows.packed(), by_diagonals.packed());
    assert_ne!(
        by_rows,
        claim(3, 3, "o holds: block 2,1 1,2 3,1 2,2 2,3 3,3 3,2")
    );
}

#[test]
fn the_game_with_the_most_lines_keeps_them_all() {
    assert_eq!(claim(10, 2, "x wins").mine().count(), 342);
}

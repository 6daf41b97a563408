//! Drawn games, against opponents who go wrong.

use crate::support::{after, board, outcome, report, thinker};
use kryziukai_engine::search::Verdict;
use kryziukai_rules::{Board, Cell, CellSet, Mark, Outcome};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Wins if it can, blocks if it must, and else takes one of the cells nearest to the centre.
fn win_block_centre(board: &Board, rng: &mut ChaCha8Rng) -> Cell {
    let game = board.game();
    let free = board.free();
    let last_cell = |mark| {
        let mut gaps = game.lines().map(|line| line - board.stones(mark));
        gaps.find(|&gap| gap.len() == 1 && free.covers(gap))
    };
    let off_centre = |cell: Cell| {
        let across = (2 * cell.column() + 1).abs_diff(game.width());
        across.pow(2) + (2 * cell.row() + 1).abs_diff(game.height()).pow(2)
    };
    let least = free.iter().map(off_centre).min();
    let central = free.iter().filter(|&cell| Some(off_centre(cell)) == least);
    let forced = last_cell(board.to_move()).or(last_cell(!board.to_move()));
    (forced.and_then(CellSet::first).or(central.choose(rng))).unwrap()
}

#[test]
fn noughts_and_crosses_opens_where_only_one_reply_holds() {
    let empty = board("3 3 3", "");
    let first = report(&empty, 10_000);
    assert_eq!(first.verdict, Verdict::Draw);
    let opened = after(&empty, first.cell);
    let holds = |&cell: &Cell| report(&after(&opened, cell), 1).verdict == Verdict::Draw;
    assert_eq!(opened.free().iter().filter(holds).count(), 1);
}

/// How many of 40 games the engine wins against [`win_block_centre`]. It must lose none.
fn wins_in(game: &str, rng: &mut ChaCha8Rng) -> usize {
    let mut wins = 0;
    for own in [Mark::X, Mark::O].repeat(20) {
        let simple = |board: &Board| win_block_centre(board, rng);
        let outcome = match own {
            Mark::X => outcome(board(game, ""), thinker(10_000), simple),
            Mark::O => outcome(board(game, ""), simple, thinker(10_000)),
        };
        assert_ne!(outcome, Outcome::Won(!own), "{game}");
        wins += usize::from(outcome == Outcome::Won(own));
    }
    wins
}

/// The thresholds come from putting two faults into the engine. The wins with seeds 1 to 4:
///
/// | How a safe move is chosen | Of all 200 games | Of the 40 on (4,4,4) |
/// |---|---|---|
/// | By the search for traps | 131 to 144 | 6 to 15 |
/// | Fault: by the main search, to which all draws are equal | 38 to 49 | 0 to 3 |
/// | Fault: by the weight of its cell, with no look ahead | 115 to 124 | 0 |
///
/// So 60% in all catches the first fault. The second shows clearly only on (4,4,4), where a trap
/// must be prepared. Each threshold leaves room for a sound change that alters the games played.
#[test]
fn a_simple_program_is_mostly_beaten_on_small_drawn_boards() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let wins = ["4 4 4", "5 4 4", "6 4 4", "8 3 4", "6 6 5"].map(|game| wins_in(game, &mut rng));
    assert!(wins.iter().sum::<usize>() >= 120, "{wins:?} of 40 each");
    assert!(wins[0] >= 3, "{wins:?} of 40 each");
}

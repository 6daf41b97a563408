//! Distances, against brute force.

use crate::minimax::Minimax;
use crate::support::{after, board, engine, report};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::Verdict;
use kryziukai_rules::{Board, Game};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

fn verdict(board: &Board, value: i32) -> Verdict {
    let plies = (board.free().len() as i32 + 1 - value.abs()) as u8;
    match value {
        1.. => Verdict::Win(plies.div_ceil(2)),
        0 => Verdict::Draw,
        _ => Verdict::Loss(plies / 2),
    }
}

/// The unfinished boards of a game in which each side moves at random, but would rather not win.
fn random_game(game: Game, rng: &mut ChaCha8Rng) -> Vec<Board> {
    let next = |board: &Board| {
        let boards = board.free().iter().map(|cell| after(board, cell));
        boards.filter(|next| next.outcome().is_none()).choose(rng)
    };
    std::iter::successors(Some(Board::new(game)), next).collect()
}

#[test]
fn the_longest_defence_is_played_and_announced() {
    let report = report(&board("4 3 3", "4,2 2,2"), 1000);
    assert!(["4,1", "4,3"].contains(&report.cell.to_string().as_str()));
    assert_eq!(report.verdict, Verdict::Loss(4));
}

#[test]
fn the_quickest_win_is_played_and_announced() {
    let report = report(&board("4 3 3", "4,1 3,2"), 1000);
    assert_eq!(report.cell.to_string(), "4,3");
    assert_eq!(report.verdict, Verdict::Win(4));
}

#[test]
fn on_up_to_sixteen_cells_play_is_perfect_within_any_limit() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut engine = engine();
    let mut most_nodes = 0;
    for (width, height) in [(3, 3), (4, 3), (3, 4), (5, 3), (3, 5), (4, 4)] {
        for k in 1..=6 {
            let game = Game::new(width, height, k).unwrap();
            let mut minimax = Minimax::default();
            for mut board in (0..20).flat_map(|_| random_game(game, &mut rng)) {
                // Brute force takes longer where few games end early.
                if board.free().len() > if k > 3 { 9 } else { 12 } {
                    continue;
                }
                let nodes = [1, 300][board.moves().len() / 2 % 2];
                let report = engine.choose(&board, &Limits::nodes(nodes)).unwrap();
                let best = minimax.value(&mut board);
                assert_eq!(minimax.value_of(&mut board, report.cell), best, "{board:?}");
                assert_eq!(report.verdict, verdict(&board, best), "{board:?}");
            }
            let openings = (0..20).flat_map(|_| random_game(game, &mut rng).into_iter().take(4));
            let nodes = openings.map(|board| report(&board, 1).nodes);
            most_nodes = nodes.fold(most_nodes, u64::max);
        }
    }
    // Since the limits cannot stop it, it has to be quick.
    assert!(most_nodes < 10_000, "{most_nodes}");
}

#[test]
fn on_larger_boards_a_distance_is_true_of_the_move_played() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut wins = 0;
    let mut losses = 0;
    for game in ["6 3 3", "5 4 3", "5 4 4", "5 5 4", "6 5 4"].repeat(40) {
        let mut minimax = Minimax::default();
        let boards = random_game(board(game, "").game(), &mut rng);
        for mut board in boards.into_iter().filter(|board| board.free().len() <= 11) {
            for nodes in [1, 60, 5000] {
                let report = report(&board, nodes);
                let earned = minimax.value_of(&mut board, report.cell);
                match (report.verdict, verdict(&board, earned)) {
                    (Verdict::Estimate(_), _) => {}
                    (Verdict::Win(said), Verdict::Win(is)) if is <= said => wins += 1,
                    (said, is) => assert_eq!(said, is, "{report:?} on {board:?}"),
                }
                losses += usize::from(matches!(report.verdict, Verdict::Loss(_)));
            }
        }
    }
    assert!(wins.min(losses) > 50, "{wins} {losses}");
}

#[test]
fn a_long_loss_is_exact_or_has_no_distance() {
    let mut board = board("6 3 3", "");
    let mut minimax = Minimax::default();
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut long_losses = 0;
    for _ in 0..150 {
        board = random_game(board.game(), &mut rng).swap_remove(5);
        for nodes in [30, 300, 30_000] {
            let report = report(&board, nodes);
            if let Verdict::Loss(moves) = report.verdict {
                let best = minimax.value(&mut board);
                assert_eq!(minimax.value_of(&mut board, report.cell), best, "{board:?}");
                assert_eq!(report.verdict, verdict(&board, best), "{board:?}");
                long_losses += usize::from(moves > 2);
            }
        }
    }
    assert!(long_losses > 5, "{long_losses}");
}

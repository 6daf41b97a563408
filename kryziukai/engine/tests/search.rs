//! The search, without the player's book of proofs: what it claims is true, and it keeps to its limits.

#[path = "player/minimax.rs"]
mod minimax;

use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::{Report, SearchOptions, Searcher, Verdict, openings};
use kryziukai_rules::notation::parse_moves;
use kryziukai_rules::{Board, Game, Mark, Outcome, Symmetry};
use minimax::Minimax;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const TABLE_BYTES: usize = 1 << 20;

fn game(width: usize, height: usize, k: usize) -> Game {
    Game::new(width, height, k).unwrap()
}

fn five_in_a_row(moves: &str) -> Board {
    parse_moves(game(10, 10, 5), moves).unwrap()
}

fn search(board: &Board, limits: &Limits) -> Report {
    Searcher::new(TABLE_BYTES, 1).search(board, board.free(), limits)
}

fn random_move(board: &mut Board, rng: &mut ChaCha8Rng) {
    board
        .play(board.free().iter().choose(rng).unwrap())
        .unwrap();
}

/// A game that is not over, with this many cells free.
fn random_position(game: Game, free: usize, rng: &mut ChaCha8Rng) -> Board {
    let mut board = Board::new(game);
    while board.free().len() > free {
        random_move(&mut board, rng);
        if board.outcome().is_some() {
            board = Board::new(game);
        }
    }
    board
}

#[test]
fn every_verdict_is_true_however_short_the_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut wins = 0;
    let mut losses = 0;
    let mut draws = 0;
    let games = [
        (3, 3, 2),
        (4, 3, 3),
        (4, 4, 3),
        (5, 4, 4),
        (5, 5, 4),
        (6, 6, 5),
        (10, 7, 5),
    ];
    // One table serves all the games, as it does for a player.
    let mut searcher = Searcher::new(TABLE_BYTES, 1);
    for (width, height, k) in games.repeat(60) {
        let mut board = random_position(game(width, height, k), rng.random_range(7..=10), &mut rng);
        let mut oracle = Minimax::default();
        let value = oracle.value(&mut board);
        let free = board.free().len() as i32;
        for nodes in [1, 40, 3000] {
            let some = board
                .free()
                .iter()
                .filter(|_| rng.random_bool(0.7))
                .collect();
            for candidates in [some, board.free()] {
                if candidates.is_empty() {
                    continue;
                }
                let report = searcher.search(&board, candidates, &Limits::nodes(nodes));
                assert!(candidates.contains(report.cell));
                board.play(report.cell).unwrap();
                let earned = -oracle.value(&mut board);
                board.undo();
                let (holds, count) = match report.verdict {
                    Verdict::Win(moves) => {
                        (earned > (free + 1 - 2 * i32::from(moves)).max(0), &mut wins)
                    }
                    Verdict::Loss(moves) => {
                        (-value > (free - 2 * i32::from(moves)).max(0), &mut losses)
                    }
                    Verdict::Draw => (value == 0 && earned == 0, &mut draws),
                    Verdict::Estimate(_) => continue,
                };
                assert!(holds, "{report:?} among {candidates:?} on {board:?}");
                *count += 1;
            }
        }
    }
    assert!(wins.min(losses).min(draws) > 50, "{wins} {losses} {draws}");
}

#[test]
fn a_claimed_win_is_delivered_in_time_against_a_longer_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut long_wins = 0;
    for _ in 0..60 {
        let mut board = random_position(game(10, 10, 5), rng.random_range(84..=92), &mut rng);
        let mut attacker = Searcher::new(TABLE_BYTES, 1);
        let mut attack =
            |board: &Board| attacker.search(board, board.free(), &Limits::nodes(20_000));
        let Verdict::Win(moves) = attack(&board).verdict else {
            continue;
        };
        let winner = board.to_move();
        let last = board.moves().len() + 2 * usize::from(moves);
        while board.outcome().is_none() {
            let report = if board.to_move() == winner {
                attack(&board)
            } else {
                search(&board, &Limits::nodes(50_000))
            };
            board.play(report.cell).unwrap();
        }
        assert_eq!(board.outcome(), Some(Outcome::Won(winner)), "{board:?}");
        assert!(board.moves().len() < last, "{board:?}");
        long_wins += usize::from(moves >= 7);
    }
    assert!(long_wins >= 5, "{long_wins}");
}

#[test]
fn proofs_spare_the_search_most_of_a_drawn_middle_game() {
    // The search calls the solver only in a game that the book does not have.
    let mut board = Board::new(game(10, 10, 5));
    while board.moves().len() < 40 {
        board
            .play(search(&board, &Limits::nodes(5000)).cell)
            .unwrap();
    }
    let limits = Limits {
        depth: Some(12),
        ..Limits::default()
    };
    let mut unaided = Searcher::with_options(SearchOptions::for_training(TABLE_BYTES, 1));
    let unaided = unaided.search(&board, board.free(), &limits);
    let aided = search(&board, &limits);
    assert!(aided.nodes * 10 < unaided.nodes, "{aided:?} {unaided:?}");
    assert!(aided.verdict.expectation().abs() < 50, "{aided:?}");
}

#[test]
fn an_open_three_is_blocked_at_one_of_its_ends() {
    let board = five_in_a_row("4,5 1,1 5,5 10,1 6,5");
    let cell = search(&board, &Limits::nodes(1)).cell.to_string();
    assert!(["3,5", "7,5"].contains(&cell.as_str()), "{cell}");
}

#[test]
fn every_game_is_played_to_its_end() {
    let mut searcher = Searcher::new(TABLE_BYTES, 1);
    for (width, height) in
        Game::SIDES.flat_map(|width| Game::SIDES.map(move |height| (width, height)))
    {
        for k in (1..=11).chain([1000]) {
            let mut board = Board::new(game(width, height, k));
            while board.outcome().is_none() {
                let report = searcher.search(&board, board.free(), &Limits::nodes(30));
                assert_eq!(board.play(report.cell), Ok(()));
            }
        }
    }
}

#[test]
fn a_random_player_is_beaten_where_good_play_draws() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for game in [game(7, 7, 5), game(10, 10, 6)] {
        let mut searcher = Searcher::new(TABLE_BYTES, 1);
        let wins = [Mark::X, Mark::O].repeat(25).into_iter().filter(|&mark| {
            let mut board = Board::new(game);
            while board.outcome().is_none() {
                if board.to_move() == mark {
                    let report = searcher.search(&board, board.free(), &Limits::nodes(2000));
                    board.play(report.cell).unwrap();
                } else {
                    random_move(&mut board, &mut rng);
                }
            }
            board.outcome() == Some(Outcome::Won(mark))
        });
        assert!(wins.count() >= 49, "{game:?}");
    }
}

#[test]
fn a_limit_on_nodes_is_kept_and_gives_one_answer_on_any_number_of_threads() {
    let board = five_in_a_row("3,3 6,5 5,6");
    let limits = Limits::nodes(5000);
    let report = search(&board, &limits);
    assert!((5000..5200).contains(&report.nodes), "{report:?}");
    let mut searcher = Searcher::new(TABLE_BYTES, 3);
    assert_eq!(searcher.search(&board, board.free(), &limits), report);
}

#[test]
fn a_search_that_is_stopped_or_late_answers_at_once() {
    let board = five_in_a_row("3,3 6,5 5,6");
    let stopped = Limits {
        stop: Some(Arc::new(AtomicBool::new(true))),
        ..Limits::default()
    };
    for limits in [stopped, Limits::time(Duration::ZERO)] {
        let report = Searcher::new(TABLE_BYTES, 2).search(&board, board.free(), &limits);
        assert!(board.free().contains(report.cell));
        assert_eq!(report.nodes, 0);
    }
}

#[test]
fn threads_find_a_win_together() {
    let board = five_in_a_row("5,5 1,1 6,6 10,1 5,7 1,10");
    let report = Searcher::new(TABLE_BYTES, 3).search(&board, board.free(), &Limits::default());
    assert!(matches!(report.verdict, Verdict::Win(_)), "{report:?}");
}

#[test]
fn a_book_entry_serves_every_image_of_its_position_and_no_other() {
    let board = five_in_a_row("3,4 6,5 5,7");
    let report = search(&board, &Limits::nodes(1000));
    let book = openings::entry(&board, &report);
    for symmetry in Symmetry::all(board.game()) {
        let moves = board.moves().iter().rev().map(|&cell| symmetry.cell(cell));
        let image = Board::after(board.game(), moves).unwrap();
        let found = openings::look_up(&book, &image).unwrap();
        assert_eq!(found.cell, symmetry.cell(report.cell));
    }
    let six = Board::after(game(10, 10, 6), board.moves().iter().copied()).unwrap();
    for other in [five_in_a_row("6,5 3,4 5,7"), five_in_a_row("3,4 6,5"), six] {
        assert_eq!(openings::look_up(&book, &other), None);
    }
}

#[test]
fn the_first_move_of_five_in_a_row_comes_from_the_book() {
    for game in [game(10, 10, 5), game(9, 9, 5)] {
        let report = search(&Board::new(game), &Limits::nodes(1000));
        assert!(report.nodes == 0 && report.depth > 8, "{report:?}");
    }
}

//! The whole engine, limited by nodes so that no test depends on the clock.

use crate::brute_force::{Minimax, after, empty};
use crate::known;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::player::{Engine, Options, Proved};
use kryziukai_engine::search::Verdict;
use kryziukai_rules::notation::parse_moves;
use kryziukai_rules::{Board, Cell, Game, Mark, Outcome};
use kryziukai_solver::{Position, Role, Value};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

fn engine() -> Engine {
    Engine::new(Options {
        memory_bytes: 8 << 20,
        threads: 1,
    })
}

fn choose(engine: &mut Engine, board: &Board, nodes: u64) -> Cell {
    engine.choose(board, &Limits::nodes(nodes)).unwrap().cell
}

/// Plays every game that an opponent can, and counts the engine's moves.
fn keeps_the_value(engine: &mut Engine, minimax: &mut Minimax, own: Mark, board: &Board) -> usize {
    if board.outcome().is_some() {
        0
    } else if board.to_move() == own {
        let cell = choose(engine, board, 20_000);
        let value = minimax.value(board);
        assert_eq!(minimax.value_of(board, cell), value, "{cell} on\n{board}");
        1 + keeps_the_value(engine, minimax, own, &after(board, cell))
    } else {
        let games = board.free().iter().map(|cell| after(board, cell));
        games
            .map(|next| keeps_the_value(engine, minimax, own, &next))
            .sum()
    }
}

#[test]
fn no_opponent_gains_anything_on_the_smallest_boards() {
    for board in [empty(3, 3, 3), empty(4, 3, 3), empty(3, 4, 3)] {
        let mut minimax = Minimax::default();
        for own in [Mark::X, Mark::O] {
            assert!(keeps_the_value(&mut engine(), &mut minimax, own, &board) > 20);
        }
    }
}

#[test]
fn it_keeps_the_value_of_every_known_position() {
    for known in known::positions().filter(|known| known.value != Value::Loss) {
        let cell = choose(&mut engine(), &known.board, 300_000);
        assert!(known.best.contains(cell), "{cell} in {}", known.line);
    }
}

fn outcome(mut board: Board, mut mover: impl FnMut(&Board) -> Cell) -> Outcome {
    loop {
        match board.outcome() {
            Some(outcome) => return outcome,
            None => board = after(&board, mover(&board)),
        }
    }
}

#[test]
fn the_book_alone_holds_against_an_engine_that_thinks() {
    let cases = [
        (empty(4, 9, 4), Mark::X, Outcome::Won(Mark::X)),
        (empty(5, 6, 4), Mark::X, Outcome::Won(Mark::X)),
        (empty(8, 4, 4), Mark::O, Outcome::Drawn),
        (empty(5, 5, 4), Mark::O, Outcome::Drawn),
        (empty(7, 7, 5), Mark::O, Outcome::Drawn),
        (empty(7, 7, 5), Mark::X, Outcome::Drawn),
    ];
    for (board, own, value) in cases {
        let game = board.game();
        let mut hasty = engine();
        let mut careful = engine();
        let mover = |board: &Board| match board.to_move() == own {
            true => choose(&mut hasty, board, 1),
            false => choose(&mut careful, board, 50_000),
        };
        assert_eq!(outcome(board, mover), value, "{game} as {own}");
    }
}

#[test]
fn on_drawn_boards_it_still_beats_weak_players() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for board in [empty(7, 7, 5), empty(10, 10, 6)] {
        for (own, at_random) in [Mark::X, Mark::O]
            .into_iter()
            .flat_map(|m| [(m, true), (m, false)])
        {
            let mut engine = engine();
            let mover = |board: &Board| match (board.to_move() == own, at_random) {
                (true, _) => choose(&mut engine, board, 100_000),
                (false, true) => board.free().iter().choose(&mut rng).unwrap(),
                (false, false) => board.free().first().unwrap(),
            };
            assert_eq!(outcome(board.clone(), mover), Outcome::Won(own));
        }
    }
}

#[test]
fn it_wins_within_the_moves_that_it_announces() {
    for board in [empty(6, 5, 4), empty(10, 4, 4), empty(10, 10, 4)] {
        let mut winner = engine();
        let mut loser = engine();
        let mut promises = Vec::new();
        let mover = |board: &Board| {
            if board.to_move() == Mark::O {
                return choose(&mut loser, board, 50_000);
            }
            let report = winner.choose(board, &Limits::nodes(500_000)).unwrap();
            if let Verdict::Win(moves) = report.verdict {
                promises.push(moves);
            } else {
                // Only a forced move is made without proving a leaf of the book.
                assert!(Position::new(board, Role::Attacker).is_forced(), "{board}");
                promises.push(u8::MAX);
            }
            report.cell
        };
        assert_eq!(outcome(board, mover), Outcome::Won(Mark::X));
        let mut countdown = promises.iter().rev().zip(1..);
        assert!(
            countdown.all(|(&promised, left)| left <= promised),
            "{promises:?}"
        );
    }
}

#[test]
fn after_an_opening_that_has_no_proof_the_search_gets_all_the_nodes() {
    const NODES: u64 = 20_000;
    // o has left the book in the first, and x has not opened in the centre in the second.
    for opening in ["5,5 6,7 4,6", "4,4 5,6"] {
        let mut board = parse_moves(Game::new(9, 9, 5).unwrap(), opening).unwrap();
        let mut engine = engine();
        for _ in 0..2 {
            let report = engine.choose(&board, &Limits::nodes(NODES)).unwrap();
            assert!(report.nodes >= NODES, "{report:?} on\n{board}");
            assert_eq!(engine.last_move_proved(), None);
            board = after(&board, report.cell);
            board = after(&board, board.free().first().unwrap());
        }
    }
}

#[test]
fn x_goes_on_with_the_book_after_its_own_first_move_and_a_restart() {
    for start in [empty(9, 9, 5), empty(10, 9, 5), empty(7, 10, 5)] {
        let mut first = engine();
        let opened = after(&start, choose(&mut first, &start, 50_000));
        assert_eq!(first.last_move_proved(), Some(Proved::Holds), "{opened}");
        let board = after(&opened, opened.free().iter().nth(30).unwrap());
        let mut restarted = engine();
        choose(&mut restarted, &board, 1_000);
        assert_eq!(restarted.last_move_proved(), Some(Proved::Holds), "{board}");
    }
}

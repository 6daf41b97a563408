//! Proofs played as strategies, with no search to cover for their mistakes.

use crate::brute_force::{after, empty, endgames, seeded};
use kryziukai_engine::limits::Limits;
use kryziukai_rules::{Board, Cell, CellSet, Mark, Outcome};
use kryziukai_solver::{Log, PASS, Position, Role, Solver, Strategy, book};
use proptest::{prop_assert, proptest};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The moves that a strategy allows after the opponent has `played`.
fn allowed(strategy: &mut Strategy, board: &Board, played: Option<Cell>) -> CellSet {
    let advice = strategy.advise(played, &Limits::default());
    advice.expect("a proof has no gap").among(board.free())
}

fn is_success(outcome: Outcome, own: Mark, role: Role) -> bool {
    outcome == Outcome::Won(own) || outcome == Outcome::Drawn && role == Role::Defender
}

/// Whether the strategy succeeds against every move, with the first and last move that it allows.
fn always_succeeds(strategy: &Strategy, own: Mark, board: &Board, played: Option<Cell>) -> bool {
    if let Some(outcome) = board.outcome() {
        is_success(outcome, own, strategy.role())
    } else if board.to_move() == own {
        let mut strategy = strategy.clone();
        let cells = allowed(&mut strategy, board, played).iter();
        let ends: CellSet = cells.clone().take(1).chain(cells.last()).collect();
        (ends.iter()).all(|cell| always_succeeds(&strategy, own, &after(board, cell), None))
    } else {
        (board.free().iter())
            .all(|cell| always_succeeds(strategy, own, &after(board, cell), Some(cell)))
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_proof_holds_against_every_opponent(board in endgames(9)) {
        for role in [Role::Attacker, Role::Defender] {
            let game = board.game();
            let position = Position::new(&board, role);
            let solver = Solver::new(game, 1 << 20, 1, Log::new(None));
            let decision = solver.decide(&position, &Limits::default()).unwrap();
            let proof = solver.log().bytes().to_vec().into();
            let strategy = Strategy::new(game, position, decision.winner, proof, decision.link);
            let own = if decision.winner == role { board.to_move() } else { !board.to_move() };
            prop_assert!(always_succeeds(&strategy, own, &board, None), "{}", board);
        }
    }
}

/// Mostly the cell on the fullest live lines, and sometimes any cell.
fn harrying_move(board: &Board, rng: &mut ChaCha8Rng) -> Cell {
    let mut weights = [0; Cell::SLOTS];
    for line in board.game().lines() {
        let stones = [Mark::X, Mark::O].map(|mark| (line & board.stones(mark)).len());
        if stones.contains(&0) {
            (line.iter())
                .for_each(|cell| weights[cell.index()] += 1 << (2 * (stones[0] + stones[1])));
        }
    }
    let free = board.free().iter();
    let cell = if rng.random_bool(0.1) {
        free.choose(rng)
    } else {
        free.max_by_key(|cell| weights[cell.index()] * rng.random_range(4..8u64))
    };
    cell.unwrap()
}

#[test]
fn every_chapter_of_the_book_plays_in_both_orientations() {
    assert_eq!(book::chapters().count(), 203);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for book::Chapter { game, winner, .. } in book::chapters() {
        let width = game.width();
        let height = game.height();
        let k = game.k();
        let o_or_x = if winner == Role::Defender {
            Mark::O
        } else {
            Mark::X
        };
        for start in [empty(width, height, k), empty(height, width, k)] {
            for own in [Mark::X, o_or_x] {
                let mut board = start.clone();
                let mut strategy = book::strategy(board.game()).unwrap();
                while board.outcome().is_none() {
                    let cell = if board.to_move() == own {
                        let cells = allowed(&mut strategy, &board, board.moves().last().copied());
                        cells.iter().choose(&mut rng).unwrap()
                    } else {
                        harrying_move(&board, &mut rng)
                    };
                    board = after(&board, cell);
                }
                let succeeded = is_success(board.outcome().unwrap(), own, winner);
                assert!(succeeded, "{} as {own}: {:?}", board.game(), board.moves());
            }
        }
    }
}

#[test]
fn pairs_may_be_set_aside_on_the_defender_s_turn() {
    let board = after(&empty(3, 3, 3), Cell::new(1, 1).unwrap());
    let pair = [Cell::new(0, 0).unwrap(), Cell::new(1, 0).unwrap()];
    let paired_and_passed = |mut position: Position, pairs_first| {
        if pairs_first {
            position.pair_off(&[pair]);
        }
        position = position.after(PASS);
        if !pairs_first {
            position.pair_off(&[pair]);
        }
        position.sorted()
    };
    let position = Position::new(&board, Role::Defender);
    assert_eq!(
        paired_and_passed(position.clone(), true),
        paired_and_passed(position, false)
    );
}

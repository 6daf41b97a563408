//! Certificates: the solver's pass the checker, and damaged ones do not.

mod agreement;
mod damaged;
mod forged;
mod limits;
mod oracle;
mod program;
mod split;

use kryziukai::check::{Certificate, Value};
use kryziukai::solve::{Resources, attempt};
use kryziukai_engine::limits::Limits;
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_rules::{Board, Cell};
use kryziukai_solver::PASS;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

fn board(game: &str, moves: &str) -> Board {
    parse_moves(parse_game(game).unwrap(), moves).unwrap()
}

/// The bytes of the certificate that the solver writes.
fn written(board: &Board, table_bytes: usize, threads: usize) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let resources = Resources {
        limits: Limits::default(),
        table_bytes,
        threads,
    };
    attempt(board, &resources, Some(&path)).unwrap();
    std::fs::read(path).unwrap()
}

fn certificate(board: &Board) -> Certificate {
    Certificate::read(&written(board, 16 << 20, 1)[..]).unwrap()
}

#[test]
fn the_solvers_certificates_are_valid_whatever_its_table_and_threads() {
    let positions = [
        (board("5 5 4", ""), Value::Draw),
        (board("5 5 4", "3,2 2,1"), Value::Win),
        (board("6 5 4", "3,3"), Value::Loss),
        (board("7 7 5", ""), Value::Draw),
        (board("3 3 3", "1,1 1,2 2,1 2,2 3,1"), Value::Loss),
        (
            board("3 3 3", "2,2 1,1 1,2 3,2 2,1 2,3 1,3 3,1 3,3"),
            Value::Draw,
        ),
        (board("3 3 1", ""), Value::Win),
        (board("3 3 4", ""), Value::Draw),
    ];
    for (board, value) in positions {
        for (table_bytes, threads) in [(16 << 20, 1), (0, 1), (16 << 20, 3)] {
            let read = Certificate::read(&written(&board, table_bytes, threads)[..]).unwrap();
            assert_eq!((&read.board, read.value), (&board, value));
            assert_eq!(read.verify(), Ok(()), "{board}");
        }
    }
}

/// With five in a row and stones on the board, the defender's own threats are part of most proofs.
#[test]
fn certificates_of_middle_games_of_five_in_a_row_are_valid() {
    let (mut random, mut values) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    for threads in [1, 1, 2].repeat(30) {
        let mut board = board("8 8 5", "");
        while board.moves().len() < 11 + threads && board.outcome().is_none() {
            let is_inner = |cell: &Cell| {
                [cell.column(), cell.row()]
                    .iter()
                    .all(|n| (1..7).contains(n))
            };
            let cell = board.free().iter().filter(is_inner).choose(&mut random);
            board.play(cell.unwrap()).unwrap();
        }
        let read = Certificate::read(&written(&board, 16 << 20, threads)[..]).unwrap();
        assert_eq!(read.verify(), Ok(()), "{board}");
        values.push(read.value);
    }
    for value in [Value::Win, Value::Draw, Value::Loss] {
        assert!(values.contains(&value), "{values:?}");
    }
}

/// This file has every kind of step, and must never change: users keep files like it.
#[test]
fn a_certificate_of_format_1_stays_valid() {
    let mut stored = Certificate::read(&include_bytes!("format-1.proof")[..]).unwrap();
    assert_eq!(stored.board, board("5 5 4", "3,3"));
    assert_eq!((stored.value, stored.verify()), (Value::Draw, Ok(())));
    stored.value = Value::Loss;
    assert!(stored.verify().is_err());
}

/// This file must never change either. Its proof needs its cycles.
#[test]
fn a_certificate_of_format_3_stays_valid() {
    let mut stored = Certificate::read(&include_bytes!("format-3.proof")[..]).unwrap();
    assert_eq!(stored.board, board("7 6 5", ""));
    assert_eq!((stored.value, stored.verify()), (Value::Draw, Ok(())));
    let cycle = stored.steps.iter().rposition(|&byte| byte == b'Y').unwrap();
    stored.steps[cycle + 1] = PASS.index() as u8;
    assert!(stored.verify().is_err());
}

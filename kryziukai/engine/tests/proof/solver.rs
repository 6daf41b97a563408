//! The solver's values and moves.

use crate::brute_force::{Minimax, empty, endgames, seeded};
use crate::known;
use kryziukai_engine::limits::Limits;
use kryziukai_rules::Board;
use kryziukai_solver::{Log, Solver, Value};
use proptest::prelude::*;

const AMPLE: usize = 64 << 20;

fn solver(board: &Board, table_bytes: usize, threads: usize) -> Solver {
    Solver::new(board.game(), table_bytes, threads, Log::new(None))
}

fn value(board: &Board, table_bytes: usize, threads: usize) -> Value {
    let solver = solver(board, table_bytes, threads);
    solver.solve(board, &Limits::default()).unwrap().value
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn it_agrees_with_brute_force(board in endgames(10)) {
        let solution = solver(&board, AMPLE, 1).solve(&board, &Limits::default()).unwrap();
        let mut minimax = Minimax::default();
        prop_assert_eq!(solution.value, minimax.value(&board));
        prop_assert_eq!(solution.value, minimax.value_of(&board, solution.cell.unwrap()));
    }
}

#[test]
fn it_agrees_with_an_independent_solver() {
    for known in known::positions() {
        let solver = solver(&known.board, AMPLE, 1);
        let solution = solver.solve(&known.board, &Limits::default()).unwrap();
        assert_eq!(solution.value, known.value, "{}", known.line);
        let keeps_it = known.value == Value::Loss || known.best.contains(solution.cell.unwrap());
        assert!(keeps_it, "{}", known.line);
    }
}

#[test]
fn neither_a_full_table_nor_threads_change_an_answer() {
    let games = [
        (empty(5, 5, 4), Value::Draw),
        (empty(7, 4, 4), Value::Draw),
        (empty(6, 5, 4), Value::Win),
        (empty(7, 7, 5), Value::Draw),
    ];
    for (board, published) in games {
        for (table_bytes, threads) in [(0, 1), (AMPLE, 3), (0, 2)] {
            assert_eq!(value(&board, table_bytes, threads), published);
        }
    }
}

#[test]
fn seven_by_seven_takes_fewer_evaluations_than_the_best_published_proof() {
    let board = empty(7, 7, 5);
    let solver = solver(&board, AMPLE, 1);
    solver.solve(&board, &Limits::default()).unwrap();
    assert!((1..65_000).contains(&solver.evaluations()));
}

#[test]
fn it_claims_nothing_when_it_runs_out_of_nodes() {
    let board = empty(9, 9, 5);
    let solver = solver(&board, AMPLE, 1);
    assert!(solver.solve(&board, &Limits::nodes(1000)).is_none());
    assert!((1000..1100).contains(&solver.nodes()));
}

#[test]
fn lines_of_one_or_two_win_and_lines_that_do_not_fit_draw() {
    let values = [1, 2, 11].map(|k| value(&empty(10, 10, k), AMPLE, 1));
    assert_eq!(values, [Value::Win, Value::Win, Value::Draw]);
}

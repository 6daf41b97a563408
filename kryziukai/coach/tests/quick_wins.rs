//! What the solver proves in a sixth of the limit, an analysis proves too.

use kryziukai_coach::{Analysis, Coach};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::search::SOLVER_NODE_COST;
use kryziukai_rules::Board;
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_solver::{Log, Solution, Solver};

/// Random openings that take the solver thousands of nodes: four wins, a loss and a draw.
const POSITIONS: [(&str, &str); 6] = [
    ("9 8 5", "4,4 3,6 5,5 2,4 7,6 4,6"),
    ("10 8 5", "4,6 4,4 7,3 2,5 4,5 5,4 8,3"),
    ("10 7 5", "4,6 3,5 8,5 5,3 7,6 5,6 3,6"),
    ("9 9 5", "4,2 7,4 6,6 8,2 2,2 5,2 3,3"),
    ("10 8 5", "6,5 7,2 5,6 5,3 7,3 2,4 7,6"),
    ("9 8 5", "4,4 3,5 3,3 7,3 7,6"),
];
const MEMORY_BYTES: usize = 128 << 20;

/// The board, its solution, and six times the solver's work in the coach's nodes.
fn solved((game, moves): (&str, &str)) -> (Board, Solution, u64) {
    let board = parse_moves(parse_game(game).unwrap(), moves).unwrap();
    let solver = Solver::new(board.game(), MEMORY_BYTES, 1, Log::new(None));
    let solution = solver.solve(&board, &Limits::default()).unwrap();
    (board, solution, 6 * solver.nodes() * SOLVER_NODE_COST)
}

/// Works in short steps, as the page does, until the value is proved or `nodes` are spent.
fn step_by_step(board: &Board, memory_bytes: usize, nodes: u64) -> Analysis {
    let (mut analysis, mut coach) = (Analysis::new(board), Coach::new(memory_bytes));
    while analysis.worth().value().is_none() && coach.nodes() < nodes {
        analysis.step(&mut coach, &Limits::default());
    }
    analysis
}

#[test]
fn in_one_call_and_in_short_steps() {
    for position in POSITIONS {
        let (board, solution, nodes) = solved(position);
        for analysis in [
            Analysis::run(&board, &mut Coach::new(MEMORY_BYTES), &Limits::nodes(nodes)),
            step_by_step(&board, MEMORY_BYTES, nodes),
        ] {
            assert_eq!(analysis.worth().value(), Some(solution.value), "{board}");
            let recommended = analysis.line()[0];
            let (_, worth) = analysis.cells().find(|c| c.0 == recommended).unwrap();
            assert_eq!(worth.value(), Some(solution.value), "{board}");
        }
    }
}

#[test]
fn a_proof_may_outgrow_the_log() {
    // The log gets 64 KiB of this memory, and the proof needs more.
    let (board, solution, nodes) = solved(POSITIONS[2]);
    let analysis = step_by_step(&board, 512 << 10, nodes);
    assert_eq!(analysis.worth().value(), Some(solution.value));
}

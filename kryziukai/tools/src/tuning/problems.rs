//! The positions on which the constants are tuned.

use super::space::START;
use kryziukai_rules::{Board, Cell, Game};
use kryziukai_solver::limits::Limits;
use kryziukai_solver::training::Parameters;
use kryziukai_solver::{Log, Position, Role, Solver};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use std::ops::Range;

/// A position is kept if the starting values settle it in this many nodes. Smaller proofs say little
/// about the constants, and larger ones take too long.
const NODES: Range<u64> = 150..5000;
/// With other constants, a search is stopped at this many times the nodes of the starting values.
const MOST_GROWTH: u64 = 4;

/// A position for the complete search.
#[derive(Clone)]
pub struct Problem {
    game: Game,
    position: Position,
    node_limit: u64,
}

impl Problem {
    /// A position of four or five in a row after a few random moves. With five it is a win for the attacker, since
    /// there the draws are left to the search for a defence.
    pub fn random(rng: &mut ChaCha8Rng) -> Problem {
        let (boards, k, stones): (&[_], _, _) = match rng.random() {
            true => (
                &[(5, 5), (6, 5), (7, 4), (8, 4), (9, 4), (10, 4), (7, 6)],
                4,
                1..10,
            ),
            false => (
                &[(8, 8), (9, 8), (10, 7), (9, 9), (10, 9), (10, 10)],
                5,
                4..16,
            ),
        };
        loop {
            let &(width, height) = boards.choose(rng).expect("there are boards");
            let game = Game::new(width, height, k).expect("these are games");
            let Some(board) = random_board(game, rng.random_range(stones.clone()), rng) else {
                continue;
            };
            let role = if rng.random() {
                Role::Attacker
            } else {
                Role::Defender
            };
            let mut problem = Problem {
                game,
                position: Position::new(&board, role),
                node_limit: NODES.end,
            };
            let (winner, nodes) = problem.solve(START);
            if NODES.contains(&nodes) && (k < 5 || winner == Some(Role::Attacker)) {
                problem.node_limit = nodes * MOST_GROWTH;
                return problem;
            }
        }
    }

    /// The nodes that the search takes with these constants.
    pub fn nodes(&self, parameters: Parameters) -> u64 {
        self.solve(parameters).1
    }

    fn solve(&self, parameters: Parameters) -> (Option<Role>, u64) {
        let solver = Solver::new(self.game, 16 << 20, 1, Log::discarding()).with(parameters);
        let decision = solver.decide_by_dfpn(&self.position, &Limits::nodes(self.node_limit));
        (decision.map(|decision| decision.winner), solver.nodes())
    }
}

/// A board with random stones, mostly near the middle, unless they end the game.
fn random_board(game: Game, stones: usize, rng: &mut ChaCha8Rng) -> Option<Board> {
    let inset = |place: usize, length: usize| (place + 1).min(length - place);
    let centrality =
        |cell: &Cell| inset(cell.column(), game.width()) * inset(cell.row(), game.height());
    let cells: Vec<Cell> = game.cells().iter().collect();
    let mut board = Board::new(game);
    while board.moves().len() < stones && board.outcome().is_none() {
        // A cell that is taken is refused, and another is drawn.
        let _ = board.play(*cells.choose_weighted(rng, centrality).ok()?);
    }
    board.outcome().is_none().then_some(board)
}

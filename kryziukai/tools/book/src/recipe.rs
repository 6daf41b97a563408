//! What is decided about a chapter before it is built.

use kryziukai_rules::{Board, Game};
use kryziukai_solver::book::TimeTier;
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Log, Position, Role, Solver};

/// A draw that the solver proves in this many nodes gets the quickest tier. Smaller leaves make a
/// longer chapter, which only small games can afford.
const SMALL_GAME_NODES: u64 = 70_000;
/// Five in a row on this many cells or more gets the slowest tier, and is built as jobs.
const LARGE_BOARD_CELLS: usize = 70;

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub game: Game,
    /// The side whose success the chapter is to prove.
    pub winner: Role,
    pub tier: TimeTier,
    /// A leaf has to take fewer nodes than this.
    pub budget: u64,
}

impl Recipe {
    pub fn of(game: Game) -> Recipe {
        let cells = game.cells().len();
        let (winner, tier) = match (game.k(), cells) {
            (5, LARGE_BOARD_CELLS..) => (Role::Defender, TimeTier::Slow),
            _ => solved(game),
        };
        // A node takes about twice as long with hundreds of lines, or with lines longer than five,
        // which can be paired in more ways.
        let has_slow_nodes = game.k() > 5 || winner == Role::Attacker && cells > 64;
        Recipe {
            game,
            winner,
            tier,
            budget: tier.budget() / if has_slow_nodes { 2 } else { 1 },
        }
    }
}

fn solved(game: Game) -> (Role, TimeTier) {
    let solver = Solver::new(game, 256 << 20, 1, Log::discarding());
    let start = Position::new(&Board::new(game), Role::Attacker);
    // No game with K above 4 is known to be a win. If one were, its draw would fail to build.
    let limits = match game.k() {
        ..=4 => Limits::default(),
        _ => Limits::nodes(SMALL_GAME_NODES),
    };
    match solver.decide(&start, &limits).map(|found| found.winner) {
        Some(Role::Attacker) => (Role::Attacker, TimeTier::Quick),
        _ if solver.nodes() < SMALL_GAME_NODES => (Role::Defender, TimeTier::Quick),
        _ => (Role::Defender, TimeTier::Medium),
    }
}

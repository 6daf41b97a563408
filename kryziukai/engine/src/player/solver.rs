//! The player's own solver, whose table lasts from move to move.
//!
//! A position that one move leaves undecided mostly comes again, two stones deeper, on the next.

use crate::limits::Limits;
use crate::rules::Game;
use crate::search::SOLVER_NODE_COST;
use kryziukai_solver::{Link, Log, Position, Role, Solver, Strategy, Unproved};

/// The memory for each node that one call may take, which bounds the size of its proof.
const BYTES_PER_NODE: usize = 256;

/// Whether a side reaches its goal.
pub enum Answer {
    Proved(Box<Strategy>),
    Refuted,
    Unknown,
}

/// A solver that is made when it is first asked, and again for another game or when its log is full.
pub struct PersistentSolver {
    current: Option<(Game, Solver)>,
    table_bytes: usize,
    /// The positions visited, until the caller resets the count.
    pub nodes: u64,
}

impl PersistentSolver {
    /// A solver with a table of this size. Its log gets a quarter as much.
    pub fn new(table_bytes: usize) -> PersistentSolver {
        PersistentSolver {
            current: None,
            table_bytes,
            nodes: 0,
        }
    }

    /// Whether `role` reaches its goal. `limits` counts nodes of the heuristic search, and one
    /// node of the solver counts as [`SOLVER_NODE_COST`] of them.
    pub fn ask(&mut self, game: Game, position: Position, role: Role, limits: Limits) -> Answer {
        if limits.reached(0) {
            return Answer::Unknown;
        }
        let bytes = self.table_bytes;
        (self.current)
            .take_if(|(of, solver)| *of != game || solver.log().bytes().len() > bytes / 4);
        let new = || (game, Solver::new(game, bytes, 1, Log::new(None)));
        let (_, solver) = self.current.get_or_insert_with(new);
        let before = solver.nodes();
        let allowed = limits.nodes.unwrap_or(u64::MAX) / SOLVER_NODE_COST;
        let nodes = Some(before + allowed.min((bytes / BYTES_PER_NODE) as u64));
        let outcome = solver.prove(&position, role, &Limits { nodes, ..limits });
        self.nodes += solver.nodes() - before;
        match outcome {
            Ok(decision) if decision.link == Link::DROPPED => Answer::Unknown,
            Ok(decision) => {
                let proof = solver.log().bytes().to_vec().into();
                Answer::Proved(Strategy::new(game, position, role, proof, decision.link).into())
            }
            Err(Unproved::Refuted) => Answer::Refuted,
            Err(Unproved::GaveUp | Unproved::Unfinished) => Answer::Unknown,
        }
    }
}

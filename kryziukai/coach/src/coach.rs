//! The solver and the two searches, with the tables that they keep between questions.

use crate::distance::Distances;
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Board, Game};
use kryziukai_engine::search::{Report, Searcher};
use kryziukai_solver::{Finding, Log, Position, Role, Solver, Strategy};
use std::fmt;

/// The search visits about this many positions in the time that the solver needs for one.
const SOLVER_NODE_COST: u64 = 16;
/// The same for the search that measures a win's length.
const DISTANCE_NODE_COST: u64 = 2;

/// What an [`Analysis`](crate::Analysis) or a [`Review`](crate::Review) thinks with. It serves any
/// game, and a position that is close to an earlier one is quicker.
pub struct Coach {
    searcher: Searcher,
    solver: Option<(Game, Solver)>,
    distances: Distances,
    memory_bytes: usize,
    nodes: u64,
}

/// What one question may cost.
#[derive(Clone, Copy)]
pub(crate) struct Effort<'a> {
    /// In nodes of the search.
    nodes: u64,
    /// The caller's limits, which may end it sooner.
    limits: &'a Limits,
}

impl<'a> Effort<'a> {
    const FIRST: u64 = 1 << 9;
    /// This keeps every step short. The tables let the next round go on from where one stopped.
    const MOST_DOUBLINGS: u32 = 9;

    /// The effort for a round of iterative deepening, from 0.
    pub fn of_round(round: u32, limits: &'a Limits) -> Effort<'a> {
        let nodes = Self::FIRST << round.min(Self::MOST_DOUBLINGS);
        let nodes = nodes.min(limits.nodes.unwrap_or(u64::MAX));
        Effort { nodes, limits }
    }

    /// A part of this effort.
    pub fn divided_by(self, parts: u64) -> Effort<'a> {
        let nodes = (self.nodes / parts).max(Self::FIRST.min(self.nodes));
        Effort { nodes, ..self }
    }

    /// Whether the caller wants no more work done.
    pub fn is_called_off(self) -> bool {
        self.limits.reached(0)
    }

    /// The limits for a worker whose nodes each have this `cost`, and whose count stands at `spent`.
    fn limits(self, cost: u64, spent: u64) -> Limits {
        Limits {
            nodes: Some(spent + self.nodes.div_ceil(cost)),
            ..self.limits.clone()
        }
    }
}

impl Coach {
    /// A coach whose tables grow to about this size together.
    pub fn new(memory_bytes: usize) -> Coach {
        Coach {
            searcher: Searcher::new(memory_bytes / 8, 1),
            solver: None,
            distances: Distances::new(memory_bytes / 8),
            memory_bytes,
            nodes: 0,
        }
    }

    /// All its work so far, in nodes of the search. This bounds a task without a clock.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The search's opinion of a game that is not over.
    pub(crate) fn search(&mut self, board: &Board, effort: Effort) -> Report {
        let limits = effort.limits(1, 0);
        let report = self.searcher.search(board, board.free(), &limits);
        self.nodes += report.nodes + 1;
        report
    }

    /// The solver's answer. It is found sooner if `expects_win` is right about the attacker.
    pub(crate) fn prove(
        &mut self,
        game: Game,
        question: &Position,
        expects_win: bool,
        effort: Effort,
    ) -> Option<Finding> {
        let solver = self.solver(game);
        let before = solver.nodes();
        let limits = effort.limits(SOLVER_NODE_COST, before);
        let finding = if expects_win {
            solver.settle(question, &limits)
        } else {
            solver.decide(question, &limits)
        };
        self.nodes += (solver.nodes() - before + 1) * SOLVER_NODE_COST;
        finding
    }

    /// The most moves that the attacker needs by the proof which [`Coach::prove`] has just found.
    pub(crate) fn length_of_proof(&self, question: Position, finding: Finding) -> Option<u8> {
        let (game, solver) = self.solver.as_ref()?;
        let proof = solver.log().bytes().to_vec().into();
        Strategy::new(*game, question, Role::Attacker, proof, finding.link).moves_to_win()
    }

    /// Puts a question about the length of a win.
    pub(crate) fn measure<T>(
        &mut self,
        effort: Effort,
        question: impl FnOnce(&mut Distances, &Limits) -> T,
    ) -> T {
        let before = self.distances.nodes();
        let limits = effort.limits(DISTANCE_NODE_COST, before);
        let answer = question(&mut self.distances, &limits);
        self.nodes += (self.distances.nodes() - before + 1) * DISTANCE_NODE_COST;
        answer
    }

    /// The solver for this game. Its log only grows, so it is replaced when that is full.
    fn solver(&mut self, game: Game) -> &Solver {
        let (table_bytes, log_bytes) = (self.memory_bytes / 2, self.memory_bytes / 8);
        self.solver
            .take_if(|(known, solver)| *known != game || solver.log().bytes().len() > log_bytes);
        let fresh = || (game, Solver::new(game, table_bytes, 1, Log::new(None)));
        &self.solver.get_or_insert_with(fresh).1
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}

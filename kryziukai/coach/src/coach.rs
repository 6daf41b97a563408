//! The three searches that the coach uses, with the tables that they keep between questions.
//!
//! | Search | What it tells |
//! |---|---|
//! | The heuristic search | An estimate, and a move that looks best |
//! | The solver | Whether a side can force a win, with a proof |
//! | The mate search | The exact number of moves that a win takes |

use crate::effort::Effort;
use kryziukai_engine::search::{AuxiliarySearch, Report, SOLVER_NODE_COST, Searcher};
use kryziukai_rules::{Board, Game};
use kryziukai_solver::{Decision, Log, Position, Role, Solver, Strategy};
use std::{fmt, io};

/// A node of the solver adds 70 to 87 bytes to its log in the proof of a large draw, and far fewer in
/// that of a win. This leaves a margin.
const LOG_BYTES_PER_NODE: u64 = 100;

/// What an [`Analysis`](crate::Analysis) or a [`Review`](crate::Review) thinks with. It serves any
/// game, and a position that is close to an earlier one is quicker.
pub struct Coach {
    searcher: Searcher,
    /// The mate search has a table of its own, or its many entries would push out the others.
    mate_searcher: Searcher,
    solver: Option<GameSolver>,
    memory_bytes: usize,
    nodes: u64,
}

struct GameSolver {
    game: Game,
    solver: Solver,
    /// Whether the log still holds the proofs. They are needed only to bound the length of a win.
    has_proofs: bool,
}

impl Coach {
    /// A coach whose tables grow to about this size together.
    pub fn new(memory_bytes: usize) -> Coach {
        Coach {
            searcher: Searcher::new(memory_bytes / 8, 1),
            mate_searcher: Searcher::new(memory_bytes / 8, 1),
            solver: None,
            memory_bytes,
            nodes: 0,
        }
    }

    /// All its work so far, in nodes of the heuristic search. This bounds a task without a clock.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Prepares for a new task: a solver whose log is more than half full is replaced.
    pub(crate) fn begin_task(&mut self) {
        let half = self.log_bytes() / 2;
        let is_spent = |s: &mut GameSolver| !s.has_proofs || s.solver.log().bytes().len() > half;
        self.solver.take_if(is_spent);
    }

    /// The heuristic search's opinion of a game that is not over.
    pub(crate) fn search(&mut self, board: &Board, effort: Effort) -> Report {
        let limits = effort.limits(1, 0);
        let report = self.searcher.search(board, board.free(), &limits);
        self.nodes += report.nodes + 1;
        report
    }

    /// Whether the attacker of `position` can force a win, or `None` if the effort is too small.
    /// With `expects_win` the solver looks for a win alone, which is quicker if there is one.
    pub(crate) fn prove(
        &mut self,
        game: Game,
        position: &Position,
        expects_win: bool,
        effort: Effort,
    ) -> Option<Decision> {
        let fills_log = self.log_bytes() as u64 / LOG_BYTES_PER_NODE * SOLVER_NODE_COST;
        let solver = self.solver(game);
        let before = solver.nodes();
        let limits = effort.at_most(fills_log).limits(SOLVER_NODE_COST, before);
        let decision = if expects_win {
            solver.decide_by_dfpn(position, &limits)
        } else {
            solver.decide(position, &limits)
        };
        self.nodes += (solver.nodes() - before + 1) * SOLVER_NODE_COST;
        decision
    }

    /// The most moves that the attacker needs by the proof which [`Coach::prove`] has just found.
    pub(crate) fn length_of_proof(&self, position: Position, decision: Decision) -> Option<u8> {
        let GameSolver { game, solver, .. } = self.solver.as_ref().filter(|s| s.has_proofs)?;
        let proof = solver.log().bytes().to_vec().into();
        Strategy::new(*game, position, Role::Attacker, proof, decision.link).moves_to_win()
    }

    /// Lets `questions` use the mate search on a game that is not over.
    pub(crate) fn mate_search<T>(
        &mut self,
        board: &Board,
        effort: Effort,
        questions: impl FnOnce(&mut AuxiliarySearch) -> T,
    ) -> T {
        let mut search = self.mate_searcher.auxiliary(board, &effort.limits(1, 0));
        let answer = questions(&mut search);
        self.nodes += search.nodes() + 1;
        answer
    }

    fn log_bytes(&self) -> usize {
        self.memory_bytes / 8
    }

    /// The solver for this game. When its log is full, the proofs are dropped and the table stays,
    /// so a long proof goes on in bounded memory.
    fn solver(&mut self, game: Game) -> &Solver {
        let (table_bytes, log_bytes) = (self.memory_bytes / 2, self.log_bytes());
        self.solver.take_if(|current| current.game != game);
        let current = self.solver.get_or_insert_with(|| GameSolver {
            game,
            solver: Solver::new(game, table_bytes, 1, Log::new(None)),
            has_proofs: true,
        });
        if current.has_proofs && current.solver.log().bytes().len() > log_bytes {
            *current.solver.log() = Log::new(Some(Box::new(io::sink())));
            current.has_proofs = false;
        }
        &current.solver
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}

#[test]
fn one_call_of_the_solver_does_not_overfill_the_log() {
    let board =
        kryziukai_engine::judge::parse_moves(Game::new(9, 8, 5).unwrap(), "2,2 5,4").unwrap();
    let position = Position::new(&board, Role::Attacker);
    let mut coach = Coach::new(8 << 20);
    let limits = kryziukai_engine::limits::Limits::default();
    coach.prove(board.game(), &position, false, Effort::whole(&limits));
    let logged = coach.solver.as_ref().unwrap().solver.log().bytes().len();
    let room = coach.log_bytes();
    assert!((room / 4..=room).contains(&logged), "{logged} of {room}");
}

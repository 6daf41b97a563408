//! Calling the solver from inside the search.
//!
//! A window above the score of a draw asks whether the mover can win, one below it whether the
//! mover can draw, and one around it asks both. The solver's answer is final: after either
//! answer the position needs no more search.
//!
//! Nodes of the principal variation ask too. If only nodes with a null window did, their proved
//! scores would disagree with the searched ones, and every move would be searched twice.

use super::depth::PLY;
use super::table::TableEntry;
use crate::limits::Limits;
use crate::rules::{CellSet, Game};
use crate::search::patterns::{FULL_LINE, PatternBoard};
use crate::search::score::{Score, Window};
use kryziukai_solver::{Log, Role, Solver};

/// The search visits about this many positions in the time that the solver needs for one.
pub const SOLVER_NODE_COST: u64 = 16;
/// With less depth than this, a search is cheaper than a proof.
const MIN_DEPTH: i32 = 3 * PLY;
/// Up to this potential of the attacker, nearly every question is settled within its budget.
const MAX_POTENTIAL: i32 = 2 * FULL_LINE;
/// The solver's nodes for a question at [`MIN_DEPTH`]. They double with each ply, as a search's do.
const FIRST_BUDGET: u64 = 8;
const MAX_DOUBLINGS: i32 = 8;

/// One thread's solver.
pub struct Prover {
    lines: Vec<CellSet>,
    /// The score of a proved win. The solver does not tell how soon it comes, so it is scored as
    /// the latest possible: on the last free cell.
    win: Score,
    solver: Solver,
}

impl Prover {
    pub fn new(game: Game, table_bytes: usize) -> Prover {
        let discarded = Log::new(Some(Box::new(std::io::sink())));
        Prover {
            lines: game.lines().collect(),
            win: Score::win(game.cells().len() as u8),
            solver: Solver::new(game, table_bytes, 1, discarded),
        }
    }

    /// The positions that the solver has visited.
    pub fn nodes(&self) -> u64 {
        self.solver.nodes()
    }

    /// A proved score, or a bound outside the window, if one looks cheap and is found in time.
    /// `drawn` is what the position is worth if neither side can win, and `spent` counts against
    /// a limit on nodes.
    #[inline]
    pub fn bound(
        &self,
        position: &PatternBoard,
        depth: i32,
        window: Window,
        drawn: Score,
        limits: &Limits,
        spent: u64,
    ) -> Option<TableEntry> {
        if depth < MIN_DEPTH || window.beta.is_win() || window.alpha.is_loss() {
            return None;
        }
        let [ours, theirs] = position.potentials();
        let questions = [
            (window.beta > drawn).then_some((Role::Attacker, ours)),
            (window.alpha < drawn).then_some((Role::Defender, theirs)),
        ];
        let mut questions = questions.into_iter().flatten();
        if (questions.clone()).any(|(_, potential)| potential > MAX_POTENTIAL) {
            return None;
        }
        let budget = FIRST_BUDGET << ((depth - MIN_DEPTH) / PLY).min(MAX_DOUBLINGS);
        let mut limits = limits.share(100, spent);
        let left = limits.nodes.unwrap_or(u64::MAX) / SOLVER_NODE_COST;
        limits.nodes = Some(self.nodes() + budget.min(left));
        let mut entry = self.ask(position, questions.next()?.0, drawn, &limits)?;
        if let Some((role, _)) = questions.next().filter(|_| entry.score == drawn) {
            entry = self.ask(position, role, drawn, &limits)?;
            // Neither side can win, or else the mover loses.
            entry.is_upper_bound = true;
        }
        Some(entry)
    }

    /// Whether the mover can win (as the attacker) or avoid a loss (as the defender), as a bound on
    /// its score.
    fn ask(
        &self,
        position: &PatternBoard,
        role: Role,
        drawn: Score,
        limits: &Limits,
    ) -> Option<TableEntry> {
        let question =
            kryziukai_solver::Position::among(self.lines.iter().copied(), position.marks(), role);
        let decision = self.solver.decide(&question, limits)?;
        Some(TableEntry {
            score: match (decision.winner, role) {
                (Role::Defender, _) => drawn,
                (Role::Attacker, Role::Attacker) => self.win,
                (Role::Attacker, Role::Defender) => -self.win,
            },
            depth: TableEntry::PROVED,
            cell: decision.cell,
            is_lower_bound: decision.winner == role,
            is_upper_bound: decision.winner != role,
        })
    }
}

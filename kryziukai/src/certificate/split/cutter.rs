//! Chooses how to cut a part.
//!
//! A prover that has only to hold first tries to block, by the solver's outline. Failing that, and
//! for a win, it plays by the full rules, with the move that a short search likes best. The choice
//! may be wrong: then a job below it is refuted, and the part is cut again in the next way.

use super::Part;
use super::cut::{Case, Cut};
use super::question::{self, extended};
use kryziukai_checker::{Claim, Goal};
use kryziukai_checker::{Leg, Route};
use kryziukai_engine::limits::Limits;
use kryziukai_engine::rules::{Board, Cell, CellSet, Symmetry};
use kryziukai_engine::search::Searcher;
use kryziukai_solver::{Decision, Log, Solver, outline};

const TABLE_BYTES: usize = 16 << 20;
/// The solver's look at a part before it is cut.
const PROBE_NODES: u64 = 2_000;
/// A part that takes no more is not cut.
const TRIFLE_NODES: u64 = 20;
/// The search for a move.
const SEARCH_NODES: u64 = 100_000;
/// Blocking is given up after this many moves have failed.
const MOST_BLOCKING_MOVES: usize = 6;

pub enum Choice {
    Cut(Cut),
    /// The part is too small to cut.
    Whole,
    /// The claim is false, or it is one of blocking and every likely move has failed.
    Hopeless,
}

/// The best cut that is not among the `failed` attempts.
pub fn choose(board: &Board, part: &Part, failed: Vec<String>) -> Choice {
    let (decision, nodes) = probe(board, &part.route);
    match decision {
        Some(decision) if decision.winner != question::role(&part.route) => Choice::Hopeless,
        Some(_) if nodes <= TRIFLE_NODES => Choice::Whole,
        _ => {
            let cutter = Cutter {
                board,
                part,
                claim: part.route.claim(board),
                proved_move: decision.map(|decision| decision.cell),
                failed,
            };
            let cut = cutter.by_blocking().or_else(|| cutter.by_full_rules());
            cut.map_or(Choice::Hopeless, Choice::Cut)
        }
    }
}

pub fn small_solver(board: &Board) -> Solver {
    Solver::new(board.game(), TABLE_BYTES, 1, Log::new(None))
}

/// The move among `candidates` that a short search likes best, and its verdict.
pub fn search(board: &Board, candidates: CellSet) -> kryziukai_engine::search::Report {
    Searcher::new(TABLE_BYTES, 1).search(board, candidates, &Limits::nodes(SEARCH_NODES))
}

fn probe(board: &Board, route: &Route) -> (Option<Decision>, u64) {
    let (solver, position) = (small_solver(board), question::position(board, route));
    let decision = solver.decide(&position, &Limits::nodes(PROBE_NODES));
    (decision, solver.nodes())
}

struct Cutter<'a> {
    board: &'a Board,
    part: &'a Part,
    claim: Claim,
    proved_move: Option<Cell>,
    failed: Vec<String>,
}

impl Cutter<'_> {
    fn by_blocking(&self) -> Option<Cut> {
        let mut route = self.part.route.clone();
        if route.goal == Goal::Win {
            return None;
        } else if !route.legs.contains(&Leg::Block) {
            route.legs.push(Leg::Block);
            let (decision, _) = probe(self.board, &route);
            if decision.is_some_and(|decision| decision.winner != question::role(&route)) {
                return None;
            }
        }
        if !self.claim.my_turn {
            return self.outlined(route);
        }
        let mut moves = self.part.moves.clone();
        if moves.is_empty() {
            moves = question::blocking_moves(self.board, &route);
        }
        moves.truncate(MOST_BLOCKING_MOVES);
        let proved = self.proved_move.filter(|&c| self.claim.cells().contains(c));
        let mut moves = proved.into_iter().chain(moves);
        moves.find_map(|cell| self.outlined(extended(&route, Leg::Move(cell))))
    }

    fn outlined(&self, attempt: Route) -> Option<Cut> {
        if self.failed.contains(&attempt.to_string()) {
            return None;
        }
        let outline = outline(self.board.game(), &question::position(self.board, &attempt))?;
        let case = |case: &kryziukai_solver::Case| Case {
            cell: byte(case.cell),
            nodes: case.replies.first().map_or(0.0, |&(_, nodes)| nodes),
            replies: case.replies.iter().map(|&(cell, _)| byte(cell)).collect(),
        };
        let cases = outline.cases.iter().map(case).collect();
        let route = match outline.pairs.is_empty() {
            true => attempt.clone(),
            false => extended(&attempt, Leg::Pairs(outline.pairs)),
        };
        Some(self.cut(&attempt, &route, cases))
    }

    fn by_full_rules(&self) -> Option<Cut> {
        let route = &self.part.route;
        // After Block or Pairs there is no going back to the real board.
        let mut board = self.board.clone();
        for leg in &route.legs {
            let Leg::Move(cell) = leg else { return None };
            board.play(*cell).ok()?;
        }
        if !self.claim.my_turn {
            return self.branched(route);
        }
        let attempt = |cell| extended(route, Leg::Move(cell));
        let is_untried = |&cell: &Cell| !self.failed.contains(&attempt(cell).to_string());
        let mut untried: CellSet = self.claim.cells().iter().filter(is_untried).collect();
        while !untried.is_empty() {
            let proved = self.proved_move.filter(|&cell| untried.contains(cell));
            let cell = proved.unwrap_or_else(|| search(&board, untried).cell);
            untried -= CellSet::of(cell);
            let (decision, _) = probe(self.board, &attempt(cell));
            if decision.is_none_or(|decision| decision.winner == question::role(route))
                && let Some(cut) = self.branched(&attempt(cell))
            {
                return Some(cut);
            }
        }
        None
    }

    /// A case for each move that is no mirror image, is not dominated, and does not lose at once.
    fn branched(&self, attempt: &Route) -> Option<Cut> {
        let claim = attempt.claim(self.board);
        let can_lose = claim.theirs.iter().any(|line| line.len() <= 1);
        if can_lose || self.failed.contains(&attempt.to_string()) {
            return None;
        }
        let symmetries = Symmetry::all(self.board.game()).filter(|&s| claim.is_fixed_by(s));
        let mut cells: Vec<Cell> = claim.cells().iter().collect();
        cells.sort_by_key(|&cell| claim.dominators(cell).len());
        let mut answered = CellSet::EMPTY;
        cells.retain(|&cell| {
            let is_covered =
                claim.dominators(cell).meets(answered) || claim.after(cell).wins_at_once();
            if !is_covered {
                answered |= symmetries.clone().map(|s| s.cell(cell)).collect();
            }
            !is_covered
        });
        let case = |&cell: &Cell| Case {
            cell: byte(cell),
            nodes: self.part.nodes / cells.len() as f32,
            replies: Vec::new(),
        };
        Some(self.cut(attempt, attempt, cells.iter().map(case).collect()))
    }

    fn cut(&self, attempt: &Route, route: &Route, cases: Vec<Case>) -> Cut {
        Cut {
            attempt: attempt.to_string(),
            route: route.to_string(),
            cases,
            failed: self.failed.clone(),
        }
    }
}

fn byte(cell: Cell) -> u8 {
    cell.index() as u8
}

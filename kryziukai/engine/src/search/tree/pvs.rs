//! The principal variation search (PVS) of one thread.
//!
//! This is fail-soft alpha-beta. With a good order of moves the first is usually the best, so each
//! later move is only tested against it, with a *null window*: if the first scores 30, the window
//! (30, 31) asks just whether the second is better. That is far cheaper than finding its score,
//! which is done only if the answer is yes.
//!
//! Forced blocks cost no depth. A move is pruned only once another has been found that does not
//! lose, so a win or a loss that this search reports is certain.
//! See <https://www.chessprogramming.org/Principal_Variation_Search>.

use super::depth::{PLY, PRUNING_DEPTH, cost, futility_margin, late_move_reduction};
use super::job::SearchJob;
use super::ordering::{History, MovePicker, Ranking};
use super::prover::{Prover, SOLVER_NODE_COST};
use super::table::TableEntry;
use crate::rules::{Cell, CellSet};
use crate::search::network::evaluator::Evaluator;
use crate::search::patterns::{PatternBoard, TRAINED_K, Tactics};
use crate::search::potential;
use crate::search::score::{Score, Window};
use crate::search::simd::widest;
use std::sync::atomic::Ordering::Relaxed;

/// Threads claim the moves of a position from this depth on.
const SHARED_DEPTH: i32 = 2 * PLY;
/// The limits are checked once in this many nodes.
pub const POLL_INTERVAL: u64 = 32;

/// The limits were reached.
pub struct Stopped;

/// One thread's search.
pub struct SearchThread<'a> {
    pub job: &'a SearchJob<'a>,
    /// The best move at the root so far.
    pub best: Option<(Cell, Score)>,
    nodes: u64,
    next_poll: u64,
    evaluators: [Evaluator; 2],
    history: Option<History>,
    prover: Option<Prover>,
}

impl<'a> SearchThread<'a> {
    pub fn new(job: &'a SearchJob) -> SearchThread<'a> {
        SearchThread {
            job,
            best: None,
            nodes: 0,
            next_poll: 0,
            evaluators: [Evaluator::EMPTY; 2],
            history: job.uses_history.then_some(History::NONE),
            prover: job.solver_bytes.map(|bytes| Prover::new(job.game, bytes)),
        }
    }

    /// The positions visited, by the search and by its solver.
    pub fn visited(&self) -> u64 {
        self.nodes + self.solver_nodes()
    }

    /// The same, with each node of the solver counted as [`SOLVER_NODE_COST`] nodes.
    fn spent(&self) -> u64 {
        self.nodes + self.solver_nodes() * SOLVER_NODE_COST
    }

    fn solver_nodes(&self) -> u64 {
        self.prover.as_ref().map_or(0, Prover::nodes)
    }

    /// The static worth of a position.
    pub fn evaluate(&mut self, position: &PatternBoard) -> Score {
        if self.job.game.k() != TRAINED_K {
            return potential::value(position);
        }
        let (evaluator, network) = (&mut self.evaluators[position.side()], self.job.network);
        let value = widest(
            #[inline(always)]
            |simd| evaluator.value(simd, network, position),
        );
        // A side that provably cannot win is never estimated above a draw.
        let [ceiling, floor] =
            (position.cannot_win()).map(|is| if is { Score::DRAW } else { Score::MAX_ESTIMATE });
        value.clamp(-floor, ceiling) + potential::if_drawn(position).0
    }

    /// Rates the moves of the position last evaluated.
    pub fn rank(&self, position: &PatternBoard, moves: CellSet, ranking: &mut Ranking) {
        let mut rate = |cell, policy| {
            let bonus = (self.history.as_ref()).map_or(0, |it| it.bonus(position, cell));
            ranking.push(cell, policy + bonus);
        };
        if self.job.game.k() != TRAINED_K {
            return (moves.iter()).for_each(|cell| rate(cell, potential::policy(position, cell)));
        }
        let evaluator = &self.evaluators[position.side()];
        widest(
            #[inline(always)]
            |simd| evaluator.policy(simd, self.job.network, moves, rate),
        );
    }

    /// The score of an unfinished game for the side to move. A result at or below alpha is only an
    /// upper bound on it, and one at or above beta only a lower bound.
    fn search(
        &mut self,
        position: &PatternBoard,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        let moves = match position.tactics() {
            Tactics::Decided(score) => return Ok(score),
            Tactics::Block(cell) => {
                let mut next = position.clone();
                next.play(cell);
                return Ok(-self.search(&next, depth, window.flipped())?);
            }
            Tactics::Choose(moves) => moves,
        };
        // Mate distance pruning: a win that tactics did not see takes at least five plies.
        let soonest_win = Score::win(position.stones + 5);
        if soonest_win <= window.alpha {
            return Ok(soonest_win);
        }
        let entry = self.job.table.get(position.key);
        if let Some(entry) = entry.filter(|entry| gives_cutoff(entry, depth, window)) {
            return Ok(entry.score);
        }
        let estimate = self.evaluate(position);
        // Standing pat at the horizon, and reverse futility pruning before it.
        let may_prune = window.is_null() && !window.beta.is_loss();
        if estimate >= window.beta
            && (depth <= 0
                || may_prune && estimate - futility_margin(position, depth) >= window.beta)
        {
            return Ok(estimate);
        }
        // The VCF search serves as quiescence search. A position in the table has had one before.
        let win = match entry {
            Some(entry) if !entry.score.is_win() => None,
            _ => position.vcf(&mut self.nodes),
        };
        if depth <= 0 || win >= Some(window.beta) {
            return Ok(win.unwrap_or(estimate));
        }
        if let Some(proved) = self.prove(position, depth, window) {
            self.job.table.put(position.key, proved);
            return Ok(proved.score);
        }
        let first = entry
            .map(|entry| entry.cell)
            .filter(|&cell| moves.contains(cell));
        let (cell, score) = self.search_moves(position, moves, first, depth, window)?;
        let score = win.map_or(score, |win| win.max(score));
        let entry = TableEntry {
            score,
            depth: ((depth + PLY - 1) / PLY) as u8,
            cell,
            is_lower_bound: score > window.alpha,
            is_upper_bound: score < window.beta,
        };
        self.job.table.put(position.key, entry);
        Ok(score)
    }

    fn prove(&self, position: &PatternBoard, depth: i32, window: Window) -> Option<TableEntry> {
        let (prover, drawn) = (self.prover.as_ref()?, potential::if_drawn(position));
        prover.bound(
            position,
            depth,
            window,
            drawn,
            &self.job.limits,
            self.spent(),
        )
    }

    /// The best of `moves` in the position last evaluated, beginning with `first`.
    pub fn search_moves(
        &mut self,
        position: &PatternBoard,
        moves: CellSet,
        first: Option<Cell>,
        depth: i32,
        mut window: Window,
    ) -> Result<(Cell, Score), Stopped> {
        let is_root = position.stones == self.job.root.stones;
        let mut ranking = Ranking::EMPTY;
        self.rank(position, moves, &mut ranking);
        let mut picker = MovePicker::new(&mut ranking, first);
        let (mut best_cell, mut best) = (None, -Score::INFINITE);
        let mut failed = CellSet::EMPTY;
        let claims = self.job.claims.as_ref().filter(|_| depth >= SHARED_DEPTH);
        while let Some(candidate) = picker.next() {
            let (cell, is_late) = (candidate.cell, candidate.index > 0);
            let reduction =
                late_move_reduction(candidate.rating_gap, candidate.index, !window.is_null());
            let all_lose = best.is_loss();
            // Late move pruning.
            if depth - reduction <= PRUNING_DEPTH && !all_lose && !is_root {
                picker.skip_rest();
                continue;
            }
            let claim = claims.filter(|_| is_late && !candidate.was_deferred);
            if claim.is_some_and(|claims| !claims.take(position.key_after(cell))) {
                picker.defer(candidate);
                continue;
            }
            self.job.table.prefetch(position.key_after(cell));
            let mut next = position.clone();
            next.play(cell);
            let left = depth - cost(position, &next);
            let score = self.try_move(&next, left, is_late.then_some(reduction), window)?;
            claim.inspect(|claims| claims.release(next.key));
            // Should time run out, any move is better than one that has just been refuted.
            if is_root && (score > window.alpha || all_lose && !score.is_loss() && is_late) {
                self.best = Some((cell, score));
            }
            if score > window.alpha || !is_late {
                best_cell = Some(cell);
            }
            (best, window.alpha) = (best.max(score), window.alpha.max(score));
            if score >= window.beta {
                if let Some(history) = &mut self.history {
                    history.learn(position, cell, failed, depth);
                }
                break;
            }
            failed |= CellSet::of(cell);
        }
        Ok((best_cell.expect("the first move is never skipped"), best))
    }

    /// The worth of the move that led to `next`. A late move has a reduction, and must first beat
    /// alpha with a null window: at the reduced depth, and then at the full one.
    fn try_move(
        &mut self,
        next: &PatternBoard,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<Score, Stopped> {
        if let Some(reduction) = reduction {
            let null_window = window.null().flipped();
            let mut score = -self.search(next, depth - reduction, null_window)?;
            if score > window.alpha && reduction > 0 && depth > 0 && !score.is_win() {
                score = -self.search(next, depth, null_window)?;
            }
            if score <= window.alpha || score >= window.beta || score.is_win() {
                return Ok(score);
            }
        }
        Ok(-self.search(next, depth, window.flipped())?)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + POLL_INTERVAL;
            if self.job.done.load(Relaxed) || self.job.limits.reached(self.spent()) {
                return Err(Stopped);
            }
        }
        self.nodes += 1;
        Ok(())
    }
}

/// Whether an entry gives a table cut-off. An estimate must come from a search at least as deep.
/// A win or a loss holds at any depth, and is kept because a new search might not find it again.
fn gives_cutoff(entry: &TableEntry, depth: i32, window: Window) -> bool {
    let deep = window.is_null() && i32::from(entry.depth) * PLY >= depth;
    let score = entry.score;
    entry.is_lower_bound && score > window.alpha && (deep || score.is_win())
        || entry.is_upper_bound && score < window.beta && (deep || score.is_loss())
}

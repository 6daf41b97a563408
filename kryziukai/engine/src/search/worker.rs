//! The principal variation search of one thread.
//!
//! Depth is a budget, and a move costs the more of it the less the policy believes in it. Forced
//! blocks are free. A move that the budget cannot pay for is skipped, but only once another has
//! been found that does not lose: so a forced result is always a proof.

use super::evaluator::{Evaluator, NAT};
use super::network::Network;
use super::ordering::Ranking;
use super::pattern::TRAINED_K;
use super::position::Position;
use super::score::Score;
use super::table::{Entry, Table};
use super::tactics::Duty;
use super::tune::p;
use super::vector::widest;
use crate::limits::Limits;
use crate::rules::{Cell, CellSet, Game};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Depths are counted in these parts of a ply.
pub const PLY: i32 = 16;
/// The positions between two looks at the clock.
const POLL: u64 = 32;

/// What the threads of one search have in common.
pub struct Job<'a> {
    pub game: Game,
    pub root: &'a Position,
    pub moves: CellSet,
    pub limits: Limits,
    pub network: &'a Network,
    pub table: &'a Table,
    /// Set by the first thread to finish.
    pub done: AtomicBool,
}

/// The limits were reached.
pub struct Stopped;

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    fn flipped(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// The window that only asks whether alpha can be beaten.
    fn narrowed(self) -> Window {
        let beta = self.alpha + 1;
        Window { beta, ..self }
    }

    fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// One thread's search.
pub struct Worker<'a> {
    pub job: &'a Job<'a>,
    pub nodes: u64,
    /// The best move at the root so far.
    pub best: Option<(Cell, Score)>,
    next_poll: u64,
    evaluators: [Evaluator; 2],
    /// The last move to cause a cut-off, by the number of stones.
    killers: [Option<Cell>; Cell::SLOTS],
    history: [[i32; Cell::SLOTS]; 2],
}

impl<'a> Worker<'a> {
    pub fn new(job: &'a Job) -> Worker<'a> {
        Worker {
            job,
            nodes: 0,
            best: None,
            next_poll: 0,
            evaluators: [Evaluator::BLANK; 2],
            killers: [None; Cell::SLOTS],
            history: [[0; Cell::SLOTS]; 2],
        }
    }

    /// The static worth of a position.
    pub fn evaluate(&mut self, position: &Position) -> Score {
        let (evaluator, network) = (&mut self.evaluators[position.side()], self.job.network);
        let value = widest(
            #[inline(always)]
            |simd| evaluator.value(simd, network, position),
        );
        let [ours, theirs] = position.potentials();
        if self.job.game.k() != TRAINED_K {
            return Score((ours - theirs) / 8).clamp(-Score::SURE, Score::SURE);
        }
        let [ceiling, floor] =
            (position.harmless()).map(|is| if is { Score::DRAW } else { Score::SURE });
        // Among drawn positions, the potential prefers those where the opponent can go wrong.
        value.clamp(-floor, ceiling) + (ours - theirs) / p(5)
    }

    /// The moves in the order to try them, for the position last evaluated.
    pub fn rank(&self, position: &Position, moves: CellSet) -> Ranking {
        let side = position.side();
        let (evaluator, history) = (&self.evaluators[side], &self.history[side]);
        let killer = self.killers[usize::from(position.stones)];
        let (kb, hb) = (p(1), p(7));
        let mut ranking = Ranking::EMPTY;
        widest(
            #[inline(always)]
            |simd| {
                evaluator.policy(simd, self.job.network, moves, |cell, policy| {
                    let bonus = if Some(cell) == killer { kb } else { 0 };
                    ranking.push(cell, policy + bonus + ((history[cell.index()] * hb) >> 10));
                })
            },
        );
        ranking
    }

    /// The worth of a position, or a bound on it if that lies outside the window.
    fn search(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        let moves = match position.duty() {
            Duty::Settled(score) => return Ok(score),
            Duty::Block(cell) => {
                let mut next = position.clone();
                next.play(cell);
                return Ok(-self.search(&next, depth, window.flipped())?);
            }
            Duty::Choose(moves) => moves,
        };
        let soonest_win = Score::win(position.stones + 5);
        if soonest_win <= window.alpha {
            return Ok(soonest_win);
        }
        let entry = self.job.table.get(position.key);
        if let Some(entry) = entry.filter(|entry| settles(entry, depth, window)) {
            return Ok(entry.score);
        }
        let estimate = self.evaluate(position);
        let margin = p(0) * depth.max(0) / PLY;
        let may_rest = depth <= 0 || window.is_narrow() && !window.beta.is_loss();
        if may_rest && estimate - margin >= window.beta {
            return Ok(estimate);
        }
        let win = position.win_by_fours(&mut self.nodes);
        if depth <= 0 || win >= Some(window.beta) {
            return Ok(win.unwrap_or(estimate));
        }
        if p(8) > 0
            && window.is_narrow()
            && !window.alpha.is_win()
            && estimate + p(8) * depth / PLY + p(9) <= window.alpha
        {
            return Ok(estimate);
        }
        let first = entry
            .map(|entry| entry.cell)
            .filter(|&cell| moves.contains(cell));
        let depth = if first.is_none() && depth > 4 * PLY {
            depth - p(10)
        } else {
            depth
        };
        let (cell, score) = self.search_moves(position, moves, first, depth, window)?;
        let score = win.map_or(score, |win| win.max(score));
        let entry = Entry {
            score,
            depth: ((depth + PLY - 1) / PLY) as u8,
            cell,
            at_least: score > window.alpha,
            at_most: score < window.beta,
        };
        self.job.table.put(position.key, entry);
        Ok(score)
    }

    /// The best of `moves` in the position last evaluated, beginning with `first`.
    pub fn search_moves(
        &mut self,
        position: &Position,
        moves: CellSet,
        first: Option<Cell>,
        depth: i32,
        mut window: Window,
    ) -> Result<(Cell, Score), Stopped> {
        let is_root = position.stones == self.job.root.stones;
        let mut ranking = self.rank(position, moves);
        let (favourite, top) = ranking.pop().expect("there is a move");
        let first = first.unwrap_or(favourite);
        let others = std::iter::once((favourite, top)).chain(std::iter::from_fn(|| ranking.pop()));
        let order = std::iter::once((first, top)).chain(others.filter(|&(cell, _)| cell != first));
        let mut best = (first, -Score::INFINITE);
        let mut failed = CellSet::EMPTY;
        for (tried, (cell, rating)) in order.enumerate() {
            let mut doubt =
                (top - rating) * p(2) / NAT + ((tried + 1) * (tried + 1)).ilog2() as i32 * p(3) / 2;
            doubt += doubt * p(11) * depth.min(16 * PLY) / (PLY * 256);
            if !window.is_narrow() {
                doubt -= doubt * p(12) / 16;
            }
            if doubt >= depth + p(4) - PLY && tried > 0 && !is_root && !best.1.is_loss() {
                break;
            }
            self.job.table.prefetch(position.key_after(cell));
            let mut next = position.clone();
            next.play(cell);
            let cost = if next.theirs().fives.is_empty() && next.theirs().forks.is_empty() {
                PLY
            } else {
                PLY - p(13)
            };
            let score = self.try_move(&next, depth - cost, (tried > 0).then_some(doubt), window)?;
            if score > best.1 {
                best = (if score > window.alpha { cell } else { best.0 }, score);
            }
            if score > window.alpha {
                window.alpha = score;
                if is_root {
                    self.best = Some(best);
                }
            }
            if score >= window.beta {
                self.killers[usize::from(position.stones)] = Some(cell);
                if p(7) > 0 {
                    let bonus = (depth * 2).min(256);
                    let h = &mut self.history[position.side()];
                    h[cell.index()] += bonus - h[cell.index()] * bonus / 1024;
                    for c in failed.iter() {
                        h[c.index()] -= bonus + h[c.index()] * bonus / 1024;
                    }
                }
                break;
            }
            failed |= CellSet::of(cell);
        }
        Ok(best)
    }

    /// The worth of the move that led to `next`. A move in doubt must first beat alpha in cheaper
    /// searches.
    fn try_move(
        &mut self,
        next: &Position,
        depth: i32,
        doubt: Option<i32>,
        window: Window,
    ) -> Result<Score, Stopped> {
        if let Some(doubt) = doubt {
            let narrow = window.narrowed().flipped();
            let mut score = -self.search(next, depth - doubt, narrow)?;
            if score > window.alpha && doubt > 0 && depth > 0 && !score.is_win() {
                score = -self.search(next, depth, narrow)?;
            }
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        Ok(-self.search(next, depth, window.flipped())?)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + POLL;
            if self.job.done.load(Relaxed) || self.job.limits.reached(self.nodes) {
                return Err(Stopped);
            }
        }
        self.nodes += 1;
        Ok(())
    }
}

/// Whether an entry makes the search needless. A forced result holds at any depth.
fn settles(entry: &Entry, depth: i32, window: Window) -> bool {
    let deep = window.is_narrow() && i32::from(entry.depth) * PLY >= depth;
    entry.at_least && entry.score >= window.beta && (deep || entry.score.is_win())
        || entry.at_most && entry.score <= window.alpha && (deep || entry.score.is_loss())
}

//! In a drawn position, the move that leaves the opponent the most ways to go wrong.
//!
//! To minimax all drawing moves are equal. So this is expectimax (Michie, "Game-Playing and
//! Game-Learning Automata", 1966) against a model of a fallible opponent. That opponent always
//! completes its own line and blocks a four. Otherwise it considers the replies that hold, in the
//! order of their weights, and overlooks each with probability 1/2. If it overlooks all, it loses:
//!
//! ```text
//! a threat with 1 defence     wins 1/2 of the time
//! a threat with 3 defences    wins 1/8 of the time, and each defence may meet the next threat
//! ```
//!
//! Each time that the probability of a line halves, it uses up one unit of depth. So likely lines
//! are followed furthest.

use super::auxiliary::{AuxiliarySearch, by_weight};
use super::patterns::{PatternBoard, Tactics};
use super::score::Score;
use super::tree::pvs::Stopped;
use crate::rules::{Cell, CellSet};

/// The chance of a certain win.
const WON: Score = Score::MAX_ESTIMATE;
/// The score of a line that we lose against the right replies. One such reply gives the whole
/// average this score, so a trap never risks the game.
const LOST: Score = Score(-1);
/// Where the depth runs out, our chance is our potential divided by this.
const POTENTIAL_PER_POINT: i32 = 16;
/// Deeper lines are too unlikely to change a chance.
const MAX_DEPTH: u8 = 32;
/// A probability of one.
const CERTAIN: i32 = 1 << 16;

impl AuxiliarySearch<'_> {
    /// The most promising of `moves`, and the last depth completed.
    pub(crate) fn trap(&mut self, moves: CellSet) -> (Cell, u8) {
        let root = &self.root.clone();
        let mut best = (by_weight(root, moves).next().expect("there is a move"), 0);
        if matches!(root.tactics(), Tactics::Choose(_)) && moves.len() > 1 {
            for depth in 1..=MAX_DEPTH {
                let Ok(cell) = self.best_trap(root, moves, depth.into()) else {
                    break;
                };
                best = (cell, depth);
            }
        }
        best
    }

    fn best_trap(
        &mut self,
        root: &PatternBoard,
        moves: CellSet,
        depth: i32,
    ) -> Result<Cell, Stopped> {
        let mut best = (Cell::from_index(0), -Score::INFINITE);
        for cell in by_weight(root, moves) {
            let next = self.visit(root, cell)?;
            let chance = self.chance(&next, false, depth)?;
            if chance > best.1 {
                best = (cell, chance);
            }
        }
        Ok(best.0)
    }

    /// Our chance to win, from 0 to [`WON`], or [`LOST`].
    fn chance(
        &mut self,
        position: &PatternBoard,
        is_ours: bool,
        depth: i32,
    ) -> Result<Score, Stopped> {
        let moves = match position.tactics() {
            Tactics::Decided(Score::DRAW) => return Ok(Score::DRAW),
            Tactics::Decided(score) => {
                return Ok(if score.is_win() == is_ours { WON } else { LOST });
            }
            Tactics::Block(cell) => {
                let next = self.visit(position, cell)?;
                return self.chance(&next, !is_ours, depth);
            }
            Tactics::Choose(moves) => moves,
        };
        if is_ours && depth <= 0 {
            return Ok(match position.vcf(&mut self.nodes) {
                Some(_) => WON,
                None => Score(position.potentials()[0] / POTENTIAL_PER_POINT).min(Score(WON.0 / 2)),
            });
        }
        // The mate search caches under numbers of stones, so these keys start above them.
        let question = (Cell::SLOTS as i32 + 2 * depth.max(0) + i32::from(is_ours)) as u64;
        self.cached(position, question, |search| match is_ours {
            true => search.max_node(position, moves, depth),
            false => search.chance_node(position, moves, depth),
        })
    }

    /// The best of our moves. The nth in order of weight uses up n units of depth.
    fn max_node(
        &mut self,
        position: &PatternBoard,
        moves: CellSet,
        depth: i32,
    ) -> Result<Score, Stopped> {
        let mut best = LOST;
        for (cell, cost) in by_weight(position, moves).zip(1..) {
            if best == WON || best != LOST && cost > depth {
                break;
            }
            let next = self.visit(position, cell)?;
            best = best.max(self.chance(&next, false, depth - cost)?);
        }
        Ok(best)
    }

    /// The average over the opponent's replies. The nth reply that holds has probability 2⁻ⁿ.
    fn chance_node(
        &mut self,
        position: &PatternBoard,
        moves: CellSet,
        mut depth: i32,
    ) -> Result<Score, Stopped> {
        let (mut sum, mut overlooked, mut highest) = (0, CERTAIN, 0);
        let mut can_go_wrong = position.is_threatened();
        for cell in by_weight(position, moves) {
            if depth <= 0 && overlooked < CERTAIN && !position.is_threatened() {
                can_go_wrong = false;
                break;
            }
            depth -= 1;
            let next = self.visit(position, cell)?;
            match self.chance(&next, true, depth)? {
                LOST => return Ok(LOST),
                WON => can_go_wrong = true,
                Score(chance) => {
                    overlooked /= 2;
                    sum += overlooked * chance;
                    highest = highest.max(chance);
                }
            }
        }
        // If the opponent overlooks every reply above, it loses, or else plays the worst of them.
        let rest = if can_go_wrong { WON.0 } else { highest };
        Ok(Score((sum + overlooked * rest) / CERTAIN))
    }
}

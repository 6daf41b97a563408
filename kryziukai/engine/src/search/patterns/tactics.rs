//! What the threats on the board force. Everything here is exact, or errs towards "not known".
//!
//! A four must be blocked, so an attacker who makes nothing but fours leaves the defender no choice.
//! A win of that kind is a VCF (victory by continuous fours), the simplest case of threat-space
//! search (Allis, van den Herik and Huntjens, "Go-Moku and Threat-Space Search", 1993).

use super::board::PatternBoard;
use crate::rules::{Cell, CellSet};
use crate::search::score::Score;

/// What the threats leave the side to move.
pub enum Tactics {
    /// No choice matters: the result is known.
    Decided(Score),
    /// It must block the opponent's four.
    Block(Cell),
    /// It can choose among these moves. No other is better.
    Choose(CellSet),
}

impl PatternBoard {
    /// What the fives and forks on the board force, without any search.
    #[inline(always)]
    pub(crate) fn tactics(&self) -> Tactics {
        let (ours, theirs) = (self.ours(), self.theirs());
        let win_in = |plies| Score::win(self.stones + plies);
        if !ours.fives.is_empty() {
            Tactics::Decided(win_in(1))
        } else if let Some(cell) = theirs.fives.first() {
            if theirs.fives == CellSet::of(cell) {
                Tactics::Block(cell)
            } else {
                Tactics::Decided(-win_in(2))
            }
        } else if !ours.forks.is_empty() {
            Tactics::Decided(win_in(3))
        } else if self.live.is_empty() {
            Tactics::Decided(Score::DRAW)
        } else {
            match self.defences() {
                CellSet::EMPTY => Tactics::Decided(-win_in(4)),
                moves => Tactics::Choose(moves),
            }
        }
    }

    /// The live cells that leave the opponent no fork, or delay it with a four.
    fn defences(&self) -> CellSet {
        let mut cells = self.live;
        for fork in self.theirs().forks.iter() {
            // Taking one of two winning cells spoils a fork. Taking one of three does not.
            let fives = self.fives_after(1 - self.side(), fork);
            let spoilers = if fives.len() == 2 {
                fives
            } else {
                CellSet::EMPTY
            };
            cells &= spoilers | CellSet::of(fork);
        }
        cells | self.ours().fours
    }

    /// For the trainer: the cells that the network sees, and the moves among them that it ranks.
    /// There are none if tactics decide the position, as the search then never asks the network.
    pub fn network_input(&self) -> Option<(CellSet, CellSet)> {
        match self.tactics() {
            Tactics::Choose(moves) if self.vcf(&mut 0).is_none() => Some((self.live, moves)),
            _ => None,
        }
    }

    /// A VCF, if there is a short one, from a position with a [`Tactics::Choose`].
    #[inline]
    pub(crate) fn vcf(&self, nodes: &mut u64) -> Option<Score> {
        /// The search gives up after this many positions, since it does not read the clock.
        const MAX_NODES: u64 = 64;
        self.extend_vcf(self.ours().fours, *nodes + MAX_NODES, nodes)
    }

    /// Tries those of `fours` that also make at least a three in another direction. Any other four
    /// would leave the attacker with no new threat to go on with.
    fn extend_vcf(&self, fours: CellSet, last_node: u64, nodes: &mut u64) -> Option<Score> {
        for cell in (fours & self.ours().double_threes).iter() {
            if *nodes >= last_node {
                break;
            }
            let mut next = self.clone();
            next.play(cell);
            // A block may make a four in turn, and so may the block of that.
            let tactics = loop {
                *nodes += 1;
                match next.tactics() {
                    Tactics::Block(cell) => next.play(cell),
                    tactics => break tactics,
                }
            };
            let attacking = next.side() == self.side();
            let score = match tactics {
                Tactics::Decided(score) => Some(if attacking { score } else { -score }),
                _ if attacking => {
                    let (before, now) = (self.ours(), next.ours());
                    let fresh = now.fours - (before.fours & before.double_threes);
                    next.extend_vcf(fresh, last_node, nodes)
                }
                _ => None,
            };
            if score.is_some_and(Score::is_win) {
                return score;
            }
        }
        None
    }
}

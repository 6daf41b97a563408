//! The mate search: the quickest win and the longest defence, exactly.
//!
//! The main search prunes, so the length of a win that it finds is only an upper bound. This search
//! works as one solves a chess problem. It asks whether a side can force a win by the time that
//! `end` stones are on the board, and tries every move that could matter. With 4 stones on the
//! board it asks about stone 7 (x wins in two moves), then 8 (o does), then 9, and so on. The first
//! yes gives the length. See <https://www.chessprogramming.org/Mate_Search>.

use super::auxiliary::{AuxiliarySearch, by_weight};
use super::patterns::{PatternBoard, Tactics};
use super::report::Verdict;
use super::score::Score;
use super::tree::pvs::Stopped;
use super::tree::root::relevant_moves;
use crate::rules::{Cell, CellSet, Mark};

/// The stones on the largest board when it is full.
const MAX_STONES: u8 = (Cell::SIDE * Cell::SIDE) as u8;

impl AuxiliarySearch<'_> {
    /// Whether `attacker` can force a win within `moves` moves of its own, or `None` if the limits
    /// come first.
    pub fn wins_within(&mut self, attacker: Mark, moves: u8) -> Option<bool> {
        let root = self.root.clone();
        let is_mover = root.side() == attacker.index();
        // No game lasts longer. The search for traps uses the higher numbers as its cache keys.
        let moves = moves.min((MAX_STONES + 1 - root.stones) / 2);
        if moves == 0 {
            return Some(false);
        }
        let end = root.stones + 2 * moves - u8::from(is_mover);
        self.is_won_by(&root, end).ok()
    }

    /// The best of the `free` cells, and their exact worth. If the limits come first there is no
    /// verdict, and only the moves that lose soonest are left out.
    pub fn best_moves(&mut self, mut free: CellSet) -> (CellSet, Option<Verdict>) {
        let root = self.root.clone();
        let verdict = |score| match score {
            Score::DRAW => Verdict::Draw,
            score => score.verdict(root.stones),
        };
        let verdict = self.keep_best(&root, &mut free).ok().map(verdict);
        (free, verdict)
    }

    /// Keeps only the best of `moves`, which begin as all free cells, and returns their score.
    fn keep_best(&mut self, root: &PatternBoard, moves: &mut CellSet) -> Result<Score, Stopped> {
        let full = root.stones + moves.len() as u8;
        let relevant = relevant_moves(root);
        if !relevant.is_empty() {
            *moves = relevant;
        }
        if let Tactics::Decided(score) = root.tactics() {
            return Ok(score);
        }
        for end in root.stones + 3..=full {
            // The moves after which the owner of stone `end` wins by then.
            let mut deciding = CellSet::EMPTY;
            for cell in moves.iter() {
                let next = self.visit(root, cell)?;
                if self.is_won_by(&next, end)? {
                    deciding |= CellSet::of(cell);
                }
            }
            if mover_places(root, end) && !deciding.is_empty() {
                *moves = deciding;
                return Ok(Score::win(end));
            } else if deciding == *moves {
                return Ok(-Score::win(end));
            }
            *moves -= deciding;
        }
        Ok(Score::DRAW)
    }

    /// Whether the attacker, the side that would place stone number `end`, can force a win by then.
    fn is_won_by(&mut self, position: &PatternBoard, end: u8) -> Result<bool, Stopped> {
        let (is_attacker, plies) = (mover_places(position, end), end - position.stones);
        let moves = match position.tactics() {
            Tactics::Decided(score) => {
                return Ok(if is_attacker { score } else { -score } >= Score::win(end));
            }
            // A block may make a fork, so it may begin a win in two moves.
            Tactics::Block(cell) if plies >= 3 => CellSet::of(cell),
            // With two moves left the attacker needs a fork, and with three it must prepare one.
            Tactics::Choose(moves) if plies == 4 && position.is_threatened() => moves,
            Tactics::Choose(moves) if plies == 5 => moves & position.threes(),
            Tactics::Choose(moves) if plies >= 6 => moves,
            _ => return Ok(false),
        };
        if position.cannot_win()[usize::from(!is_attacker)] {
            return Ok(false);
        }
        // The attacker needs one move that wins, and the defender one that does not lose.
        let answer = self.cached(position, end.into(), |search| {
            for cell in by_weight(position, moves) {
                let next = search.visit(position, cell)?;
                if search.is_won_by(&next, end)? == is_attacker {
                    return Ok(Score(is_attacker.into()));
                }
            }
            Ok(Score((!is_attacker).into()))
        });
        Ok(answer? != Score(0))
    }
}

/// Whether stone number `end` would be the mover's.
fn mover_places(position: &PatternBoard, end: u8) -> bool {
    position.stones % 2 != end % 2
}

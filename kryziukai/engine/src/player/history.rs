//! The proofs that the engine keeps from move to move.
//!
//! A strategy may run out of time while it proves a leaf of the book. It is kept all the same, with
//! the work that it has done, and catches up on a later turn. It then serves again if it would have
//! allowed the moves that were made without it, as it always does a forced one.
//!
//! A process that starts in mid-game replays the moves in the same way, from the book's first step.
//! As x in a large drawn game it does so only if the first stone is one that it would have played.

use crate::limits::Limits;
use crate::rules::{Board, Cell, CellSet, Mark};
use kryziukai_solver::book::{self, TimeTier};
use kryziukai_solver::{Role, Strategy};

/// A proof, and the moves of one turn that stay within it.
#[derive(Clone)]
pub struct HeldProof {
    /// The strategy as it stands after any of `moves`.
    pub strategy: Strategy,
    /// Empty until the strategy has given its advice.
    pub moves: CellSet,
}

/// The proof of each of the engine's last turns, so that moves can be taken back.
pub struct ProofHistory {
    entries: Vec<(Board, HeldProof)>,
    /// The oldest entries are dropped while the proofs, apart from the latest, take more than this.
    max_bytes: usize,
    /// The positions in which the mover had no proof, and the solver found it none.
    unproved: Vec<Board>,
}

impl ProofHistory {
    pub fn new(max_bytes: usize) -> ProofHistory {
        ProofHistory {
            entries: Vec::new(),
            max_bytes,
            unproved: Vec::new(),
        }
    }

    /// Remembers a proof for the mover on `board`.
    pub fn keep(&mut self, board: &Board, proof: HeldProof) {
        let bytes = |(_, proof): &(Board, HeldProof)| proof.strategy.bytes();
        while self.entries.iter().map(bytes).sum::<usize>() > self.max_bytes {
            self.entries.remove(0);
        }
        self.entries.push((board.clone(), proof));
    }

    /// Remembers that the solver found no proof for the mover on `board`.
    pub fn keep_unproved(&mut self, board: &Board) {
        self.unproved.push(board.clone());
    }

    /// Forgets other games, and the moves that were taken back.
    pub fn rewind(&mut self, board: &Board) {
        let leads_here =
            |past: &Board| past.game() == board.game() && board.moves().starts_with(past.moves());
        self.entries.retain(|(past, _)| leads_here(past));
        (self.unproved).retain(|past| leads_here(past) && past.moves() != board.moves());
    }

    /// Whether the mover has made an earlier move of this game without any proof.
    pub fn has_moved_unproved(&self, board: &Board) -> bool {
        (self.unproved.iter()).any(|past| past.to_move() == board.to_move())
    }

    /// Whether the mover's strategy has run out of time, and not caught up since.
    pub fn is_behind(&self, board: &Board) -> bool {
        self.latest(board)
            .is_some_and(|index| self.entries[index].1.moves.is_empty())
    }

    /// The proof for this turn, if the mover has kept to a strategy of its own or of the book.
    pub fn recall(&mut self, board: &Board, limits: &Limits) -> Option<HeldProof> {
        let moves = board.moves();
        let latest = self.latest(board);
        let held = latest.map(|index| match self.is_behind(board) {
            true => self.entries.remove(index),
            false => self.entries[index].clone(),
        });
        let (first_turn, mut proof) = match held {
            Some((past, proof)) => (past.moves().len(), proof),
            None => (board.to_move().index(), book_proof(board)?),
        };
        for turn in (first_turn..=moves.len()).step_by(2) {
            if proof.moves.is_empty() {
                let past = Board::after(board.game(), moves[..turn].iter().copied()).ok()?;
                let advice = proof.strategy.advise(past.moves().last().copied(), limits);
                let allowed = allowed_moves(&past);
                proof.moves = advice.map_or(CellSet::EMPTY, |advice| advice.among(allowed));
                if advice.is_none() {
                    self.keep(&past, proof);
                    return None;
                }
                self.keep(&past, proof.clone());
            }
            if let Some(&cell) = moves.get(turn) {
                proof.moves = proof.moves.contains(cell).then_some(CellSet::EMPTY)?;
            }
        }
        Some(proof)
    }

    /// The role in which the mover holds a proof that allows `cell` on this board.
    pub fn role_allowing(&self, board: &Board, cell: Cell) -> Option<Role> {
        let (past, proof) = &self.entries[self.latest(board)?];
        let allows = past.moves() == board.moves() && proof.moves.contains(cell);
        allows.then(|| proof.strategy.role())
    }

    /// The index of the mover's last proof.
    fn latest(&self, board: &Board) -> Option<usize> {
        (self.entries.iter()).rposition(|(past, _)| past.to_move() == board.to_move())
    }
}

/// What the book has for the mover, from the empty board on. It has nothing for o in a won game.
fn book_proof(board: &Board) -> Option<HeldProof> {
    let strategy = book::strategy(board.game())?;
    let moves = CellSet::EMPTY;
    let serves = strategy.role() == Role::Defender || board.to_move() == Mark::X;
    serves.then_some(HeldProof { strategy, moves })
}

/// The moves that a proof may advise: any free cell, but x opens a large game at the centre.
///
/// x holds a draw by following o's proof, and ignoring its own first stone. So that stone may be
/// anywhere. But on a large board the solver can seldom prove another move in time, and the proof
/// wastes any advantage that x has. If someone else has chosen the opening, x may well have one, and
/// has promised nothing. A fixed first move tells most such openings from a restarted game.
fn allowed_moves(board: &Board) -> CellSet {
    let game = board.game();
    let is_large = || book::chapter(game).is_some_and(|chapter| chapter.tier == TimeTier::Slow);
    if !board.moves().is_empty() || !is_large() {
        return board.free();
    }
    let is_middle = |index: usize, length: usize| (2 * index + 1).abs_diff(length) <= 1;
    let is_central = |cell: &Cell| {
        is_middle(cell.column(), game.width()) && is_middle(cell.row(), game.height())
    };
    game.cells().iter().filter(is_central).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;
    use crate::search::Searcher;
    use std::time::Duration;

    /// A history that has followed the book as o with no time, up to a leaf that stops it.
    fn stalled() -> (ProofHistory, Board) {
        let game = Game::new(8, 8, 5).unwrap();
        let stall_after = |first| {
            let mut board = Board::after(game, [first]).unwrap();
            let mut proofs = ProofHistory::new(usize::MAX);
            let mut searcher = Searcher::new(1 << 20, 1);
            let limits = Limits::nodes(500);
            while let Some(proof) = proofs.recall(&board, &Limits::time(Duration::ZERO)) {
                board.play(proof.moves.first()?).ok()?;
                board.outcome().is_none().then_some(())?;
                let attack = searcher.search(&board, board.free(), &limits);
                board.play(attack.cell).ok()?;
            }
            proofs.is_behind(&board).then_some((proofs, board))
        };
        game.cells().iter().skip(27).find_map(stall_after).unwrap()
    }

    #[test]
    fn a_strategy_catches_up_if_and_only_if_it_allows_the_move_made_without_it() {
        let (mut proofs, board) = stalled();
        let advised = proofs.recall(&board, &Limits::default()).unwrap().moves;
        for (moves, serves) in [(advised, true), (board.free() - advised, false)] {
            let (mut proofs, mut board) = stalled();
            board.play(moves.first().unwrap()).unwrap();
            board.play(board.free().first().unwrap()).unwrap();
            assert_eq!(proofs.recall(&board, &Limits::default()).is_some(), serves);
            // Either way the leaf is done with, and costs no later move any time.
            let no_time = Limits::time(Duration::ZERO);
            assert_eq!(proofs.recall(&board, &no_time).is_some(), serves);
            assert!(!proofs.is_behind(&board));
        }
    }
}

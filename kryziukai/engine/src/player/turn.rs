//! One move: how the time is shared between the book, the solver and the searches.
//!
//! A small board is simply searched to the end. In a game that the book has, the engine gives up a
//! proof only for a move that it has proved as good, so it never loses the game's value.
//! In the other games the search decides, until so few lines are left that the solver finds a win,
//! or finds that only a draw is left to keep. So it does after an opening that someone else chose,
//! if the book has no proof for it, and the solver finds none or could not in the time.

use super::context::SearchContext;
use super::history::{HeldProof, ProofHistory};
use super::solver::Answer;
use crate::limits::{Instant, Limits};
use crate::rules::{Board, Cell, CellSet, Mark};
use crate::search::{Report, Verdict};
use kryziukai_solver::{Position, Role, book};
use std::time::Duration;

/// On a board of up to this many cells, play is perfect whatever the limits.
const SMALL_BOARD: usize = 16;
/// In a game without a book, the solver is asked once no more lines than this are alive.
const ENDGAME_LINES: usize = 64;
/// How many of the search's favourites the solver examines before it settles for a known safe move.
const PROPOSALS: usize = 4;
/// With less time than this, a proved win is played at once, and no quicker one is looked for.
const MIN_TIME_TO_SHORTEN_WIN: Duration = Duration::from_millis(10);

/// What each stage of a turn may take, in percent of the time and the nodes that are then left.
mod percent {
    /// The last thing that a turn does.
    pub const ALL: u32 = 100;
    /// Recalling a proof. Should the clock run out on a leaf of the book, the search gets the rest.
    pub const RECALL: u32 = 90;
    /// Going on with that leaf, which the moves since may have left behind.
    pub const CATCH_UP: u32 = 50;
    /// Asking the solver for a win in a game of the book, where the opponent may have gone wrong.
    pub const SOLVE_FOR_WIN: u32 = 30;
    /// The same in the endgame of any other game, which the search has to play if this fails.
    pub const SOLVE_ENDGAME: u32 = 10;
    /// Searching for a quicker win than the proved one.
    pub const SEARCH_QUICKER_WIN: u32 = 50;
    /// Searching for the quickest of all.
    pub const MATE_SEARCH: u32 = 30;
    /// Proving a win that the search has found.
    pub const PROVE_WIN: u32 = 70;
    /// Asking the solver for a draw, when no proof of one is held.
    pub const SOLVE_FOR_DRAW: u32 = 50;
    /// Searching a drawn position for the move that gives the opponent the most trouble.
    pub const SEARCH_FOR_TRAP: u32 = 40;
    /// Proving that a move which the search proposes does not lose.
    pub const PROVE_PROPOSAL: u32 = 45;
    /// Searching for the next proposal.
    pub const SEARCH_AGAIN: u32 = 15;
}

/// Whether the board is searched to the end, without any proof.
pub fn is_small(board: &Board) -> bool {
    board.game().cells().len() <= SMALL_BOARD
}

pub struct Turn<'a> {
    pub context: SearchContext<'a>,
    pub proofs: &'a mut ProofHistory,
}

impl Turn<'_> {
    /// Chooses the move, and leaves the strategy that goes on from it in `proofs`.
    pub fn play(&mut self) -> Report {
        let board = self.context.board;
        if is_small(board) {
            return self.play_perfectly();
        }
        let attack = Position::new(board, Role::Attacker);
        self.proofs.rewind(board);
        let share = match self.proofs.is_behind(board) && !attack.is_forced() {
            true => percent::CATCH_UP,
            false => percent::RECALL,
        };
        match self.proofs.recall(board, &self.context.share(share)) {
            proof if attack.is_forced() => self.play_forced(proof),
            Some(proof) if proof.strategy.role() == Role::Attacker => self.play_for_win(proof),
            proof => self.play_without_proved_win(attack, proof),
        }
    }

    fn play_perfectly(&mut self) -> Report {
        let (moves, verdict) = self.context.best_moves(&Limits::default());
        let verdict = verdict.expect("nothing limits the search");
        let report = self.context.trap(moves, percent::ALL);
        Report { verdict, ..report }
    }

    fn play_forced(&mut self, proof: Option<HeldProof>) -> Report {
        let mut report = self.search(percent::ALL);
        if let (Some(proof), Verdict::Estimate(_)) = (proof, report.verdict)
            && proof.strategy.role() == Role::Attacker
            && proof.moves.contains(report.cell)
        {
            report.verdict = Verdict::Win(self.moves_to_win(&proof));
        }
        self.context.with_distance(report, percent::MATE_SEARCH)
    }

    /// Chooses without a proved win in hand: by a new one, else a proved draw, else the search.
    fn play_without_proved_win(&mut self, attack: Position, proof: Option<HeldProof>) -> Report {
        let board = self.context.board;
        let book_role = book::strategy(board.game()).map(|strategy| strategy.role());
        let is_open = match book_role {
            None => true,
            Some(Role::Defender) => {
                proof.is_none() && attack.line_count() > ENDGAME_LINES && self.gives_up_proof()
            }
            Some(Role::Attacker) => false,
        };
        let share = if !is_open {
            percent::SOLVE_FOR_WIN
        } else if attack.line_count() <= ENDGAME_LINES {
            percent::SOLVE_ENDGAME
        } else {
            return self.play_by_search();
        };
        let answer = self.context.ask(attack, Role::Attacker, share);
        let cannot_win = matches!(answer, Answer::Refuted);
        if let Some(proof) = self.adopt(answer) {
            return self.play_for_win(proof);
        }
        // Keeping to a proved draw could throw away a win that is only not proved yet.
        let hopes_for_more =
            is_open || (book_role == Some(Role::Attacker) && board.to_move() == Mark::X);
        if hopes_for_more && !cannot_win {
            return self.play_by_search();
        }
        let proof = proof.or_else(|| {
            let defence = Position::new(board, Role::Defender);
            let answer = (self.context).ask(defence, Role::Defender, percent::SOLVE_FOR_DRAW);
            self.adopt(answer)
        });
        match proof {
            Some(proof) => self.play_for_draw(proof.moves, cannot_win),
            None => {
                if !self.proofs.is_behind(board) {
                    self.proofs.keep_unproved(board);
                }
                self.play_by_search()
            }
        }
    }

    /// Whether the mover, which holds no proof of a draw, is to stop looking for one. It does if the
    /// solver has failed on an earlier move, or would need more than all of this move's time.
    fn gives_up_proof(&mut self) -> bool {
        let board = self.context.board;
        if self.proofs.has_moved_unproved(board) {
            return true;
        }
        let is_hopeless = !self.proofs.is_behind(board) && self.context.draw_looks_too_hard();
        if is_hopeless {
            self.proofs.keep_unproved(board);
        }
        is_hopeless
    }

    fn play_by_search(&mut self) -> Report {
        let report = self.search(percent::ALL);
        self.context.with_distance(report, percent::ALL)
    }

    /// Follows a winning proof, unless the search finds a quicker win and the solver confirms it.
    fn play_for_win(&mut self, proof: HeldProof) -> Report {
        let promised = self.moves_to_win(&proof);
        let mut report = Report {
            cell: proof.moves.first().expect("a proof has a move"),
            verdict: Verdict::Win(promised),
            depth: 0,
            nodes: 0,
        };
        let deadline = self.context.limits.deadline;
        if deadline.is_none_or(|due| Instant::now() + MIN_TIME_TO_SHORTEN_WIN < due) {
            let found = self.search(percent::SEARCH_QUICKER_WIN);
            let found = self.context.with_distance(found, percent::MATE_SEARCH);
            report.depth = found.depth;
            if matches!(found.verdict, Verdict::Win(moves) if moves <= promised)
                && self.prove(found.cell, Role::Attacker, percent::PROVE_WIN)
            {
                return found;
            }
        }
        report
    }

    /// The most dangerous move that is proved not to lose, as those in `safe` are already.
    fn play_for_draw(&mut self, safe: CellSet, cannot_win: bool) -> Report {
        // Where a win may still be hidden, the main search is the one to find it.
        let propose = if cannot_win {
            SearchContext::trap
        } else {
            SearchContext::search
        };
        let mut candidates = self.context.board.free();
        let mut report = propose(&mut self.context, candidates, percent::SEARCH_FOR_TRAP);
        if let Verdict::Win(_) = report.verdict
            && self.prove(report.cell, Role::Attacker, percent::PROVE_WIN)
        {
            return report;
        }
        for _ in 0..PROPOSALS {
            if safe.contains(report.cell)
                || self.prove(report.cell, Role::Defender, percent::PROVE_PROPOSAL)
            {
                return report;
            }
            candidates -= CellSet::of(report.cell);
            report = propose(&mut self.context, candidates, percent::SEARCH_AGAIN);
        }
        propose(&mut self.context, safe, percent::ALL)
    }

    fn search(&mut self, percent: u32) -> Report {
        self.context.search(self.context.board.free(), percent)
    }

    /// The most moves that a winning proof needs, this one included.
    fn moves_to_win(&self, proof: &HeldProof) -> u8 {
        let most = self.context.board.free().len().div_ceil(2) as u8;
        let rest = proof.strategy.moves_to_win();
        rest.map_or(most, |moves| most.min(1 + moves))
    }

    /// Whether the mover provably reaches its goal in `role` after `cell`. If so, it holds that proof now.
    fn prove(&mut self, cell: Cell, role: Role, percent: u32) -> bool {
        let board = self.context.board;
        let moves = CellSet::of(cell);
        let after = Position::new(board, role).after(cell);
        let Answer::Proved(strategy) = self.context.ask(after, role, percent) else {
            return false;
        };
        let strategy = *strategy;
        self.proofs.keep(board, HeldProof { strategy, moves });
        true
    }

    /// Holds on to a proof that the solver has found for the position on the board.
    fn adopt(&mut self, answer: Answer) -> Option<HeldProof> {
        let (Answer::Proved(mut strategy), board) = (answer, self.context.board) else {
            return None;
        };
        let moves = strategy
            .advise(None, self.context.limits)?
            .among(board.free());
        let strategy = *strategy;
        let proof = HeldProof { strategy, moves };
        self.proofs.keep(board, proof.clone());
        Some(proof)
    }
}

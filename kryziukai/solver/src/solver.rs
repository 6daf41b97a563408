//! The solver: one table and one log, shared by any number of positions and threads.

use crate::constants::{
    COMPLETE_DIVISOR, FIRST_QUOTA, LEAST_QUOTA, LEAST_SHARE_DIVISOR, MOST_SHARE,
};
use crate::context::{Answer, NodeCounter, SharedState, Undecided};
use crate::defence::outline::{Outline, Outliner, SizedMove};
use crate::limits::Limits;
use crate::log::Log;
use crate::parameters::Parameters;
use crate::position::{Position, Role};
use crate::step::{Decision, Step};
use crate::{defence, dfpn};
use kryziukai_rules::{Board, Game};
use std::sync::MutexGuard;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::Builder;

/// Why there is no proof that a side succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproved {
    /// The other side is proved to succeed.
    Refuted,
    /// The defender only blocks, and the search has no reply left to try. A defence may still exist.
    GaveUp,
    /// The limits came first.
    Unfinished,
}

impl Unproved {
    /// Whether more nodes would be of no use.
    pub fn is_final(self) -> bool {
        self != Unproved::Unfinished
    }
}

/// Decides the positions of one game.
///
/// On one thread, and without a deadline, the same calls always get the same proofs.
pub struct Solver {
    pub(crate) shared: SharedState,
}

impl Solver {
    /// A solver with an empty table, which will not outgrow `table_bytes`.
    pub fn new(game: Game, table_bytes: usize, threads: usize, log: Log) -> Solver {
        let shared = SharedState::new(game, table_bytes, threads, log);
        Solver { shared }
    }

    /// The same solver with other constants for its complete search, for tuning them.
    pub fn with(mut self, parameters: Parameters) -> Solver {
        self.shared.parameters = parameters;
        self
    }

    /// The positions visited so far. A limit on nodes applies to this total.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// The positions that have been tested for a pairing or a low potential so far.
    pub fn evaluations(&self) -> u64 {
        self.shared.evaluations.load(Relaxed)
    }

    /// The steps proved so far.
    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.shared.log()
    }

    /// Whether the attacker can force a win, or `None` if the limits come first.
    ///
    /// Most draws are far easier to prove by the search for a defence, which drops a poor reply
    /// without refuting it. Wins need the complete search. So the two take turns, and the quota of
    /// nodes doubles each round. The nearer the defence is to a proof, the less the other one gets.
    /// If the search for a defence fails, the complete search gets all that is left.
    ///
    /// For a [`Position::blocked`] position only the search for a defence runs, so the attacker is
    /// never the winner. If that search gives up, the answer is `None`.
    pub fn decide(&self, position: &Position, limits: &Limits) -> Option<Decision> {
        let answer = self.take_turns(position, limits, COMPLETE_DIVISOR, |_| false);
        answer.ok()
    }

    /// Searches as [`Solver::decide`] does, and gives the proof that `prover` succeeds, or the
    /// reason why there is none.
    pub fn prove(
        &self,
        position: &Position,
        prover: Role,
        limits: &Limits,
    ) -> Result<Decision, Unproved> {
        let answer = self.take_turns(position, limits, COMPLETE_DIVISOR, |_| false);
        proof_for(prover, answer)
    }

    /// [`Solver::decide`] by the complete search alone. This is the quicker way to a win. A
    /// [`Position::blocked`] position goes to the search for a defence instead.
    pub fn decide_by_dfpn(&self, position: &Position, limits: &Limits) -> Option<Decision> {
        self.search_completely(position, limits).ok()
    }

    /// The first level of the defender's proof, with the attacker to move. It is `None` if a move
    /// has no likely reply.
    pub fn outline(&self, position: &Position) -> Option<Outline> {
        Outliner(&self.shared).outline(position)
    }

    /// The few moves of the defender that the models like best, the smallest proof first.
    pub fn likely_replies(&self, position: &Position) -> Vec<SizedMove> {
        Outliner(&self.shared).likely_replies(position)
    }

    /// How many of the mover's cases the search for a defence has answered, and of how many.
    pub fn progress(&self, board: &Board) -> (usize, usize) {
        Outliner(&self.shared).progress(board)
    }

    /// Alternates between the two searches. A turn of the complete search is the defence's proof
    /// number divided by `divisor`. Both stop if `is_too_large` says so of that proof number.
    pub(crate) fn take_turns(
        &self,
        position: &Position,
        limits: &Limits,
        divisor: f32,
        is_too_large: impl Fn(f32) -> bool,
    ) -> Answer {
        let last_node = limits.nodes.unwrap_or(u64::MAX);
        let within = |quota: u64| Limits {
            nodes: Some((self.nodes() + quota).min(last_node)),
            ..limits.clone()
        };
        let left = last_node.saturating_sub(self.nodes());
        let mut quota = (left / 2).clamp(LEAST_QUOTA, FIRST_QUOTA);
        while !position.blocking && !limits.reached(self.nodes()) {
            let proof_number = match self.run(find_defence, position, &within(quota)) {
                Ok(decision) => return Ok(decision),
                Err(Undecided::GaveUp) => break,
                Err(Undecided::Stopped { proof_number }) => proof_number,
            };
            if is_too_large(proof_number) {
                return Err(Undecided::Stopped { proof_number });
            }
            let share = ((proof_number / divisor) as u64)
                .min(quota * MOST_SHARE)
                .max(quota.max(FIRST_QUOTA) / LEAST_SHARE_DIVISOR);
            if let Ok(decision) = self.search_completely(position, &within(share)) {
                return Ok(decision);
            }
            quota *= 2;
        }
        self.search_completely(position, limits)
    }

    /// A defender that only blocks has no use for the complete search: a win against it proves
    /// nothing.
    pub(crate) fn search_completely(&self, position: &Position, limits: &Limits) -> Answer {
        match position.blocking {
            true => self.run(defence::prove, position, limits),
            false => self.run(dfpn::prove, position, limits),
        }
    }

    /// Runs a search on every thread, until one of them has the answer or the limits are reached.
    fn run(
        &self,
        search: fn(&Position, &mut NodeCounter) -> Answer,
        position: &Position,
        limits: &Limits,
    ) -> Answer {
        let done = AtomicBool::new(limits.reached(self.nodes()));
        let work = || {
            let mut counter = NodeCounter::new(&self.shared, limits, &done);
            let answer = search(position, &mut counter);
            counter.finish();
            answer
        };
        std::thread::scope(|scope| {
            // If the system refuses a thread, the search goes on with fewer.
            let spawn = |_| Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.shared.threads).map_while(spawn).collect();
            let has_ended = |answer: &Answer| !matches!(answer, Err(Undecided::Stopped { .. }));
            let own = work();
            let theirs = others.into_iter().filter_map(|other| other.join().ok());
            [own]
                .into_iter()
                .chain(theirs)
                .find(has_ended)
                .unwrap_or(own)
        })
    }
}

/// A search's answer as one of the two sides sees it.
pub fn proof_for(prover: Role, answer: Answer) -> Result<Decision, Unproved> {
    match answer {
        Ok(decision) if decision.winner == prover => Ok(decision),
        Ok(_) => Err(Unproved::Refuted),
        Err(Undecided::GaveUp) => Err(Unproved::GaveUp),
        Err(Undecided::Stopped { .. }) => Err(Unproved::Unfinished),
    }
}

/// Looks for a proof that the defender holds, by the full rules or by blocking.
fn find_defence(position: &Position, counter: &mut NodeCounter) -> Answer {
    if defence::uses_full_rules(counter.shared.game, position) {
        return defence::prove(position, counter);
    }
    let decision = defence::prove(&position.clone().blocked(), counter)?;
    let link = counter.shared.log().push(&Step::Block(decision.link));
    Ok(Decision { link, ..decision })
}

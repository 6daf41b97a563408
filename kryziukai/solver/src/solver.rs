//! The solver: one table and one log, shared by any number of questions and threads.

use crate::context::{Answer, NodeCounter, SharedState};
use crate::limits::Limits;
use crate::log::Log;
use crate::parameters::Parameters;
use crate::position::{Position, Role};
use crate::step::{Decision, Step};
use crate::{defence, dfpn};
use kryziukai_rules::Game;
use std::sync::MutexGuard;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::Builder;

/// The node quota of the first turn of the search for a defence. It is lowered to half of the nodes
/// that are left, or calls with small node limits would never reach the complete search.
pub const FIRST_QUOTA: u64 = 512;
const LEAST_QUOTA: u64 = 8;
/// The complete search's turn is the defence's proof number divided by this. A larger divisor
/// makes a draw a few per cent cheaper, but a win that looks like an easy draw many times dearer.
const COMPLETE_DIVISOR: f32 = 16.0;
/// That turn is kept between a sixteenth of the defence's turn and four times as much.
const LEAST_SHARE_DIVISOR: u64 = 16;
const MOST_SHARE: u64 = 4;

/// Answers questions about the positions of one game.
///
/// On one thread, and without a deadline, the same questions always get the same proofs.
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
    /// For a [`Position::blocked`] position only the search for a defence runs. A `winner` of
    /// [`Role::Attacker`] then only means that no defence was found.
    pub fn decide(&self, position: &Position, limits: &Limits) -> Option<Decision> {
        self.take_turns(position, limits, COMPLETE_DIVISOR)
    }

    /// [`Solver::decide`], with another number in the place of `COMPLETE_DIVISOR`.
    pub(crate) fn take_turns(
        &self,
        position: &Position,
        limits: &Limits,
        divisor: f32,
    ) -> Option<Decision> {
        let last_node = limits.nodes.unwrap_or(u64::MAX);
        let within = |quota: u64| Limits {
            nodes: Some((self.nodes() + quota).min(last_node)),
            ..limits.clone()
        };
        let left = last_node.saturating_sub(self.nodes());
        let mut quota = (left / 2).clamp(LEAST_QUOTA, FIRST_QUOTA);
        while !position.blocking && !limits.reached(self.nodes()) {
            let share = match self.run(find_defence, position, &within(quota)) {
                Ok(decision) if decision.winner == Role::Defender => return Some(decision),
                Ok(_) => break,
                Err(proof_number) => ((proof_number / divisor) as u64)
                    .min(quota * MOST_SHARE)
                    .max(quota.max(FIRST_QUOTA) / LEAST_SHARE_DIVISOR),
            };
            if let Some(decision) = self.decide_by_dfpn(position, &within(share)) {
                return Some(decision);
            }
            quota *= 2;
        }
        self.decide_by_dfpn(position, limits)
    }

    /// The question of [`Solver::decide`], for the complete search alone. This is the quicker way
    /// to a win. A [`Position::blocked`] position goes to the search for a defence instead.
    pub fn decide_by_dfpn(&self, position: &Position, limits: &Limits) -> Option<Decision> {
        self.run(search_completely, position, limits).ok()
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
            let mut theirs = others
                .into_iter()
                .filter_map(|other| other.join().ok()?.ok());
            work().or_else(|proof_number| theirs.next().ok_or(proof_number))
        })
    }
}

/// Looks for a proof that the defender holds, by the full rules or by blocking. A `winner` of
/// [`Role::Attacker`] only means that no defence was found.
fn find_defence(position: &Position, counter: &mut NodeCounter) -> Answer {
    if defence::uses_full_rules(counter.shared.game, position) {
        return defence::prove(position, counter);
    }
    let decision = defence::prove(&position.clone().blocked(), counter)?;
    let link = counter.shared.log().push(&Step::Block(decision.link));
    Ok(Decision { link, ..decision })
}

/// A defender that only blocks has no use for the complete search: a win against it proves nothing.
fn search_completely(position: &Position, counter: &mut NodeCounter) -> Answer {
    if position.blocking {
        defence::prove(position, counter)
    } else {
        dfpn::prove(position, counter)
    }
}

//! The solver: one table and one log, shared by any number of questions and threads.

use super::cost::Costs;
use super::key::Key;
use super::log::Log;
use super::position::{Position, Role};
use super::shared::{Meter, Shared};
use super::step::{Link, Step};
use super::worker::SolverThread;
use crate::limits::Limits;
use crate::specialist::specialist;
use kryziukai_rules::{Cell, Game};
use std::sync::MutexGuard;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::Builder;

/// The nodes of the defence's first turn. With less than twice as many in all, it gets half of them,
/// or a question that is asked in small pieces would never come to the complete search.
pub const FIRST_QUOTA: u64 = 512;
const LEAST_QUOTA: u64 = 8;
/// The complete search gets a node for so many that the defence expects to need yet,
const NODES_EXPECTED: f32 = 128.0;
/// but at least one for so many of the defence's turn, and at most so many for each.
const BIASES: [u64; 2] = [16, 4];
/// With no estimate to go by, the turns are even up to this quota. Beyond it the defence has the better
/// prospects, and gets nearly all of the time.
const EVEN_QUOTA: u64 = 1 << 15;

/// A finding, or else the nodes that one is expected to take yet, if the search can tell.
pub type Answer = Result<Finding, Option<f32>>;

/// Answers questions about the positions of one game.
///
/// On one thread, and without a deadline, the same questions always get the same proofs.
pub struct Solver {
    pub(super) shared: Shared,
}

/// The answer to a question.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    /// The side that gets its way.
    pub victor: Role,
    /// Its proof, in the solver's log.
    pub link: Link,
    /// Its move, if it is the mover and does not pass.
    pub cell: Cell,
}

impl Solver {
    /// A solver with an empty table, which will not outgrow `table_bytes`.
    pub fn new(game: Game, table_bytes: usize, threads: usize, log: Log) -> Solver {
        let shared = Shared::new(game, table_bytes, threads, log);
        Solver { shared }
    }

    /// The positions visited so far. A limit on nodes applies to this total.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// The positions on which the leaf tests (potential and pairing) have run so far.
    pub fn evaluations(&self) -> u64 {
        self.shared.evaluations.load(Relaxed)
    }

    /// The steps proved so far.
    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.shared.log()
    }

    /// Whether the attacker can force a win, or `None` if the limits come first.
    ///
    /// Most draws are far easier to prove by a search that looks only for a defence, and gives up
    /// on poor ones without refuting them. Wins need the complete search. So the two take turns, with
    /// ever longer quotas, and the better the defence's prospects are, the more of the time it gets.
    pub fn decide(&self, position: &Position, limits: &Limits) -> Option<Finding> {
        let within = |quota: u64| Limits {
            nodes: Some((self.nodes() + quota).min(limits.nodes.unwrap_or(u64::MAX))),
            ..limits.clone()
        };
        let left = limits
            .nodes
            .unwrap_or(u64::MAX)
            .saturating_sub(self.nodes());
        let mut quota = (left / 2).clamp(LEAST_QUOTA, FIRST_QUOTA);
        while !position.blocking && !limits.reached(self.nodes()) {
            let share = match self.search(position, hold, &within(quota)) {
                Ok(finding) if finding.victor == Role::Defender => return Some(finding),
                Ok(_) => break,
                Err(None) => quota.min(EVEN_QUOTA + quota / 32),
                Err(Some(cost)) => ((cost / NODES_EXPECTED) as u64)
                    .min(quota * BIASES[1])
                    .max(quota.max(FIRST_QUOTA) / BIASES[0]),
            };
            if let Some(finding) = self.settle(position, &within(share)) {
                return Some(finding);
            }
            quota *= 2;
        }
        self.settle(position, limits)
    }

    /// The same question, searched just as it stands. This is the quicker way to a win.
    pub fn settle(&self, position: &Position, limits: &Limits) -> Option<Finding> {
        self.search(position, answer, limits).ok()
    }

    fn search(
        &self,
        position: &Position,
        method: fn(&Position, &mut Meter) -> Answer,
        limits: &Limits,
    ) -> Answer {
        let done = AtomicBool::new(limits.reached(self.nodes()));
        let work = || {
            let mut meter = Meter::new(&self.shared, limits, &done);
            let answer = method(position, &mut meter);
            meter.finish();
            answer
        };
        std::thread::scope(|scope| {
            // Threads that the system refuses are done without.
            let spawn = |_| Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.shared.threads).map_while(spawn).collect();
            let mut theirs = others
                .into_iter()
                .filter_map(|other| other.join().ok()?.ok());
            work().or_else(|cost| theirs.next().ok_or(cost))
        })
    }
}

/// Looks for a proof that the defender holds. If the attacker comes out as the victor, there is none
/// of the kind that was tried.
fn hold(position: &Position, meter: &mut Meter) -> Answer {
    specialist(position, true, meter).unwrap_or_else(|| {
        let finding = answer(&position.clone().blocked(), meter)?;
        let link = meter.shared.log().push(&Step::Block(finding.link));
        Ok(Finding { link, ..finding })
    })
}

fn answer(position: &Position, meter: &mut Meter) -> Answer {
    specialist(position, false, meter).unwrap_or_else(|| df_pn(position, meter))
}

fn df_pn(position: &Position, meter: &mut Meter) -> Answer {
    let (mut thread, key) = (SolverThread::new(meter), Key::of(position));
    let entry = thread.search(position.clone(), key, Costs::UNLIMITED).entry;
    let finding = Finding {
        victor: entry.costs.victor(position.role),
        link: entry.link,
        cell: entry.cell,
    };
    entry.costs.is_settled().then_some(finding).ok_or(None)
}

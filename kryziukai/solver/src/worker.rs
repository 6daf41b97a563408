//! Depth-first proof-number search: df-pn (Nagai, "Df-pn Algorithm for Searching AND/OR Trees and
//! Its Applications", 2002).
//!
//! The search descends to the move that looks cheapest to prove, and stays there until its cost
//! passes a limit set by the runner-up. Each call keeps its own moves' costs, so a full table
//! slows the search but cannot stall it. The limit lies somewhat above the runner-up's cost, which
//! is the 1 + ε trick (Pawlewicz and Lew, "Improving Depth-First PN-Search: 1 + ε Trick", 2006).

use super::children::Children;
use super::cost::{CostModel, Costs};
use super::key::Key;
use super::pairing::Pairer;
use super::position::{Pair, Position, Role};
use super::shared::Meter;
use super::step::{Link, PASS, Step};
use super::table::ProofEntry;
use super::threats::Threats;
use super::{moves, potential};
use kryziukai_rules::CellSet;

/// Each descent may raise a move's costs at least this many times, so that it gets somewhere.
const LEAST_GROWTH: f32 = 1.25;

/// One thread's part in a search.
pub struct SolverThread<'a, 'b> {
    meter: &'a mut Meter<'b>,
    pairer: Pairer,
}

/// What a search of one position has found.
pub struct Descent {
    pub entry: ProofEntry,
    /// If the defender holds by a pairing: the cells that the attacker could have as well.
    spare: CellSet,
}

impl From<ProofEntry> for Descent {
    fn from(entry: ProofEntry) -> Descent {
        let spare = CellSet::EMPTY;
        Descent { entry, spare }
    }
}

impl<'a, 'b> SolverThread<'a, 'b> {
    pub fn new(meter: &'a mut Meter<'b>) -> Self {
        let pairer = Pairer::default();
        SolverThread { meter, pairer }
    }

    /// Works on a position until it is settled or one of its costs reaches the limit.
    /// `known_as` is the key that its parent has for it, from before it was simplified.
    pub fn search(&mut self, mut position: Position, known_as: Key, limit: Costs) -> Descent {
        let (table, start) = (&self.meter.shared.table, self.meter.nodes);
        self.meter.count_node();
        let pairs = moves::pair_off_freely(&mut position);
        let key = Key::of(&position);
        let mut descent = match table.get(key) {
            Some(known) if known.costs.reach(limit) => known.into(),
            known => {
                let mut descent = self.examine(&position, key, known.is_none(), limit);
                let work = self.meter.work_since(start);
                descent.entry.work = work.saturating_add(known.map_or(0, |known| known.work));
                table.put(key, descent.entry);
                descent
            }
        };
        if descent.entry.costs == Costs::FAILS && !pairs.is_empty() {
            self.rest_on_pairs(&mut descent, pairs);
        }
        if known_as != key {
            table.put(known_as, descent.entry);
        }
        descent
    }

    fn examine(&mut self, position: &Position, key: Key, is_new: bool, limit: Costs) -> Descent {
        let (own, other) = (Threats::of(&position.own), Threats::of(&position.other));
        let is_safe = position.role == Role::Defender && position.other.is_empty();
        if let Some(cell) = own.decisive(other).or(is_safe.then_some(PASS)) {
            return ProofEntry::settled(Costs::SUCCEEDS, Link::EVIDENT, cell).into();
        }
        if position.role == Role::Attacker && is_new {
            if let Some(descent) = self.evaluate(&position.own) {
                return descent;
            }
        }
        let moves = moves::worth_trying(position, self.meter.shared.game, own, other);
        let children = Children::new(position, key, moves, own.checks, &self.meter.shared.table);
        self.descend(position, children, limit)
    }

    /// The leaf tests: a proof without search that the attacker cannot complete these lines.
    fn evaluate(&mut self, lines: &[CellSet]) -> Option<Descent> {
        self.meter.evaluations += 1;
        let mut descent = Descent::from(ProofEntry::settled(Costs::FAILS, Link::EVIDENT, PASS));
        if !potential::is_harmless(lines.iter().map(|line| line.len())) {
            let pairs = self.pairer.find(lines)?;
            descent.spare = CellSet(!0);
            self.rest_on_pairs(&mut descent, pairs);
        }
        Some(descent)
    }

    /// Puts the step that sets `pairs` aside before the proof of `outcome`.
    fn rest_on_pairs(&self, descent: &mut Descent, pairs: Vec<Pair>) {
        descent.spare -= pairs.iter().flatten().copied().collect();
        descent.entry.link = self
            .meter
            .shared
            .log()
            .push(&Step::Pairs(pairs, descent.entry.link));
    }

    fn descend(&mut self, position: &Position, mut children: Children, limit: Costs) -> Descent {
        let table = &self.meter.shared.table;
        let threshold_factor = CostModel::of(position).threshold_factor[position.role as usize];
        let mut spare = CellSet::EMPTY;
        let standing = loop {
            let standing = children.standing();
            if standing.costs.is_settled() {
                break standing;
            } else if standing.costs.reach(limit) || self.meter.is_done() {
                return ProofEntry::open(standing.costs).into();
            }
            // Threads share the moves of the side that looks likely to need all of them refuted.
            let shares = self.meter.shared.threads > 1
                && (position.role == Role::Attacker || !position.blocking);
            let place = shares.then(|| children.unattended(table)).flatten();
            let child = &mut children.0[place.unwrap_or(standing.best)];
            let room = limit.failure - standing.costs.failure + child.costs.success;
            let child_limit = Costs {
                success: room.max(child.costs.success * LEAST_GROWTH),
                failure: (limit.success.min(standing.runner_up * threshold_factor))
                    .max(child.costs.failure * LEAST_GROWTH),
            };
            let attendance = shares.then(|| table.attend(child.key));
            let descent = self.search(position.after(child.cell), child.key, child_limit);
            drop(attendance);
            (child.costs, child.link) = (descent.entry.costs, descent.entry.link);
            spare = descent.spare - CellSet::of(child.cell);
            if position.role == Role::Attacker {
                // The same reply and the same pairing answer every move that they leave spare.
                for other in &mut children.0 {
                    if spare.contains(other.cell) && !other.costs.is_settled() {
                        (other.costs, other.link) = (descent.entry.costs, descent.entry.link);
                        table.put(other.key, descent.entry);
                    }
                }
            }
        };
        let (mut step, cell) = children.proof(&standing);
        let victor = standing.costs.victor(position.role);
        if position.blocking && victor == Role::Attacker {
            // A win against a defender that only blocks says nothing about the real game.
            step = Step::Omitted;
        }
        let entry = ProofEntry::settled(standing.costs, self.meter.shared.log().push(&step), cell);
        let is_reply = position.role == Role::Defender && victor == Role::Defender;
        Descent {
            entry,
            spare: if is_reply { spare } else { CellSet::EMPTY },
        }
    }
}

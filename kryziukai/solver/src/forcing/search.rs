//! Depth-first proof-number search over the moves that do not lose to continuous fours.

use super::guess::Guesses;
use super::leaf;
use super::play::play;
use super::vcf::{Finder, Vcf};
use crate::children::{Child, Children};
use crate::cost::Costs;
use crate::key::Key;
use crate::moves;
use crate::pairing::Pairer;
use crate::position::{Position, Role};
use crate::shared::Meter;
use crate::solver::{Answer, Finding};
use crate::step::{self, Link, PASS, Step};
use crate::table::ProofEntry;
use crate::threats::Threats;
use kryziukai_rules::{Cell, CellSet};

/// How many times the runner-up's cost a move of the attacker, and of the defender, may reach.
const THRESHOLD_FACTORS: [f32; 2] = [1.51, 1.36];
/// Each descent may raise a move's costs at least this many times, so that it gets somewhere.
const LEAST_GROWTH: f32 = 1.25;
/// The factors on the attacker's guessed cost of winning with each killer move.
const KILLER_FACTORS: [f32; 2] = [0.45, 0.59];

/// One thread's search.
struct Forcer<'a, 'b> {
    meter: &'a mut Meter<'b>,
    /// The count of the meter at which it gives up.
    last_node: u64,
    pairer: Pairer,
    /// The memory of calls that have returned.
    frames: Vec<Frame>,
}

/// What the search of one position keeps while it works on a move.
struct Frame {
    next: Position,
    children: Children,
    /// Wins of the opponent, each with the moves that lose to it. They are written down only if all
    /// other moves lose too.
    refuted: Vec<(Vcf, CellSet)>,
    /// The killer moves: the last two that succeeded at this depth, the later first.
    killers: [Cell; 2],
}

/// How a position stands and, if a pairing holds it, the cells that the attacker could have as well.
type Verdict = (ProofEntry, CellSet);

/// Works on a position under the full rules until it is settled, the limits are reached, or it has
/// taken so many `nodes`.
pub fn prove(position: &Position, nodes: u64, meter: &mut Meter) -> Answer {
    let mut forcer = Forcer {
        last_node: meter.nodes.saturating_add(nodes),
        meter,
        pairer: Pairer::default(),
        frames: Vec::new(),
    };
    let (
        ProofEntry {
            costs, link, cell, ..
        },
        _,
    ) = forcer.search(position, None, Costs::UNLIMITED);
    if !costs.is_settled() {
        return Err(None);
    }
    let victor = costs.victor(position.role);
    Ok(Finding { victor, link, cell })
}

fn succeeds(link: Link, cell: Cell) -> Verdict {
    let entry = ProofEntry::settled(Costs::SUCCEEDS, link, cell);
    (entry, CellSet::EMPTY)
}

fn fails(link: Link) -> Verdict {
    let entry = ProofEntry::settled(Costs::FAILS, link, PASS);
    (entry, CellSet::EMPTY)
}

fn open(costs: Costs) -> Verdict {
    (ProofEntry::open(costs), CellSet::EMPTY)
}

impl Forcer<'_, '_> {
    /// Works on a position until it is settled or one of its costs reaches the limit. Its parent
    /// may know it by an `alias`, the key from before lines that contain others were dropped.
    fn search(&mut self, position: &Position, alias: Option<Key>, limit: Costs) -> Verdict {
        let (table, start) = (&self.meter.shared.table, self.meter.nodes);
        self.meter.count_node();
        let key = Key::of(position);
        let verdict = match table.get(key) {
            Some(known) if known.costs.reach(limit) => (known, CellSet::EMPTY),
            known => {
                let mut frame = self.frames.pop().unwrap_or_else(|| Frame {
                    next: position.clone(),
                    children: Children(Vec::new()),
                    refuted: Vec::new(),
                    killers: [PASS; 2],
                });
                let (mut entry, spare) = self.examine(position, key, known, limit, &mut frame);
                self.frames.push(frame);
                let before = known.map_or(0, |known| known.work);
                entry.work = self.meter.work_since(start).saturating_add(before);
                table.put(key, entry);
                (entry, spare)
            }
        };
        if let Some(alias) = alias.filter(|&alias| alias != key) {
            table.put(alias, verdict.0);
        }
        verdict
    }

    fn examine(
        &mut self,
        position: &Position,
        key: Key,
        known: Option<ProofEntry>,
        limit: Costs,
        frame: &mut Frame,
    ) -> Verdict {
        let (own, other) = (Threats::of(&position.own), Threats::of(&position.other));
        let is_safe = position.role == Role::Defender && position.other.is_empty();
        if let Some(cell) = own.decisive(other).or(is_safe.then_some(PASS)) {
            return succeeds(Link::EVIDENT, cell);
        } else if other.wins.has_several() {
            return fails(Link::EVIDENT);
        } else if let Some(forced) = other.wins.first() {
            return self.follow(position, forced, limit, &mut frame.next);
        }
        if known.is_none() {
            if let Some(verdict) = self.evaluate(position, own) {
                return verdict;
            }
        }
        let shared = self.meter.shared;
        let mut moves = moves::worth_trying(position, shared.game, own, other);
        frame.refuted.clear();
        if !other.checks.is_empty() {
            moves = Finder::defences(position, moves, own.checks, &mut frame.refuted);
        }
        let (guesses, keys) = (Guesses::new(position, moves), key.children(position, moves));
        frame.children.0.clear();
        moves.each(|cell| {
            let key = keys[cell.index()];
            let ProofEntry { costs, link, .. } = shared.table.get(key).unwrap_or_else(|| {
                let mut costs = guesses.after(cell);
                let age = frame.killers.iter().position(|&killer| killer == cell);
                if let (Some(age), Role::Attacker) = (age, position.role) {
                    costs.failure *= KILLER_FACTORS[age];
                }
                ProofEntry::open(costs)
            });
            frame.children.0.push(Child {
                cell,
                key,
                costs,
                link,
            });
        });
        self.descend(position, limit, frame)
    }

    /// The tests of a new position: a quick win of the mover, or a defence that needs no search.
    fn evaluate(&mut self, position: &Position, own: Threats) -> Option<Verdict> {
        if !own.checks.is_empty() {
            let mut finder = Finder::new(position.own.iter().copied());
            if let Some(win) = finder.find(&position.other, CellSet::EMPTY) {
                let link = win.write(&mut self.meter.shared.log());
                return Some(succeeds(link, win.first_move()));
            }
        }
        if position.role == Role::Defender {
            return None;
        }
        let (link, spare) = leaf::at_a_glance(&position.own, &mut self.pairer, self.meter)?;
        Some((fails(link).0, spare))
    }

    /// Works on a position whose one move is forced.
    fn follow(
        &mut self,
        position: &Position,
        cell: Cell,
        limit: Costs,
        next: &mut Position,
    ) -> Verdict {
        play(position, cell, next);
        let swapped = |costs: Costs| Costs::new(costs.failure, costs.success);
        let (ProofEntry { costs, link, .. }, _) = self.search(next, None, swapped(limit));
        if !costs.is_settled() {
            return open(swapped(costs));
        }
        let mut log = self.meter.shared.log();
        if costs == Costs::FAILS {
            succeeds(log.push(&Step::Move(cell, link)), cell)
        } else {
            fails(log.append(|to| step::write_cases(to, &[(cell, link)])))
        }
    }

    fn descend(&mut self, position: &Position, limit: Costs, frame: &mut Frame) -> Verdict {
        let (shared, role) = (self.meter.shared, position.role);
        let children = &mut frame.children;
        let mut spare = CellSet::EMPTY;
        loop {
            let standing = children.standing();
            if standing.costs == Costs::SUCCEEDS {
                let Child { cell, link, .. } = children.0[standing.best];
                if frame.killers[0] != cell {
                    frame.killers = [cell, frame.killers[0]];
                }
                let (entry, _) = succeeds(shared.log().push(&Step::Move(cell, link)), cell);
                return (entry, spare);
            } else if standing.costs.is_settled() {
                return fails(self.write_cases(frame));
            } else if standing.costs.reach(limit)
                || self.meter.is_done()
                || self.meter.nodes >= self.last_node
            {
                return open(standing.costs);
            }
            let idle = (shared.threads > 1).then(|| children.unattended(&shared.table));
            let child = &mut children.0[idle.flatten().unwrap_or(standing.best)];
            let rival = standing.runner_up * THRESHOLD_FACTORS[role as usize];
            let room = limit.failure - standing.costs.failure + child.costs.success;
            let child_limit = Costs::new(
                room.max(child.costs.success * LEAST_GROWTH),
                (limit.success.min(rival)).max(child.costs.failure * LEAST_GROWTH),
            );
            let _attendance = idle.map(|_| shared.table.attend(child.key));
            play(position, child.cell, &mut frame.next);
            let (entry, unused) = self.search(&frame.next, Some(child.key), child_limit);
            (child.costs, child.link) = (entry.costs, entry.link);
            let unused = unused - CellSet::of(child.cell);
            if role == Role::Defender {
                spare = unused;
            } else if !unused.is_empty() {
                // One reply and one pairing answer every move that they do not use.
                let is_answered = |c: &&mut Child| unused.contains(c.cell) && !c.costs.is_settled();
                for twin in children.0.iter_mut().filter(is_answered) {
                    (twin.costs, twin.link) = (entry.costs, entry.link);
                    shared.table.put(twin.key, entry);
                }
            }
        }
    }

    /// The proof that every move fails.
    fn write_cases(&self, frame: &Frame) -> Link {
        let mut log = self.meter.shared.log();
        let searched = frame.children.0.iter();
        let mut cases: Vec<_> = searched.map(|child| (child.cell, child.link)).collect();
        for (win, moves) in &frame.refuted {
            cases.extend(moves.iter().map(|cell| (cell, win.write(&mut log))));
        }
        if cases.is_empty() {
            return Link::EVIDENT;
        }
        log.push(&Step::Cases(cases))
    }
}

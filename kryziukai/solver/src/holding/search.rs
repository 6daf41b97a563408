//! The search for a proof that the defender holds: depth first, with limits on the cost, as in df-pn.
//!
//! Only the cost of the proof is estimated, since a failure proves nothing. The search
//! answers the attacker's hardest move first, so that a bad reply further up shows early, and leaves
//! a reply once its cost has passed the runner-up's.

use super::case::{OpenCase, Prospect};
use super::ground::Ground;
use super::matching::Matching;
use super::node::{Need, Node};
use super::tools::Tools;
use crate::cost::Costs;
use crate::key::Key;
use crate::position::{Pair, Role};
use crate::shared::Meter;
use crate::step::{self, Link, PASS, Step};
use crate::table::ProofEntry;
use kryziukai_rules::{Cell, CellSet};
use std::cmp::Reverse;

/// A reply is kept until it costs this many times the runner-up, and this many nodes more.
const SLACK: [f32; 2] = [1.2, 8.0];
/// Each descent may raise a reply's cost at least this many times, so that it gets somewhere.
pub const LEAST_GROWTH: f32 = 1.3;

/// One thread's search.
pub struct Holder<'a, 'b, 'c, const SIDES: usize> {
    pub tools: &'a mut Tools<'b, 'c, SIDES>,
    pub stacks: &'a mut Stacks,
}

/// Each call owns the top of these.
#[derive(Default)]
pub struct Stacks {
    pairs: Vec<Pair>,
    open: Vec<OpenCase>,
    answered: Vec<(Cell, Link)>,
}

/// Works on a position. Returns how the defender then stands, and its move if it is the mover.
pub fn prove<'a, const SIDES: usize>(
    ground: impl Ground<'a, SIDES>,
    mover: Role,
    tools: &mut Tools<SIDES>,
) -> (Prospect, Cell) {
    let stacks = &mut Stacks::default();
    let mut holder = Holder { tools, stacks };
    if mover == Role::Attacker {
        return (holder.attack(ground, f32::INFINITY), PASS);
    }
    let mut case = holder.weigh_alone(PASS, &ground);
    while case.cost().is_normal() && !holder.tools.meter.is_done() {
        holder.defend(&mut case, &ground, f32::INFINITY);
    }
    let (reply, prospect) = case.replies[0];
    (replied(reply, prospect, holder.tools.meter), reply)
}

/// The prospect before a reply, given the one after it.
pub fn replied(reply: Cell, after: Prospect, meter: &Meter) -> Prospect {
    if after.cost > 0.0 {
        return after;
    }
    Prospect::proved(meter.shared.log().push(&Step::Move(reply, after.link)))
}

impl<const SIDES: usize> Holder<'_, '_, '_, SIDES> {
    /// Works on a position with the attacker to move, until it is settled or costs more than `limit`.
    pub fn attack<'a>(&mut self, ground: impl Ground<'a, SIDES>, limit: f32) -> Prospect {
        let (key, start) = (ground.key(), self.tools.meter.nodes);
        if let Some(known) = self.known(key, limit) {
            return known;
        }
        if let Some(observer) = &mut self.tools.observer {
            observer.enter(key, ground.open_sight());
        }
        let shortened = (SIDES > 1).then(|| self.short_cut(&ground, limit));
        let prospect = (shortened.flatten()).unwrap_or_else(|| self.expand(ground, limit));
        let cost = prospect.cost + self.tools.meter.work_since(start) as f32;
        (self.tools.observer.iter_mut()).for_each(|observer| observer.leave(cost));
        self.remember(key, prospect, start);
        prospect
    }

    /// What the table knows of a position, if that leaves nothing to do within the limit.
    fn known(&self, key: Key, limit: f32) -> Option<Prospect> {
        let known = Prospect::known(key, self.tools.meter)?;
        (known.cost == 0.0 || known.cost >= limit).then_some(known)
    }

    /// Sets pairs aside, and works on the moves that then need an answer.
    fn expand<'a>(&mut self, mut ground: impl Ground<'a, SIDES>, limit: f32) -> Prospect {
        let (start, first_pair) = (self.tools.meter.nodes, self.stacks.pairs.len());
        let game = self.tools.meter.shared.game;
        let mut prospect = match ground.needs(game, &mut self.stacks.pairs) {
            Need::Hopeless => Prospect::LOST,
            Need::Nothing => Prospect::proved(Link::EVIDENT),
            Need::Cases(moves) => self.known(ground.key(), limit).unwrap_or_else(|| {
                let marks = (self.stacks.open.len(), self.stacks.answered.len());
                let prospect = self.answer(&ground, moves, limit);
                self.stacks.open.truncate(marks.0);
                self.stacks.answered.truncate(marks.1);
                self.remember(ground.key(), prospect, start);
                prospect
            }),
        };
        if self.stacks.pairs.len() > first_pair {
            if prospect.cost == 0.0 {
                prospect.link = self.log_pairs(first_pair, prospect.link);
            }
            self.stacks.pairs.truncate(first_pair);
        }
        prospect
    }

    /// The replies to a move whose pairing, if it has one, is not spread to other moves.
    fn weigh_alone<'a>(&mut self, cell: Cell, ground: &impl Ground<'a, SIDES>) -> OpenCase {
        let (mut case, pairing) = OpenCase::weigh(cell, ground, self.tools);
        if let Some(paired) = pairing {
            case.replies[0].1 = self.log_pairing(&paired.matching);
        }
        case
    }

    /// Works on the answers to these moves of the attacker.
    fn answer<'a>(
        &mut self,
        ground: &impl Ground<'a, SIDES>,
        mut unanswered: CellSet,
        limit: f32,
    ) -> Prospect {
        let (first_open, first_answered) = (self.stacks.open.len(), self.stacks.answered.len());
        let shared = self.tools.meter.shared;
        let (mut order, mut count) = ([(Reverse(0), PASS); Cell::SLOTS], 0);
        for cell in unanswered.iter() {
            order[count] = (Reverse(ground.node().field.heat_at(cell)), cell);
            count += 1;
        }
        order[..count].sort_unstable();
        for &(_, cell) in &order[..count] {
            if unanswered.contains(cell) {
                let (case, pairing) = OpenCase::weigh(cell, &ground.attacked(cell), self.tools);
                if case.cost() == f32::INFINITY {
                    return Prospect::LOST;
                } else if let Some(paired) = pairing {
                    self.spread(case.replies[0].0, paired, &mut unanswered);
                } else if self.tools.meter.is_done() {
                    return Prospect::open(case.cost() + 1.0);
                } else {
                    self.stacks.open.push(case);
                }
            }
        }
        loop {
            let (mut total, mut next) = (0.0, (false, -1.0, 0));
            for place in first_open..self.stacks.open.len() {
                let case = &self.stacks.open[place];
                if unanswered.contains(case.cell) {
                    total += case.cost();
                    let is_idle = shared.threads == 1 || !shared.table.is_attended(case.key);
                    if (is_idle, case.cost(), place) > next {
                        next = (is_idle, case.cost(), place);
                    }
                }
            }
            if unanswered.is_empty() {
                let mut log = shared.log();
                ground.refute(shared.game, &mut log, &mut self.stacks.answered);
                let cases = &self.stacks.answered[first_answered..];
                return Prospect::proved(log.append(|to| step::write_cases(to, cases)));
            } else if total > 0.0 && (total >= limit || self.tools.meter.is_done()) {
                return Prospect::open(total);
            }
            let (mut case, start) = (self.stacks.open[next.2], self.tools.meter.nodes);
            let mut prospect =
                Prospect::known(case.key, self.tools.meter).unwrap_or(Prospect::LOST);
            if prospect.cost > 0.0 {
                if case.cost() > 0.0 {
                    let _attendance = (shared.threads > 1).then(|| shared.table.attend(case.key));
                    let room = limit - (total - case.cost());
                    self.defend(
                        &mut case,
                        &ground.attacked(self.stacks.open[next.2].cell),
                        room,
                    );
                    self.stacks.open[next.2] = case;
                }
                prospect = replied(case.replies[0].0, case.replies[0].1, self.tools.meter);
            }
            if prospect.cost == 0.0 {
                self.remember(case.key, prospect, start);
                self.stacks.answered.push((case.cell, prospect.link));
                unanswered -= CellSet::of(case.cell);
            }
        }
    }

    /// Works on the best reply of a case, in the position after its move.
    fn defend<'a>(&mut self, case: &mut OpenCase, ground: &impl Ground<'a, SIDES>, limit: f32) {
        // Another order of moves may have proved one of them meanwhile.
        for &(reply, prospect) in &case.replies[1..] {
            if prospect.cost < f32::INFINITY {
                let known = Prospect::known(ground.key_after(reply), self.tools.meter);
                if let Some(proved) = known.filter(|known| known.cost == 0.0) {
                    case.replies[0] = (reply, proved);
                    return;
                }
            }
        }
        let [(reply, best), (_, runner_up), ..] = case.replies;
        let limit = limit.min(runner_up.cost * SLACK[0] + SLACK[1]);
        case.replies[0].1 = self.attack(
            ground.clone().defended(reply),
            limit.max(best.cost * LEAST_GROWTH),
        );
        if SIDES > 1 && case.cost() == f32::INFINITY {
            *case = self.weigh_alone(case.cell, ground);
        } else {
            case.sort();
        }
    }

    /// Answers with one reply every move that some pairing of the same groups can do without.
    fn spread(&mut self, reply: Cell, paired: Node, unanswered: &mut CellSet) {
        let Node {
            field,
            mut matching,
        } = paired;
        loop {
            let wanted = *unanswered - CellSet::of(reply);
            let mut allowed = field.free - (wanted - matching.used);
            let mut hopeful = wanted & matching.used;
            while let Some(cell) = hopeful.first() {
                hopeful = hopeful.without_first();
                if matching.spare(&field, cell, allowed) {
                    allowed -= CellSet::of(cell);
                } else {
                    hopeful -= matching.contested;
                }
            }
            let covered = wanted - matching.used;
            if covered.is_empty() {
                return;
            }
            let after = self.log_pairing(&matching);
            let link = replied(reply, after, self.tools.meter).link;
            (self.stacks.answered).extend(covered.iter().map(|cell| (cell, link)));
            *unanswered -= covered;
        }
    }

    fn log_pairing(&mut self, matching: &Matching) -> Prospect {
        let first = self.stacks.pairs.len();
        matching.list(&mut self.stacks.pairs);
        let link = self.log_pairs(first, Link::EVIDENT);
        self.stacks.pairs.truncate(first);
        Prospect::proved(link)
    }

    fn log_pairs(&self, first: usize, next: Link) -> Link {
        let mut log = self.tools.meter.shared.log();
        log.append(|to| step::write_pairs(to, &self.stacks.pairs[first..], next))
    }

    /// Enters a position in the table, unless the limits cut the work on it short.
    fn remember(&self, key: Key, Prospect { cost, link }: Prospect, start: u64) {
        if cost == 0.0 || !self.tools.meter.is_done() {
            let costs = Costs::new(f32::from(cost < f32::INFINITY), cost);
            let mut entry = ProofEntry::settled(costs, link, PASS);
            entry.work = self.tools.meter.work_since(start);
            self.tools.meter.shared.table.put(key, entry);
        }
    }
}

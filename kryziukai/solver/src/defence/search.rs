//! The AND node and the OR node of the search for a defence.
//!
//! **The hardest move first.** All moves of an AND node have to be answered, so their order does not
//! change the size of its proof. But if the node is going to fail, or to cost far more than was
//! guessed, its hardest move shows that soonest, and the parent turns to another reply before work
//! is wasted on the easy moves.
//!
//! **The 1 + ε trick** (Pawlewicz and Lew, "Improving Depth-First PN-Search: 1 + ε Trick", 2006).
//! Plain df-pn leaves a reply as soon as its proof number passes the second best. Two replies at
//! 100 and 110 would then take turns every few nodes, and each return expands the path again. Here
//! the first is kept until it reaches 1.2 × 110 + 8 = 140.
//!
//! **One cover for many moves.** If a reply leaves a cover, the same reply and cover answer every
//! move on a cell that they do not use. Near the end of a proof that is most moves.

use super::constants::{LEAST_GROWTH, THRESHOLD_FACTOR, THRESHOLD_MARGIN};
use super::context::Context;
use super::cover::Cover;
use super::live_lines::LiveLines;
use super::node::{Deferred, Need, Node};
use super::or_node::{OrNode, Reply, Status};
use crate::key::Key;
use crate::numbers::ProofNumbers;
use crate::position::Role;
use crate::step::{self, Link, PASS, Step};
use crate::table::ProofEntry;
use kryziukai_rules::{Cell, CellSet};
use std::cmp::Reverse;

/// One thread's search.
struct DefenceSearch<'a, 'b, 'c, const SIDES: usize> {
    context: &'a mut Context<'b, 'c, SIDES>,
    stacks: Stacks,
}

/// The lists of all AND nodes on the current path, so that no call allocates. Each call appends its
/// own entries, and removes them before it returns.
#[derive(Default)]
struct Stacks {
    deferred: Deferred,
    /// The moves that no cover has answered.
    or_nodes: Vec<OrNode>,
    /// The moves that are answered, each with its proof.
    cases: Vec<(Cell, Link)>,
}

/// Searches until the node is proved or has failed, or the limits are reached. Returns its status,
/// and the defender's move if the defender is the `mover`.
pub fn prove<'a, const SIDES: usize>(
    mut node: impl Node<'a, SIDES>,
    mover: Role,
    context: &mut Context<SIDES>,
) -> (Status, Cell) {
    let stacks = Stacks::default();
    let mut search = DefenceSearch { context, stacks };
    if mover == Role::Attacker {
        return (search.and_node(&mut node, f32::INFINITY), PASS);
    }
    let mut root = search.new_or_node(PASS, &node);
    while root.replies[0].status.is_open() && !search.context.counter.is_done() {
        search.or_node(&mut root, &node, f32::INFINITY);
    }
    let best = root.replies[0];
    (best.status_before(search.context.counter), best.cell)
}

impl<const SIDES: usize> DefenceSearch<'_, '_, '_, SIDES> {
    /// Searches a position with the attacker to move. It returns when the position is proved, when
    /// it has failed, when its proof number has reached `threshold`, or when the limits are reached.
    fn and_node<'a>(&mut self, node: &mut impl Node<'a, SIDES>, threshold: f32) -> Status {
        let key = node.key();
        let start = self.context.counter.nodes;
        if let Some(known) = self.table_cutoff(key, threshold) {
            return known;
        }
        if let Some(observer) = &mut self.context.observer {
            observer.enter(key, node.features_if_open());
        }
        let status = self.expand(node, threshold);
        if let Some(observer) = &mut self.context.observer {
            observer.leave(status.proof_number + self.context.counter.work_since(start) as f32);
        }
        self.store(key, status, start);
        status
    }

    /// What the table knows of a position, if that leaves nothing to do below the threshold.
    fn table_cutoff(&self, key: Key, threshold: f32) -> Option<Status> {
        let known = Status::look_up(key, self.context.counter)?;
        (known.is_proved() || known.proof_number >= threshold).then_some(known)
    }

    /// Applies the tests that end a branch, sets aside the pairs that [`Node::needs`] finds, and
    /// searches the moves that then need an answer.
    fn expand<'a>(&mut self, node: &mut impl Node<'a, SIDES>, threshold: f32) -> Status {
        let start = self.context.counter.nodes;
        let game = self.context.counter.shared.game;
        let deferred = &self.stacks.deferred;
        let first_pair = deferred.pairs.len();
        let first_refuted = deferred.refuted.len();
        let mut status = match node.needs(game, &mut self.stacks.deferred) {
            Need::Hopeless => Status::FAILED,
            Need::Nothing => Status::proved(Link::EVIDENT),
            Need::Cover(cover) => self.log_cover(&node.attack().live, &cover),
            // With pairs set aside the node has another key, which the table may know.
            Need::Cases(moves) => self.table_cutoff(node.key(), threshold).unwrap_or_else(|| {
                let or_nodes = self.stacks.or_nodes.len();
                let cases = self.stacks.cases.len();
                let status = self.answer_moves(node, moves, first_refuted, threshold);
                self.stacks.or_nodes.truncate(or_nodes);
                self.stacks.cases.truncate(cases);
                self.store(node.key(), status, start);
                status
            }),
        };
        self.stacks.deferred.refuted.truncate(first_refuted);
        let pairs = &self.stacks.deferred.pairs[first_pair..];
        if status.is_proved() && !pairs.is_empty() {
            let mut log = self.context.counter.shared.log();
            status.link = log.append(|to| step::write_pairs(to, pairs, status.link));
        }
        self.stacks.deferred.pairs.truncate(first_pair);
        status
    }

    /// The main loop of an AND node, which has to answer all the moves in `unanswered`. Its own
    /// refuted moves begin at `first_refuted`.
    fn answer_moves<'a>(
        &mut self,
        node: &impl Node<'a, SIDES>,
        mut unanswered: CellSet,
        first_refuted: usize,
        threshold: f32,
    ) -> Status {
        let first_or_node = self.stacks.or_nodes.len();
        let first_case = self.stacks.cases.len();
        if let Err(status) = self.create_children(node, &mut unanswered) {
            return status;
        }
        let shared = self.context.counter.shared;
        while !unanswered.is_empty() {
            let (total, place) = self.select_child(first_or_node, unanswered);
            let must_return = total >= threshold || self.context.counter.is_done();
            if must_return && total > 0.0 {
                return Status::open(total);
            }
            let mut child = self.stacks.or_nodes[place];
            let start = self.context.counter.nodes;
            // Another thread, or another order of moves, may have answered this move meanwhile.
            let known = Status::look_up(child.key, self.context.counter);
            let status = known.filter(|known| known.is_proved()).unwrap_or_else(|| {
                if child.proof_number() > 0.0 {
                    let _busy = (shared.threads > 1).then(|| shared.table.mark_busy(child.key));
                    let after = node.after_attack(child.cell);
                    let siblings = total - child.proof_number();
                    self.or_node(&mut child, &after, threshold - siblings);
                    self.stacks.or_nodes[place] = child;
                }
                child.replies[0].status_before(self.context.counter)
            });
            if status.is_proved() {
                self.store(child.key, status, start);
                self.stacks.cases.push((child.cell, status.link));
                unanswered -= CellSet::of(child.cell);
            }
        }
        let mut log = shared.log();
        for (win, moves) in &self.stacks.deferred.refuted[first_refuted..] {
            let cases = moves.iter().map(|cell| (cell, win.write(&mut log)));
            self.stacks.cases.extend(cases);
        }
        let cases = &self.stacks.cases[first_case..];
        Status::proved(log.append(|to| step::write_cases(to, cases)))
    }

    /// Gives each move an OR node, or answers it by a cover and takes it out of `unanswered`. If
    /// a move has no reply, or the limits are reached, the error is the status of the AND node.
    ///
    /// The moves with the greatest `LiveLines::weight_at` come first. They lie on many short lines,
    /// and so are the likeliest to have no reply.
    fn create_children<'a>(
        &mut self,
        node: &impl Node<'a, SIDES>,
        unanswered: &mut CellSet,
    ) -> Result<(), Status> {
        let mut order = [(Reverse(0), PASS); Cell::SLOTS];
        let order = &mut order[..unanswered.len()];
        for (slot, cell) in order.iter_mut().zip(unanswered.iter()) {
            *slot = (Reverse(node.attack().live.weight_at(cell)), cell);
        }
        order.sort_unstable();
        for &mut (_, cell) in order {
            if !unanswered.contains(cell) {
                continue;
            }
            let (child, covered) = OrNode::new(cell, &node.after_attack(cell), self.context);
            if child.replies[0].status.has_failed() {
                return Err(Status::FAILED);
            } else if let Some((live, cover)) = covered {
                self.answer_by_cover(child.replies[0].cell, &live, cover, unanswered);
            } else if self.context.counter.is_done() {
                return Err(Status::open(child.proof_number() + 1.0));
            } else {
                self.stacks.or_nodes.push(child);
            }
        }
        Ok(())
    }

    /// The sum of the unanswered children's proof numbers, and the index in `stacks.or_nodes` of
    /// the child with the largest. A child that another thread is searching is chosen only if all
    /// are.
    fn select_child(&self, first: usize, unanswered: CellSet) -> (f32, usize) {
        let shared = self.context.counter.shared;
        let mut total = 0.0;
        // Whether the child is free, its proof number, and its index: compared in that order.
        let mut best = (false, -1.0, 0);
        for (place, child) in self.stacks.or_nodes.iter().enumerate().skip(first) {
            if unanswered.contains(child.cell) {
                total += child.proof_number();
                let is_free = shared.threads == 1 || !shared.table.is_busy(child.key);
                let rank = (is_free, child.proof_number(), place);
                if rank > best {
                    best = rank;
                }
            }
        }
        (total, best.2)
    }

    /// Searches the best reply of an OR node once, and sorts the replies again. `node` is the
    /// position after the attacker's move.
    fn or_node<'a, N: Node<'a, SIDES>>(&mut self, or_node: &mut OrNode, node: &N, threshold: f32) {
        // Another order of moves may have proved one of the other replies meanwhile.
        for &Reply { cell, status } in &or_node.replies[1..] {
            if !status.has_failed() {
                let known = Status::look_up(node.key_after(cell), self.context.counter);
                if let Some(status) = known.filter(|known| known.is_proved()) {
                    or_node.replies[0] = Reply { cell, status };
                    return;
                }
            }
        }
        let [best, second, ..] = or_node.replies;
        let threshold = threshold
            .min(second.status.proof_number * THRESHOLD_FACTOR + THRESHOLD_MARGIN)
            .max(best.status.proof_number * LEAST_GROWTH);
        let status = self.and_node(&mut node.after_reply(best.cell), threshold);
        or_node.replies[0].status = status;
        if N::FULL_RULES && status.has_failed() {
            // By the full rules many replies fail, so the OR node is built again. It skips the
            // replies that the table knows to have failed, and takes the next in rank instead. A
            // `MakerBreaker` node gets no new replies.
            *or_node = self.new_or_node(or_node.cell, node);
        } else {
            or_node.sort();
        }
    }

    /// Builds an OR node. If a reply leaves a cover, that cover is logged as the reply's
    /// proof, and is not used for other moves of the attacker.
    fn new_or_node<'a>(&mut self, cell: Cell, node: &impl Node<'a, SIDES>) -> OrNode {
        let (mut or_node, covered) = OrNode::new(cell, node, self.context);
        if let Some((live, cover)) = covered {
            or_node.replies[0].status = self.log_cover(&live, &cover);
        }
        or_node
    }

    /// Answers with `reply` every move on a cell that the cover can do without. Each round logs the
    /// cover for as many moves as it can answer at once.
    fn answer_by_cover(
        &mut self,
        reply: Cell,
        live: &LiveLines,
        mut cover: Cover,
        unanswered: &mut CellSet,
    ) {
        loop {
            let answered = cover.vacate(live, *unanswered - CellSet::of(reply));
            if answered.is_empty() {
                return;
            }
            let mut log = self.context.counter.shared.log();
            let after_reply = cover.write(live, &mut log);
            let link = log.push(&Step::Move(reply, after_reply));
            (self.stacks.cases).extend(answered.iter().map(|cell| (cell, link)));
            *unanswered -= answered;
        }
    }

    fn log_cover(&self, live: &LiveLines, cover: &Cover) -> Status {
        Status::proved(cover.write(live, &mut self.context.counter.shared.log()))
    }

    /// Enters a position in the table. A proof number from a search that the limits cut short may
    /// be far too low, and is not stored.
    fn store(&self, key: Key, status: Status, start: u64) {
        let counter = &self.context.counter;
        if status.is_proved() || !counter.is_done() {
            // The table's numbers are the attacker's, so this search's number is the disproof
            // number. The attacker's proof number is 0 after a failure, and else 1. The complete
            // search has other keys, so it never reads such a failure as a win.
            let numbers = ProofNumbers::new(f32::from(!status.has_failed()), status.proof_number);
            let mut entry = ProofEntry::new(numbers, status.link, PASS);
            entry.work = counter.work_since(start);
            counter.shared.table.put(key, entry);
        }
    }
}

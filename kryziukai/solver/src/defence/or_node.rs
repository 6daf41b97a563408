//! An OR node: one move of the attacker, and the defender's replies that are worth trying.
//!
//! Of perhaps sixty legal replies only a few are any good. Evaluating one costs a repair of the
//! pairing and a run of the *size model*, which estimates the size of its proof. So the cheaper
//! *reply model* ranks all cells first, and only the best are evaluated. Their number grows with
//! the size of the proof, where a better reply saves more: 4 if the best so far needs about two
//! nodes, and 10 if it needs a thousand. Both models are in `model`.

use super::constants::{LEAST_REPLIES, MOST_REPLIES, REPLIES_PER_DOUBLING};
use super::context::Context;
use super::cover::Cover;
use super::live_lines::LiveLines;
use super::node::Node;
use crate::context::NodeCounter;
use crate::key::Key;
use crate::step::{Link, PASS, Step};
use kryziukai_rules::{Cell, CellSet};

/// How far the defender's proof of a position has come.
#[derive(Clone, Copy)]
pub struct Status {
    /// The nodes that the proof should still take: 0 once it is done, infinity if it has failed.
    pub proof_number: f32,
    /// The proof, once it is done.
    pub link: Link,
}

impl Status {
    pub const FAILED: Status = Status::open(f32::INFINITY);

    pub const fn open(proof_number: f32) -> Status {
        Status {
            proof_number,
            link: Link::NONE,
        }
    }

    pub const fn proved(link: Link) -> Status {
        Status {
            proof_number: 0.0,
            link,
        }
    }

    pub fn is_proved(self) -> bool {
        self.proof_number == 0.0
    }

    pub fn is_open(self) -> bool {
        !self.is_proved() && !self.has_failed()
    }

    pub fn has_failed(self) -> bool {
        self.proof_number == f32::INFINITY
    }

    /// What the table knows of a position. Its numbers are those of the attacker, whose disproof
    /// is the defender's proof.
    #[inline]
    pub fn look_up(key: Key, counter: &NodeCounter) -> Option<Status> {
        let entry = counter.shared.table.get(key)?;
        Some(Status {
            proof_number: entry.numbers.disproof,
            link: entry.link,
        })
    }
}

/// A move of the defender, and the status of the position after it.
#[derive(Clone, Copy)]
pub struct Reply {
    pub cell: Cell,
    pub status: Status,
}

impl Reply {
    /// The status of the position before the reply, which has the same proof number. If the reply
    /// is proved, this logs it as a step and returns the link to that step.
    pub fn status_before(self, counter: &NodeCounter) -> Status {
        if !self.status.is_proved() {
            return self.status;
        }
        let step = Step::Move(self.cell, self.status.link);
        Status::proved(counter.shared.log().push(&step))
    }
}

#[derive(Clone, Copy)]
pub struct OrNode {
    /// The attacker's move.
    pub cell: Cell,
    /// The key of the position after it.
    pub key: Key,
    /// The replies, by rising proof number. Unused entries count as failed replies.
    pub replies: [Reply; MOST_REPLIES],
}

impl OrNode {
    /// Evaluates replies in `node`, the position after the attacker's move `cell`. This counts as
    /// one node of the search.
    ///
    /// It stops at a reply that leaves a cover, and returns that cover with the lines. The reply is
    /// then marked as proved, with the link [`Link::UNLOGGED`]: the caller writes the cover to the log.
    pub fn new<'a, const SIDES: usize, N: Node<'a, SIDES>>(
        cell: Cell,
        node: &N,
        context: &mut Context<SIDES>,
    ) -> (OrNode, Option<(LiveLines<'a>, Cover)>) {
        let Context { counter, model, .. } = context;
        counter.count_node();
        let unused = Reply {
            cell: PASS,
            status: Status::FAILED,
        };
        let mut or_node = OrNode {
            cell,
            key: node.key().with_defender_to_move(),
            replies: [unused; MOST_REPLIES],
        };
        let urgent = node.urgent_replies();
        let mut candidates = urgent.unwrap_or(node.free());
        // A rank has the score in its high bits and the cell's index in its low 8, so the maximum
        // gives the best cell.
        let mut ranks = [i32::MIN; Cell::SLOTS];
        let codes = node.codes();
        let is_far = node.attack().is_far_from_pairing();
        for reply in candidates.iter() {
            let score = model.reply_score(&codes, is_far, reply);
            ranks[reply.index()] = i32::from(score) << 8 | reply.index() as i32;
        }
        let mut evaluated = 0;
        let mut wanted = MOST_REPLIES as f32;
        while !candidates.is_empty() && (evaluated as f32) < wanted {
            let cell = Cell::from_index(ranks.iter().fold(i32::MIN, |a, &b| a.max(b)) as usize);
            ranks[cell.index()] = i32::MIN;
            if !candidates.contains(cell) {
                continue;
            }
            candidates -= CellSet::of(cell);
            let mut after = node.clone();
            let changed = after.reply(cell);
            // The attacker still has a VCF after this reply. A good reply has to prevent that VCF
            // too, so only the candidates in its relevance zone remain.
            if let Some(zone) = urgent.and_then(|_| after.threat()) {
                candidates &= zone;
                continue;
            }
            let status = if let Some(known) = Status::look_up(after.key(), counter) {
                known
            } else {
                counter.evaluations += 1;
                if let Some(cover) = after.attack_mut().repair(changed, N::QUICK_REPAIR) {
                    let status = Status::proved(Link::UNLOGGED);
                    or_node.replies[0] = Reply { cell, status };
                    return (or_node, Some((after.attack().live.clone(), cover)));
                }
                Status::open(model.proof_size(&after.features()))
            };
            or_node.replies[MOST_REPLIES - 1] = Reply { cell, status };
            or_node.sort();
            // The exponent of a float is its binary logarithm, rounded down.
            let best_log2 = (or_node.proof_number().to_bits() >> 23) as f32 - 127.0;
            wanted = (LEAST_REPLIES + REPLIES_PER_DOUBLING * best_log2).min(MOST_REPLIES as f32);
            // By the full rules an OR node is built again when a reply fails, to replace that
            // reply. So there a reply that the table knows to have failed is not counted.
            evaluated += usize::from(!N::FULL_RULES || !status.has_failed());
        }
        (or_node, None)
    }

    /// The proof number of the best reply.
    #[inline]
    pub fn proof_number(&self) -> f32 {
        self.replies[0].status.proof_number
    }

    /// Restores the order after the first reply or the last has changed.
    pub fn sort(&mut self) {
        let last = MOST_REPLIES - 1;
        for place in (0..last).rev().chain(0..last) {
            let [this, next] = [place, place + 1].map(|at| self.replies[at].status.proof_number);
            if this > next {
                self.replies.swap(place, place + 1);
            }
        }
        debug_assert!(
            self.replies
                .is_sorted_by_key(|reply| reply.status.proof_number)
        );
    }
}

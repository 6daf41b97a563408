//! One move of the attacker, and the replies that are worth a look.

use super::ground::Ground;
use super::node::Node;
use super::tools::Tools;
use crate::key::Key;
use crate::shared::Meter;
use crate::step::{Link, PASS};
use kryziukai_rules::{Cell, CellSet};

const MOST_REPLIES: usize = 10;
/// The replies looked at when the best so far is nearly free, and how many more for each doubling.
const BREADTH: [f32; 2] = [2.5, 0.4];

/// How the defender stands in a position.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// The nodes that its proof is expected to take yet: 0 once it is done, infinity if there is none.
    pub cost: f32,
    /// The proof, once it is done.
    pub link: Link,
}

impl Prospect {
    pub const LOST: Prospect = Prospect::open(f32::INFINITY);

    pub const fn open(cost: f32) -> Prospect {
        let link = Link::OMITTED;
        Prospect { cost, link }
    }

    pub const fn proved(link: Link) -> Prospect {
        Prospect { cost: 0.0, link }
    }

    /// What the table knows of a position.
    #[inline]
    pub fn known(key: Key, meter: &Meter) -> Option<Prospect> {
        let entry = meter.shared.table.get(key)?;
        let (cost, link) = (entry.costs.failure, entry.link);
        Some(Prospect { cost, link })
    }
}

#[derive(Clone, Copy)]
pub struct OpenCase {
    pub cell: Cell,
    /// The key of the position after it.
    pub key: Key,
    /// The cheapest first. Those that are not filled in are lost.
    pub replies: [(Cell, Prospect); MOST_REPLIES],
}

impl OpenCase {
    /// Looks at replies in `ground`, the position after the move `cell`, until one is proved or
    /// enough have been seen. If one has a pairing, that is returned too, and is not yet in the log.
    pub fn weigh<'a, const SIDES: usize, G: Ground<'a, SIDES>>(
        cell: Cell,
        ground: &G,
        tools: &mut Tools<SIDES>,
    ) -> (OpenCase, Option<Node<'a>>) {
        let Tools { meter, guide, .. } = tools;
        meter.count_node();
        let mut case = OpenCase {
            cell,
            key: ground.key().with_line(CellSet::EMPTY, 1),
            replies: [(PASS, Prospect::LOST); MOST_REPLIES],
        };
        let threat = ground.urgent_replies();
        let mut candidates = threat.unwrap_or(ground.free());
        let mut ranks = [i32::MIN; Cell::SLOTS];
        let (codes, is_far) = (ground.codes(), ground.node().is_far());
        for reply in candidates.iter() {
            let promise = guide.promise(&codes, is_far, reply);
            ranks[reply.index()] = i32::from(promise) << 8 | reply.index() as i32;
        }
        let (mut seen, mut easiest) = (0, f32::INFINITY);
        while !candidates.is_empty()
            && seen < MOST_REPLIES
            && (seen as f32) < BREADTH[0] + BREADTH[1] * easiest
        {
            let reply = Cell::from_index(*ranks.iter().max().unwrap_or(&0) as usize);
            ranks[reply.index()] = i32::MIN;
            if !candidates.contains(reply) {
                continue;
            }
            candidates -= CellSet::of(reply);
            let mut after = ground.clone();
            let changed = after.reply(reply);
            if let Some(zone) = threat.and_then(|_| after.threat()) {
                candidates &= zone;
                continue;
            }
            let prospect = if let Some(known) = Prospect::known(after.key(), meter) {
                known
            } else {
                meter.evaluations += 1;
                if after.node_mut().repair(changed, G::BRIEF) {
                    case.replies[0] = (reply, Prospect::proved(Link::OMITTED));
                    return (case, Some(after.node().clone()));
                }
                Prospect::open(guide.cost(&after.sight()))
            };
            case.replies[MOST_REPLIES - 1] = (reply, prospect);
            case.sort();
            // The exponent of a float is its binary logarithm, rounded down.
            easiest = (case.cost().to_bits() >> 23) as f32 - 127.0;
            // A duel looks again when a reply is lost, and then needs a new one in its place.
            seen += usize::from(SIDES == 1 || prospect.cost.is_finite());
        }
        (case, None)
    }

    /// The cost with the best reply.
    #[inline]
    pub fn cost(&self) -> f32 {
        self.replies[0].1.cost
    }

    /// Restores the order after the first reply or the last has changed.
    pub fn sort(&mut self) {
        let last = MOST_REPLIES - 1;
        for place in (0..last).rev().chain(0..last) {
            if self.replies[place].1.cost > self.replies[place + 1].1.cost {
                self.replies.swap(place, place + 1);
            }
        }
    }
}

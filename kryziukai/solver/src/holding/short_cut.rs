//! Two ways to settle a duel without expanding it: by blocking alone, and by the complete search.

use super::case::Prospect;
use super::ground::Ground;
use super::guide::BLOCKING;
use super::node::Node;
use super::search::{Holder, LEAST_GROWTH};
use super::tools::Tools;
use crate::forcing;
use crate::position::Role;
use crate::step::Step;
use std::ops::Range;

/// In a duel, blocking alone is tried while it costs less than this many times the guess for the
/// duel, or than this many nodes.
const BLOCKING_BIAS: f32 = 2.0;
const TRIFLE: f32 = 4.0;
/// Before a duel is expanded, the complete search looks for a quick end. It gets a node for so many
/// that the duel should take, if that makes a number in this range.
const NODES_A_GLANCE: f32 = 200.0;
const GLANCE: Range<u64> = 30..300;

impl<const SIDES: usize> Holder<'_, '_, '_, SIDES> {
    /// Works on a duel by the other searches, where they promise to be quicker.
    pub fn short_cut<'a>(&mut self, duel: &impl Ground<'a, SIDES>, limit: f32) -> Option<Prospect> {
        let guessed = self.tools.guide.cost(&duel.sight());
        let seen = Prospect::known(duel.key(), self.tools.meter).map(|known| known.cost);
        let worth = (guessed * BLOCKING_BIAS).max(seen.unwrap_or(0.0));
        (self.only_block(duel.node(), worth.max(TRIFLE), limit))
            .or_else(|| self.glance(duel, seen.unwrap_or(guessed)))
    }

    /// Works without the defender's own lines, for as long as that costs less than `worth`.
    fn only_block(&mut self, node: &Node, worth: f32, limit: f32) -> Option<Prospect> {
        let meter = &mut *self.tools.meter;
        let cost = match Prospect::known(node.key(), meter) {
            Some(known) => known.cost,
            None if node.threat().is_some() => return None,
            None => BLOCKING.cost(&node.sight()),
        };
        if cost >= worth {
            return None;
        }
        let mut blocker = Holder {
            tools: &mut Tools::new(meter, &BLOCKING),
            stacks: self.stacks,
        };
        let prospect = blocker.attack(node.clone(), limit.min(worth).max(cost * LEAST_GROWTH));
        if prospect.cost == 0.0 {
            let link = meter.shared.log().push(&Step::Block(prospect.link));
            return Some(Prospect::proved(link));
        }
        (prospect.cost < worth || meter.is_done() && prospect.cost.is_finite()).then_some(prospect)
    }

    /// The guide is blind to long series of threats, which the complete search sees in a few nodes.
    fn glance<'a>(&mut self, duel: &impl Ground<'a, SIDES>, cost: f32) -> Option<Prospect> {
        let nodes = GLANCE.end.min((cost / NODES_A_GLANCE) as u64);
        let position = (nodes >= GLANCE.start).then(|| duel.plain())??;
        let finding = forcing::prove(&position, nodes, self.tools.meter).ok()?;
        Some(match finding.victor {
            Role::Attacker => Prospect::LOST,
            Role::Defender => Prospect::proved(finding.link),
        })
    }
}

//! Two cheaper ways to settle a `FullRules` node, which are tried before it is expanded.
//!
//! **Blocking alone.** Once the defender is ahead, it can hold without its own lines. A node is
//! then cheaper, pairs can be set aside, and there are more transpositions. So the Maker–Breaker
//! search takes over for as long as its proof number is under a bound. The bound is the largest of:
//! twice the full-rules model's estimate, the full-rules proof number in the table, and 4. If
//! blocking fails or reaches the bound, the node goes on by the full rules.
//!
//! **The complete search.** The model does not see a long series of threats, by either side, which
//! the complete search finds in a few nodes. So a node whose proof should take 20,000 nodes first
//! runs the complete search for 100. That costs half a per cent on each visit, and saves the
//! expansion if it finds the answer. A node that should take fewer than 6,000 gets no such search.

use super::attack::Attack;
use super::context::Context;
use super::maker_breaker::MakerBreaker;
use super::model::MAKER_BREAKER;
use super::node::Node;
use super::or_node::Status;
use super::search::{DefenceSearch, LEAST_GROWTH};
use crate::dfpn;
use crate::position::Role;
use crate::step::Step;
use std::ops::Range;

/// Blocking is tried while its proof number is under this many times the full-rules estimate.
const BLOCKING_BIAS: f32 = 2.0;
/// Blocking is always tried for a proof of fewer nodes than this.
const SMALL_PROOF: f32 = 4.0;
/// The complete search's budget is the estimated proof size divided by this.
const PROBE_DIVISOR: f32 = 200.0;
/// A budget below this range is too small to try, and a larger one is capped at its end.
const PROBE_BUDGET: Range<u64> = 30..300;

impl<const SIDES: usize> DefenceSearch<'_, '_, '_, SIDES> {
    /// The node's new status, or `None` if it has to be expanded by the full rules.
    pub fn probe<'a>(&mut self, node: &impl Node<'a, SIDES>, threshold: f32) -> Option<Status> {
        let guessed = self.context.model.proof_size(&node.features());
        let known = Status::look_up(node.key(), self.context.counter);
        let known = known.map(|status| status.proof_number);
        let bound = (guessed * BLOCKING_BIAS).max(known.unwrap_or(0.0));
        (self.try_blocking(node.attack(), bound.max(SMALL_PROOF), threshold))
            .or_else(|| self.try_complete_search(node, known.unwrap_or(guessed)))
    }

    /// Searches without the defender's lines. Returns `None` if blocking fails or its proof number
    /// reaches `bound`. If it stops at `threshold` first, that proof number becomes the node's.
    fn try_blocking(&mut self, attack: &Attack, bound: f32, threshold: f32) -> Option<Status> {
        let counter = &mut *self.context.counter;
        let proof_number = match Status::look_up(attack.live.key, counter) {
            Some(known) => known.proof_number,
            None if attack.live.threat().is_some() => return None,
            None => MAKER_BREAKER.proof_size(&attack.features()),
        };
        if proof_number >= bound {
            return None;
        }
        let mut blocking = DefenceSearch {
            context: &mut Context::new(counter, &MAKER_BREAKER),
            stacks: self.stacks,
        };
        let threshold = threshold.min(bound).max(proof_number * LEAST_GROWTH);
        let status = blocking.and_node(&mut MakerBreaker(attack.clone()), threshold);
        if status.is_proved() {
            let link = counter.shared.log().push(&Step::Block(status.link));
            return Some(Status::proved(link));
        }
        let was_cut_short = counter.is_done() && !status.has_failed();
        (status.proof_number < bound || was_cut_short).then_some(status)
    }

    /// Runs the complete search on a node whose proof should take `size` nodes. Returns `None` if
    /// that search is skipped or finds no answer within its budget.
    fn try_complete_search<'a>(
        &mut self,
        node: &impl Node<'a, SIDES>,
        size: f32,
    ) -> Option<Status> {
        let budget = PROBE_BUDGET.end.min((size / PROBE_DIVISOR) as u64);
        let position = (budget >= PROBE_BUDGET.start).then(|| node.to_position())??;
        let decision = dfpn::prove(&position, budget, self.context.counter).ok()?;
        Some(match decision.winner {
            Role::Attacker => Status::FAILED,
            Role::Defender => Status::proved(decision.link),
        })
    }
}

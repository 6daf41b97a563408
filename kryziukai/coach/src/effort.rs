//! The node budget of one step.
//!
//! The coach works in rounds, and the budget doubles with each round (iterative deepening). An easy
//! position is then settled at once, and a hard one does not hold up the others. The tables keep
//! what a round has found, so little of its work is repeated in the next.

use kryziukai_engine::limits::Limits;

/// The budget of round 0.
const FIRST_NODES: u64 = 1 << 9;
/// The largest budget of a step. It takes about a tenth of a second, so a page stays responsive.
const MAX_NODES: u64 = 1 << 18;

/// What one question may cost.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// In nodes of the heuristic search.
    nodes: u64,
    /// The caller's limits, which may end the work sooner.
    limits: &'a Limits,
}

impl<'a> Effort<'a> {
    /// All that the limits allow, however long that takes.
    pub fn whole(limits: &'a Limits) -> Effort<'a> {
        let nodes = limits.nodes.unwrap_or(u64::MAX);
        Effort { nodes, limits }
    }

    /// The effort of one step, as close to `nodes` as a step can be.
    pub fn of_step(nodes: u64, limits: &'a Limits) -> Effort<'a> {
        Effort::whole(limits).at_most(nodes.clamp(FIRST_NODES, MAX_NODES))
    }

    /// The effort of one step in a round, counted from 0.
    pub fn of_round(round: u32, limits: &'a Limits) -> Effort<'a> {
        Effort::of_step(FIRST_NODES << round.min(MAX_NODES.ilog2()), limits)
    }

    pub fn at_most(self, nodes: u64) -> Effort<'a> {
        let nodes = self.nodes.min(nodes);
        Effort { nodes, ..self }
    }

    /// A fraction of this effort, but no less than that of round 0.
    pub fn divided_by(self, divisor: u64) -> Effort<'a> {
        self.at_most((self.nodes / divisor).max(FIRST_NODES))
    }

    /// What is left of this effort after `spent` nodes.
    pub fn minus(self, spent: u64) -> Effort<'a> {
        self.at_most(self.nodes.saturating_sub(spent))
    }

    /// Whether the caller's time is up, or the caller has asked to stop.
    pub fn is_cancelled(self) -> bool {
        self.limits.reached(0)
    }

    /// The limits for a search whose node counter stands at `counter`, and each of whose nodes
    /// takes as long as `node_cost` nodes of the heuristic search.
    pub fn limits(self, node_cost: u64, counter: u64) -> Limits {
        Limits {
            nodes: Some(counter + self.nodes.div_ceil(node_cost)),
            ..self.limits.clone()
        }
    }
}

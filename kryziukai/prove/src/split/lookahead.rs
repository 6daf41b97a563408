//! Chooses the plan for a cut by looking many moves ahead.
//!
//! A *cut* replaces a job by the cases of one plan. It is final: the new jobs may take days, and none
//! of them can go back to another reply. But the planner looks only one move ahead, and its guess for a
//! large case can be wrong a hundredfold. So the guesses are *refined*: a large case is planned too, and
//! the size of its best plan replaces its guess. The solver does not run.
//!
//! This is AO*, the best-first search of an AND/OR tree (Nilsson, *Principles of Artificial
//! Intelligence*, 1980). Each step goes down by the smallest plans and their largest unrefined cases, plans
//! the case that it reaches, and updates the sizes above. A reply that turns out costly is thus abandoned
//! at once, at whatever depth. A plan is *unrefined* while it rests on a large case that is not planned.
//! Such a case counts as [`UNREFINED_FACTOR`] times its guess.
//!
//! In the first moves of a game, refining often divides a size by three, so AO* alone would never come
//! back to the second reply. The cut's own replies are therefore all refined, as long as they are
//! close to the first one's guess. The search ends when those and the best plan are refined, or when it
//! has planned one case for each [`NODES_PER_EXPANSION`] of the size.
//!
//! On 10×10, the claim `o holds: 5,4 6,5 6,6 5,6 7,4` gets the planner's third reply. The sizes are
//! in millions of nodes:
//!
//! | Reply | The planner's guess | When the search ends |
//! |---|--:|--:|
//! | 4,5 | 4.7 | 17.5, and still unrefined |
//! | 7,5 | 5.9 | 16.2, and still unrefined |
//! | 6,4 | 14.6 | 11.2 |

use super::constants::{
    LEAST_REFINED_SIZE, LOOKAHEAD_ESTIMATED_SIZE, NODES_PER_EXPANSION, RIVAL_RANGE,
    UNREFINED_FACTOR,
};
use crate::plan::{Plan, Planner};

/// The plan that is smallest when refined, with the refined sizes of its cases. `plans` come from
/// [`Planner::by_model`]. If each has a case without any plan, the answer is `None`.
pub fn smallest(planner: &Planner, plans: Vec<Plan>) -> Option<Plan> {
    let mut root = OrNode::of(plans);
    let rival_size = root.size() * RIVAL_RANGE;
    let mut expansions = 0.0;
    loop {
        let most_size = rival_size.max(root.size());
        let is_wanted = |plan: &&mut AndNode| plan.is_unrefined && plan.size <= most_size;
        let Some(plan) = root.plans.iter_mut().find(is_wanted) else {
            break;
        };
        // In a lost position the search could go on for hours, with sizes that hardly grow.
        if expansions * NODES_PER_EXPANSION > most_size {
            break;
        }
        plan.expand(planner);
        root.sort();
        expansions += 1.0;
    }
    let best = root.plans.into_iter().next();
    best.filter(|best| best.size.is_finite())
        .map(AndNode::into_plan)
}

/// The plans for one claim, the smallest first.
struct OrNode {
    plans: Vec<AndNode>,
}

/// A plan, and what is known of each of its cases.
struct AndNode {
    plan: Plan,
    children: Vec<CaseNode>,
    size: f32,
    /// Whether it rests on a large case that has not been planned.
    is_unrefined: bool,
}

enum CaseNode {
    /// The planner's guess for a case that has not been planned.
    Guessed(f32),
    Planned(OrNode),
}

impl OrNode {
    fn of(plans: Vec<Plan>) -> OrNode {
        let plans = plans.into_iter().map(AndNode::of).collect();
        let mut node = OrNode { plans };
        node.sort();
        node
    }

    fn size(&self) -> f32 {
        self.plans.first().map_or(f32::INFINITY, |best| best.size)
    }

    fn is_unrefined(&self) -> bool {
        self.plans.first().is_some_and(|best| best.is_unrefined)
    }

    /// Plans one more case below an unrefined node.
    fn expand(&mut self, planner: &Planner) {
        self.plans[0].expand(planner);
        self.sort();
    }

    fn sort(&mut self) {
        self.plans.sort_by(|a, b| a.size.total_cmp(&b.size));
    }
}

impl AndNode {
    fn of(plan: Plan) -> AndNode {
        let guesses = plan.cases.iter().map(|case| case.size);
        let child = |guess: Option<f32>| CaseNode::Guessed(guess.expect("the models give sizes"));
        let mut node = AndNode {
            children: guesses.map(child).collect(),
            plan,
            size: 0.0,
            is_unrefined: false,
        };
        node.update();
        node
    }

    fn expand(&mut self, planner: &Planner) {
        let cases = self.plan.cases.iter().zip(&mut self.children);
        let unrefined = cases.filter(|(_, child)| child.is_unrefined());
        let largest = unrefined.max_by(|(_, a), (_, b)| a.size().total_cmp(&b.size()));
        let (&case, child) = largest.expect("an unrefined plan has an unrefined case");
        match child {
            CaseNode::Planned(node) => node.expand(planner),
            CaseNode::Guessed(guess) => {
                let estimated_size = guess.min(LOOKAHEAD_ESTIMATED_SIZE);
                let plans = planner.by_model(&self.plan.after(case), estimated_size);
                *child = CaseNode::Planned(OrNode::of(plans));
            }
        }
        self.update();
    }

    fn update(&mut self) {
        self.size = self.children.iter().map(|child| 1.0 + child.size()).sum();
        self.is_unrefined =
            self.size.is_finite() && self.children.iter().any(CaseNode::is_unrefined);
    }

    fn into_plan(mut self) -> Plan {
        for (case, child) in self.plan.cases.iter_mut().zip(&self.children) {
            if let CaseNode::Planned(node) = child {
                case.size = Some(node.size());
            }
        }
        self.plan.sort_cases();
        self.plan
    }
}

impl CaseNode {
    fn size(&self) -> f32 {
        match self {
            CaseNode::Guessed(guess) if self.is_unrefined() => guess * UNREFINED_FACTOR,
            CaseNode::Guessed(guess) => *guess,
            CaseNode::Planned(node) => node.size(),
        }
    }

    fn is_unrefined(&self) -> bool {
        match self {
            CaseNode::Guessed(guess) => *guess >= LEAST_REFINED_SIZE,
            CaseNode::Planned(node) => node.is_unrefined(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::Claim;
    use kryziukai_checker::Route;
    use kryziukai_rules::{Board, CellSet, Game};

    fn plans_for(planner: &Planner, board: &Board, moves: &str) -> Vec<Plan> {
        let route = Route::parse(board.game(), &format!("o holds: {moves}")).unwrap();
        planner.by_model(&Claim::at(board, &route), LOOKAHEAD_ESTIMATED_SIZE)
    }

    #[test]
    fn a_reply_that_looks_smallest_gives_way_to_one_that_is_smaller_further_on() {
        let board = Board::new(Game::new(10, 10, 5).unwrap());
        let planner = Planner::new(&board, 0);
        let plans = plans_for(&planner, &board, "5,4 6,5 7,5 6,4 6,3 5,6 7,4 7,3 8,5");
        let size = |plan: &Plan| plan.size().unwrap();
        let first = smallest(&planner, plans[..1].to_vec()).unwrap();
        let best = smallest(&planner, plans.clone()).unwrap();
        assert!(size(&first) > size(&plans[0]));
        assert!(size(&best) < size(&first) / 2.0);

        // Refining changes the sizes of a plan's cases and their order, but keeps every case.
        let unrefined = plans.iter().find(|plan| plan.choice == best.choice);
        let cells = |plan: &Plan| CellSet::from_iter(plan.cases.iter().map(|case| case.cell));
        assert_eq!(cells(&best), cells(unrefined.unwrap()));
        assert!(best.cases.is_sorted_by(|a, b| a.size >= b.size));
    }
}

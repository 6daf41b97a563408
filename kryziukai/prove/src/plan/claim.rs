//! A claim: the route that names it, and the position that the solver searches.

use kryziukai_checker::{Goal, Route, RouteStep};
use kryziukai_rules::{Board, Mark};
use kryziukai_solver::{Position, Role};

/// The statement that a side, the prover, reaches its goal at the end of a route.
#[derive(Clone, Debug)]
pub struct Claim {
    /// The prover, its goal, and the steps from the board.
    pub route: Route,
    /// The position after those steps.
    pub position: Position,
}

impl Claim {
    /// The claim about the board itself.
    pub fn new(board: &Board, prover: Mark, goal: Goal) -> Claim {
        let is_attacking = (board.to_move() == prover) == (goal == Goal::Win);
        let mover = if is_attacking {
            Role::Attacker
        } else {
            Role::Defender
        };
        let steps = Vec::new();
        Claim {
            route: Route {
                prover,
                goal,
                steps,
            },
            position: Position::new(board, mover),
        }
    }

    /// The claim at the end of a route.
    pub fn at(board: &Board, route: &Route) -> Claim {
        let start = Claim::new(board, route.prover, route.goal);
        route
            .steps
            .iter()
            .cloned()
            .fold(start, |claim, step| claim.after(step))
    }

    /// The claim one step further on.
    pub fn after(&self, step: RouteStep) -> Claim {
        let position = match &step {
            RouteStep::Move(cell) => self.position.after(*cell),
            RouteStep::Block => self.position.clone().blocked(),
            RouteStep::Pairs(pairs) => {
                let mut rest = self.position.clone();
                rest.pair_off(pairs);
                rest
            }
        };
        let mut route = self.route.clone();
        route.steps.push(step);
        Claim { route, position }
    }

    /// The real board after the route's moves, unless the game is over there, or the prover only
    /// blocks. Pairs that were set aside leave no mark on it.
    pub fn board(&self, start: &Board) -> Option<Board> {
        let mut board = start.clone();
        for step in &self.route.steps {
            match step {
                RouteStep::Move(cell) => board.play(*cell).ok()?,
                RouteStep::Pairs(_) => {}
                RouteStep::Block => return None,
            }
        }
        board.outcome().is_none().then_some(board)
    }

    /// The claim as the checker derives it from the route.
    pub fn for_checker(&self, start: &Board) -> kryziukai_checker::Claim {
        self.route.claim(start)
    }

    /// The steps that lead here from an `earlier` claim on the same route.
    pub fn steps_since(&self, earlier: &Claim) -> &[RouteStep] {
        let steps = self.route.steps.strip_prefix(&earlier.route.steps[..]);
        steps.expect("the earlier claim is on the route")
    }

    /// The prover's role.
    pub fn prover(&self) -> Role {
        match self.route.goal {
            Goal::Win => Role::Attacker,
            Goal::AvoidLoss => Role::Defender,
        }
    }

    /// Whether the prover is to move.
    pub fn is_provers_turn(&self) -> bool {
        self.position.mover() == self.prover()
    }
}

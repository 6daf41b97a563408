//! A claim, in the checker's form and in the solver's.

use kryziukai_checker::{Goal, Leg, Route};
use kryziukai_rules::{Board, Mark};
use kryziukai_solver::{Position, Role};

/// Whether a side, the prover, reaches its goal at the end of a route.
#[derive(Clone, Debug)]
pub struct Question {
    /// The prover, its goal, and the steps from the board.
    pub route: Route,
    /// The position after those steps.
    pub position: Position,
}

impl Question {
    /// The question about the board itself.
    pub fn new(board: &Board, prover: Mark, goal: Goal) -> Question {
        let is_attacking = (board.to_move() == prover) == (goal == Goal::Win);
        let mover = if is_attacking {
            Role::Attacker
        } else {
            Role::Defender
        };
        let legs = Vec::new();
        Question {
            route: Route { prover, goal, legs },
            position: Position::new(board, mover),
        }
    }

    /// The question at the end of a route.
    pub fn at(board: &Board, route: &Route) -> Question {
        let start = Question::new(board, route.prover, route.goal);
        route
            .legs
            .iter()
            .cloned()
            .fold(start, |q, leg| q.after(leg))
    }

    /// The question one step further on.
    pub fn after(&self, leg: Leg) -> Question {
        let position = match &leg {
            Leg::Move(cell) => self.position.after(*cell),
            Leg::Block => self.position.clone().blocked(),
            Leg::Pairs(pairs) => {
                let mut rest = self.position.clone();
                rest.pair_off(pairs);
                rest
            }
        };
        let mut route = self.route.clone();
        route.legs.push(leg);
        Question { route, position }
    }

    /// The real board after the route's moves, unless the game is over there, or the prover only
    /// blocks. Pairs that were set aside leave no mark on it.
    pub fn board(&self, start: &Board) -> Option<Board> {
        let mut board = start.clone();
        for leg in &self.route.legs {
            match leg {
                Leg::Move(cell) => board.play(*cell).ok()?,
                Leg::Pairs(_) => {}
                Leg::Block => return None,
            }
        }
        board.outcome().is_none().then_some(board)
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

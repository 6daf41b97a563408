//! What the solver is asked at the end of a route.

use kryziukai_checker::Goal;
use kryziukai_checker::{Leg, Route};
use kryziukai_engine::rules::{Board, Cell, Mark};
use kryziukai_solver::{Position, Role, outline};

/// The route to a claim about the position itself.
pub fn route(prover: Mark, goal: Goal) -> Route {
    let legs = Vec::new();
    Route { prover, goal, legs }
}

/// A longer route.
pub fn extended(route: &Route, leg: Leg) -> Route {
    let mut route = route.clone();
    route.legs.push(leg);
    route
}

/// The prover's role.
pub fn role(route: &Route) -> Role {
    match route.goal {
        Goal::Win => Role::Attacker,
        Goal::AvoidLoss => Role::Defender,
    }
}

/// The solver's form of the route's claim.
pub fn position(board: &Board, route: &Route) -> Position {
    let is_mover = board.to_move() == route.prover;
    let mut position = Position::new(board, if is_mover { role(route) } else { !role(route) });
    for leg in &route.legs {
        match leg {
            Leg::Move(cell) => position = position.after(*cell),
            Leg::Pairs(pairs) => position.pair_off(pairs),
            Leg::Block => position = position.blocked(),
        }
    }
    position
}

/// The moves of a prover that only blocks, by the guessed cost of the proof after each.
pub fn blocking_moves(board: &Board, route: &Route) -> Vec<Cell> {
    let position = position(board, route);
    let cost = |cell| {
        let cases = outline(board.game(), &position.after(cell))?.cases;
        let cheapest = cases.iter().filter_map(|case| case.replies.first());
        Some((cell, cheapest.map(|(_, nodes)| nodes).sum::<f32>()))
    };
    let mut moves: Vec<_> = route.claim(board).cells().iter().filter_map(cost).collect();
    moves.sort_by(|a, b| a.1.total_cmp(&b.1));
    moves.into_iter().map(|(cell, _)| cell).collect()
}

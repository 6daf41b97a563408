//! How much work a proof is expected to take. This steers the solver, and never decides an answer.
//!
//! Proofs grow exponentially with the danger in a position, which is a weighted count of the
//! attacker's lines less the defender's. So a first guess at a cost is a power of two, whose
//! exponent is linear in the danger after a move and in how far the move trails the best one.

use super::position::{Position, Role};
use kryziukai_rules::{Cell, CellSet};

/// Proof numbers: the estimated work to prove that the mover succeeds, and that it fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Costs {
    pub success: f32,
    pub failure: f32,
}

impl Costs {
    pub const SUCCEEDS: Costs = Costs::new(0.0, f32::INFINITY);
    pub const FAILS: Costs = Costs::new(f32::INFINITY, 0.0);
    pub const UNLIMITED: Costs = Costs::new(f32::INFINITY, f32::INFINITY);

    /// No open position costs more, so that infinity always means a proof.
    pub const MOST: f32 = 1e30;

    pub const fn new(success: f32, failure: f32) -> Costs {
        Costs { success, failure }
    }

    pub fn is_settled(self) -> bool {
        self.success == 0.0 || self.failure == 0.0
    }

    /// Who gets its way in a settled position.
    pub fn victor(self, mover: Role) -> Role {
        if self == Costs::SUCCEEDS {
            mover
        } else {
            !mover
        }
    }

    pub fn reach(self, limit: Costs) -> bool {
        self.success >= limit.success || self.failure >= limit.failure
    }
}

/// The numbers for one kind of search. They were tuned for the fewest nodes in small proofs.
pub struct CostModel {
    /// The danger of a line that lacks 1, 2, … cells. Each further cell halves it.
    lines: [f32; 6],
    /// What a line of the defender counts, against one of the attacker.
    counterplay: f32,
    /// What each live cell takes off the danger, as room for pairs.
    room: f32,
    /// How the exponents of the cost to hold, and to win, move with the danger.
    slopes: [f32; 2],
    /// For a move of the attacker, and of the defender: those exponents at no danger.
    offsets: [[f32; 2]; 2],
    /// The same: what each unit by which the move trails the best one adds to them.
    trailing: [[f32; 2]; 2],
    /// The same: the factor on the cost of succeeding with a move that forces its reply.
    checks: [f32; 2],
    /// The same: how many times the runner-up's cost a move may reach before the search leaves it.
    pub threshold_factor: [f32; 2],
}

const BLOCKING: CostModel = CostModel {
    lines: [20.0, 8.0, 4.0, 1.6, 1.0, 0.65],
    counterplay: 0.0,
    room: 0.28,
    slopes: [0.2, -0.09],
    offsets: [[-7.0, 3.5], [-1.6, -3.2]],
    trailing: [[0.1, 0.14], [0.37, 0.1]],
    checks: [1.0, 1.0],
    threshold_factor: [2.0, 1.12],
};

const FULL_RULES: CostModel = CostModel {
    lines: [22.0, 10.0, 2.8, 2.0, 1.0, 0.5],
    counterplay: 0.3,
    room: 0.5,
    slopes: [0.12, -0.105],
    offsets: [[0.3, 4.5], [-1.2, -2.6]],
    trailing: [[0.0, 0.09], [0.55, -0.09]],
    checks: [0.2, 0.35],
    threshold_factor: [1.35, 1.25],
};

impl CostModel {
    pub fn of(position: &Position) -> &'static CostModel {
        if position.blocking {
            &BLOCKING
        } else {
            &FULL_RULES
        }
    }

    fn line(&self, lacking: usize) -> f32 {
        let last = self.lines.len();
        self.lines[lacking.clamp(1, last) - 1] / f32::from(1u16 << lacking.saturating_sub(last))
    }

    /// The first guess at the costs of the position after each of `moves`, of which `checks`
    /// force the reply.
    pub fn guesses<'a>(
        &'a self,
        position: &Position,
        moves: CellSet,
        checks: CellSet,
    ) -> impl Fn(Cell) -> Costs + 'a {
        let role = position.role;
        let (own, other, sign) = match role {
            Role::Attacker => (1.0, self.counterplay, 1.0),
            Role::Defender => (self.counterplay, 1.0, -1.0),
        };
        // The mover's lead, and what each move adds to it.
        let (mut lead, mut gains) = (0.0, [0.0; Cell::SLOTS]);
        let mut credit = |line: CellSet, now: f32, after: f32| {
            lead += now;
            (line & moves)
                .iter()
                .for_each(|cell| gains[cell.index()] += after - now);
        };
        for &line in &position.own {
            credit(
                line,
                own * self.line(line.len()),
                own * self.line(line.len() - 1),
            );
        }
        for &line in &position.other {
            credit(line, -other * self.line(line.len()), 0.0);
        }
        let best = moves
            .iter()
            .map(|cell| gains[cell.index()])
            .fold(0.0, f32::max);
        let room = self.room * position.cells().len() as f32;

        move |cell| {
            let gain = gains[cell.index()];
            let danger = sign * (lead + gain) - room;
            let exp2 = |x: f32| exp2(x.clamp(-20.0, 40.0));
            let power = |i: usize| exp2(self.slopes[i] * danger + self.offsets[role as usize][i]);
            let handicap = |i: usize| exp2(self.trailing[role as usize][i] * (best - gain));
            let (hold, win) = ((1.0 + power(0)) * handicap(0), power(1) * handicap(1));
            let ease = if checks.contains(cell) {
                self.checks[role as usize]
            } else {
                1.0
            };
            match role {
                Role::Attacker => Costs::new(hold, win * ease),
                Role::Defender => Costs::new(win, hold * ease),
            }
        }
    }
}

/// Roughly 2ˣ for x within ±126, by arithmetic that gives the same bits on every machine.
pub fn exp2(x: f32) -> f32 {
    f32::from_bits(((x + 127.0) * (1 << 23) as f32) as u32)
}

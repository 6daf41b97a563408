//! The first proof numbers of the plain search, by the method of `initial_numbers`. The constants
//! were tuned for the fewest nodes in small proofs.

use crate::numbers::{ProofNumbers, exp2};
use crate::position::{Position, Role};
use kryziukai_rules::{Cell, CellSet};

/// The danger of a line that lacks 0, 1, 2, 3 and 4 cells.
const WEIGHTS: [f32; 5] = [22.0, 22.0, 10.0, 2.8, 2.0];
/// What a line of the defender counts, against one of the attacker.
const COUNTERPLAY: f32 = 0.3;
/// What each cell on a live line takes off the danger, since it can serve in a pair.
const CELL_CREDIT: f32 = 0.5;
/// How the exponents for holding, and for winning, change with the danger.
const SLOPES: [f32; 2] = [0.12, -0.105];
/// For a move of the attacker, and of the defender: those two exponents at no danger.
const OFFSETS: [[f32; 2]; 2] = [[0.3, 4.5], [-1.2, -2.6]];
/// For each side: what each unit by which the move trails the best one adds to them.
const TRAILING: [[f32; 2]; 2] = [[0.0, 0.09], [0.55, -0.09]];
/// For each side: the factor on the work of succeeding with a four.
const FOUR_FACTORS: [f32; 2] = [0.2, 0.35];

/// The first numbers of the position after each of `moves`, of which `fours` force the reply.
pub fn initial_numbers(
    position: &Position,
    moves: CellSet,
    fours: CellSet,
) -> impl Fn(Cell) -> ProofNumbers + use<> {
    let role = position.role;
    let (own, other, sign) = match role {
        Role::Attacker => (1.0, COUNTERPLAY, 1.0),
        Role::Defender => (COUNTERPLAY, 1.0, -1.0),
    };
    // The mover's lead, and what each move adds to it.
    let (mut lead, mut gains) = (0.0, [0.0; Cell::SLOTS]);
    let mut credit = |line: CellSet, now: f32, after: f32| {
        lead += now;
        (line & moves).each(|cell| gains[cell.index()] += after - now);
    };
    for &line in &position.own {
        credit(
            line,
            own * WEIGHTS[line.len()],
            own * WEIGHTS[line.len().saturating_sub(1)],
        );
    }
    for &line in &position.other {
        credit(line, -other * WEIGHTS[line.len()], 0.0);
    }
    let best = moves
        .iter()
        .map(|cell| gains[cell.index()])
        .fold(0.0, f32::max);
    let cell_credit = CELL_CREDIT * position.cells().len() as f32;

    move |cell| {
        let (gain, side) = (gains[cell.index()], role as usize);
        let danger = sign * (lead + gain) - cell_credit;
        let exp2 = |x: f32| exp2(x.clamp(-20.0, 40.0));
        let power = |i: usize| exp2(SLOPES[i] * danger + OFFSETS[side][i]);
        let handicap = |i: usize| exp2(TRAILING[side][i] * (best - gain));
        let (hold, win) = ((1.0 + power(0)) * handicap(0), power(1) * handicap(1));
        let factor = if fours.contains(cell) {
            FOUR_FACTORS[side]
        } else {
            1.0
        };
        match role {
            Role::Attacker => ProofNumbers::new(hold, win * factor),
            Role::Defender => ProofNumbers::new(win, hold * factor),
        }
    }
}

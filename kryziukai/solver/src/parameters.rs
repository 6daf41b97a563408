//! The tuned constants of the complete search. They steer it, and never decide an answer.
//!
//! `make tune` finds them, for the fewest nodes on random positions, and writes the file that is
//! included here. `dfpn/initial_numbers.rs` explains the terms.

/// One set of constants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameters {
    /// The danger of a line that lacks 1, 2, 3, 4 and 5 cells. Each further cell halves it.
    pub line_weights: [f32; 5],
    /// What a line of the defender counts, against one of the attacker.
    pub counterplay: f32,
    /// What each cell on a live line takes off the danger, since it can serve in a pair.
    pub cell_credit: f32,
    /// How the exponents for holding, and for winning, change with the danger.
    pub slopes: [f32; 2],
    /// The constants for the attacker's moves, and for the defender's.
    pub sides: [SideParameters; 2],
    /// The factors on the attacker's first number for winning with each killer move.
    pub killer_factors: [f32; 2],
    /// The terms of the score by which the search for a pairing chooses a pair.
    pub pairing: PairingParameters,
}

/// The constants for one side's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideParameters {
    /// The exponents for holding, and for winning, at no danger.
    pub offsets: [f32; 2],
    /// What each unit by which a move trails the best one adds to those two.
    pub trailing: [f32; 2],
    /// What a move adds to the exponent of the mover's success if it makes a four, a three (a line
    /// that lacks two cells), two threes, and a four with a three.
    pub threats: [f32; 4],
    /// The factor 1 + ε on the second best child's number, which gives the best child's threshold.
    pub threshold_factor: f32,
}

/// The terms of a pair's score. The search uses their whole parts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PairingParameters {
    /// The first weight of a line of two cells, and of any other.
    pub weights: [f32; 2],
    /// What each repair adds to the weight of its line.
    pub repair_weight: f32,
    /// The bonus for each line that holds the pair, whether or not it has another.
    pub reach_bonus: f32,
    /// The penalty for each line through either cell.
    pub cell_penalty: f32,
}

impl Parameters {
    /// The built-in constants.
    pub const TUNED: Parameters = include!("../data/parameters.rs");
}

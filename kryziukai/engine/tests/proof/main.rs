//! The solver, its strategies and the player, against answers that were found without them.

mod brute_force;
mod known;
mod player;
mod solver;
mod strategy;

//! Hands each question to the quickest search that the full program has for it.
//!
//! The single-file submission has room for one search only, the df-pn of `worker`, which answers
//! every kind of question. A *compact* solver is one that keeps to it.

use super::position::Position;
use super::shared::Meter;
use super::solver::Answer;
use super::{forcing, holding};
use kryziukai_rules::Game;

/// With shorter lines than this, the df-pn does about as well by the full rules as `forcing`.
const LEAST_K: usize = 5;
/// The length of line that the guide of a duel knows. With longer ones, blocking nearly always holds.
const DUEL_K: usize = 5;
/// On an empty board with no more lines than this, blocking alone is quicker than a duel.
const FEW_LINES: usize = 80;

/// One thread's work on a question, unless it is left to the df-pn. With `only_to_hold`, a victory
/// of the attacker need not be a true one.
pub fn specialist(position: &Position, only_to_hold: bool, meter: &mut Meter) -> Option<Answer> {
    let game = meter.shared.game;
    if position.blocking || only_to_hold && is_duel(game, position) {
        Some(holding::prove(position, meter))
    } else {
        (!only_to_hold && game.k() >= LEAST_K).then(|| forcing::prove(position, u64::MAX, meter))
    }
}

/// Whether the search for a defence keeps the defender's lines.
pub fn is_duel(game: Game, position: &Position) -> bool {
    let is_small_and_empty = position.own == position.other && position.own.len() <= FEW_LINES;
    game.k() == DUEL_K && !is_small_and_empty
}

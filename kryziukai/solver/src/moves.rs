//! The moves worth trying: every other one loses at once, or is no better than one of these.

use super::position::{Pair, Position, Role};
use super::threats::{Threats, is_short};
use kryziukai_rules::{CellSet, Game, Symmetry};

/// The moves to try for a mover that has no decisive one.
pub fn worth_trying(position: &Position, game: Game, own: Threats, other: Threats) -> CellSet {
    if !other.wins.is_empty() {
        let can_block = other.wins.len() == 1;
        return if can_block {
            other.wins
        } else {
            CellSet::EMPTY
        };
    }
    let mut moves = position.cells() & (other.fork_stoppers(&position.other) | own.checks);
    let dominators = position.dominators();
    for cell in moves.iter() {
        let others = moves - CellSet::of(cell);
        if dominators[cell.index()].meets(others) {
            moves = others;
        }
    }
    distinct(moves, game, |symmetry| position.is_fixed_by(symmetry))
}

/// The moves without those that mirror another of them, under a symmetry that `fixes` the position.
pub fn distinct(mut moves: CellSet, game: Game, fixes: impl Fn(Symmetry) -> bool) -> CellSet {
    for symmetry in Symmetry::all(game).skip(1).filter(|&s| fixes(s)) {
        let has_twin =
            |&cell: &_| symmetry.cell(cell) < cell && moves.contains(symmetry.cell(cell));
        moves -= moves.iter().filter(has_twin).collect();
    }
    moves
}

/// Sets aside the pairs that cost nothing, if the defender only blocks and has just moved.
///
/// Two cells on exactly the same lines are such a pair. So is a line of two cells of which one is
/// on no other line, since the attacker could take the better cell and force the reply.
pub fn pair_off_freely(position: &mut Position) -> Vec<Pair> {
    let mut pairs = Vec::new();
    if !position.blocking || position.role == Role::Defender {
        return pairs;
    }
    loop {
        let (known, dominators) = (pairs.len(), position.dominators());
        let mut unpaired = position.cells();
        let mut forcing = None;
        while let Some(cell) = unpaired.first() {
            let common = dominators[cell.index()];
            unpaired -= CellSet::of(cell);
            let mut betters = (common & unpaired).iter();
            if let Some(twin) = betters.find(|better| dominators[better.index()] == common) {
                unpaired -= CellSet::of(twin);
                pairs.push([cell, twin]);
            } else if is_short(common) && position.own.contains(&common) {
                forcing = (common - CellSet::of(cell))
                    .first()
                    .map(|better| [cell, better]);
            }
        }
        // Two forcing pairs at once could hand the attacker a whole line.
        if pairs.len() == known {
            let Some(pair) = forcing else { return pairs };
            pairs.push(pair);
        }
        position.pair_off(&pairs[known..]);
    }
}

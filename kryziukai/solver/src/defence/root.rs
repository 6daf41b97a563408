//! The start of a search: forced moves are played out, and the first node is built.

use super::attack::Attack;
use super::constants::{FEW_LINES, FULL_RULES_K};
use super::context::Context;
use super::full_rules::FullRules;
use super::maker_breaker::MakerBreaker;
use super::model::{FULL_RULES, MAKER_BREAKER};
use super::or_node::{Reply, Status};
use super::rows::RowIndex;
use super::search;
use crate::context::{Answer, NodeCounter, Undecided};
use crate::position::{Position, Role};
use crate::potential;
use crate::step::{Decision, Link, PASS, Step};
use crate::threats::Threats;
use kryziukai_rules::{Cell, Game};

/// Whether the search for a defence should keep the defender's lines in this position.
pub fn uses_full_rules(game: Game, position: &Position) -> bool {
    let is_small_and_empty = position.own == position.other && position.own.len() <= FEW_LINES;
    game.k() == FULL_RULES_K && !is_small_and_empty
}

/// One thread's search for a proof that the defender holds. It never decides for the attacker.
pub fn prove(position: &Position, counter: &mut NodeCounter) -> Answer {
    let (status, cell) = search_root(position, counter);
    if status.is_proved() {
        Ok(Decision {
            winner: Role::Defender,
            link: status.link,
            cell,
        })
    } else if status.has_failed() {
        Err(Undecided::GaveUp)
    } else {
        let proof_number = status.proof_number;
        Err(Undecided::Stopped { proof_number })
    }
}

/// The position's status, and the defender's move if it is the mover.
fn search_root(position: &Position, counter: &mut NodeCounter) -> (Status, Cell) {
    // Proved by a test that the checker repeats, so no step has to be logged.
    const EVIDENT: Status = Status::proved(Link::EVIDENT);
    let attack = position.attacker_lines();
    let defence = position.defender_lines();
    counter.count_node();
    if potential::is_harmless(attack.iter().map(|line| line.len())) {
        return (EVIDENT, PASS);
    }
    // A node cannot be built with a line that lacks one cell, so such moves are made here.
    let [wins, threats] = [&position.own, &position.other].map(|lines| Threats::of(lines).wins);
    match (position.role, wins.first(), threats.first()) {
        (Role::Attacker, Some(_), _) => return (Status::FAILED, PASS),
        (Role::Defender, Some(cell), _) => return (EVIDENT, cell),
        (Role::Defender, None, Some(cell)) => {
            let (status, _) = search_root(&position.after(cell), counter);
            return (Reply { cell, status }.status_before(counter), cell);
        }
        (Role::Attacker, None, Some(cell)) => {
            let (mut status, _) = search_root(&position.after(cell), counter);
            if status.is_proved() {
                let only_case = Step::Cases(vec![(cell, status.link)]);
                status.link = counter.shared.log().push(&only_case);
            }
            return (status, PASS);
        }
        (_, None, None) => {}
    }
    let index = |lines| RowIndex::new(counter.shared.game, lines);
    let Some(attack) = index(attack) else {
        return (Status::FAILED, PASS);
    };
    let defence = (!position.blocking).then(|| index(defence)).flatten();
    counter.evaluations += 1;
    if let Some(defence) = defence {
        let context = &mut Context::new(counter, &FULL_RULES);
        search::prove(FullRules::new(&attack, &defence), position.role, context)
    } else {
        let context = &mut Context::new(counter, &MAKER_BREAKER);
        search::prove(MakerBreaker(Attack::new(&attack)), position.role, context)
    }
}

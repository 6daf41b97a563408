//! The start of a search: forced moves are played out, and the lines are laid out on their grids.

use super::case::Prospect;
use super::duel::Duel;
use super::grid::Grid;
use super::guide::{BLOCKING, DUEL};
use super::node::Node;
use super::search::{self, replied};
use super::tools::Tools;
use crate::position::{Position, Role};
use crate::potential;
use crate::shared::Meter;
use crate::solver::{Answer, Finding};
use crate::step::{Link, PASS, Step};
use crate::threats::Threats;
use kryziukai_rules::Cell;

/// One thread's search for a proof that the defender holds. If the attacker comes out as the victor,
/// that only says that none was found.
pub fn prove(position: &Position, meter: &mut Meter) -> Answer {
    let (Prospect { cost, link }, cell) = prospect(position, meter);
    let victor = match cost {
        0.0 => Role::Defender,
        f32::INFINITY => Role::Attacker,
        _ => return Err(Some(cost)),
    };
    Ok(Finding { victor, link, cell })
}

/// How the defender stands, and its move if it is the mover.
fn prospect(position: &Position, meter: &mut Meter) -> (Prospect, Cell) {
    const HELD: Prospect = Prospect::proved(Link::EVIDENT);
    let (attack, defence) = match position.role {
        Role::Attacker => (&position.own, &position.other),
        Role::Defender => (&position.other, &position.own),
    };
    meter.count_node();
    if potential::is_harmless(attack.iter().map(|line| line.len())) {
        return (HELD, PASS);
    }
    let [wins, threats] = [&position.own, &position.other].map(|lines| Threats::of(lines).wins);
    match (position.role, wins.first(), threats.first()) {
        (Role::Attacker, Some(_), _) => return (Prospect::LOST, PASS),
        (Role::Defender, Some(cell), _) => return (HELD, cell),
        (Role::Defender, None, Some(forced)) => {
            let (after, _) = prospect(&position.after(forced), meter);
            return (replied(forced, after, meter), forced);
        }
        (Role::Attacker, None, Some(forced)) => {
            let (mut after, _) = prospect(&position.after(forced), meter);
            if after.cost == 0.0 {
                after.link = (meter.shared.log()).push(&Step::Cases(vec![(forced, after.link)]));
            }
            return (after, PASS);
        }
        (_, None, None) => {}
    }
    let grid = |lines| Grid::new(meter.shared.game, lines);
    let Some(attack) = grid(attack) else {
        return (Prospect::LOST, PASS);
    };
    let defence = (!position.blocking).then(|| grid(defence)).flatten();
    meter.evaluations += 1;
    if let Some(defence) = defence {
        let tools = &mut Tools::new(meter, &DUEL);
        search::prove(Duel::new(&attack, &defence), position.role, tools)
    } else {
        let tools = &mut Tools::new(meter, &BLOCKING);
        search::prove(Node::new(&attack), position.role, tools)
    }
}

//! A position by the full rules, in which the defender's threats gain time.

use super::field::Field;
use super::grid::{Grid, RowSet, direction, members};
use super::ground::Ground;
use super::guide::{COUNTS, Codes, FLAG, Sight};
use super::node::{Need, Node};
use crate::forcing::lines::Lines;
use crate::forcing::vcf::{Finder, Vcf};
use crate::key::Key;
use crate::log::Log;
use crate::moves;
use crate::position::{Pair, Position, Role};
use crate::step::Link;
use crate::threats::Threats;
use kryziukai_rules::{Cell, CellSet, Game};

/// The attacker's lines with their matching, and the defender's lines.
#[derive(Clone)]
pub struct Duel<'a> {
    node: Node<'a>,
    defence: Field<'a>,
}

impl<'a> Duel<'a> {
    pub fn new(attack: &'a Grid, defence: &'a Grid) -> Duel<'a> {
        Duel {
            node: Node::new(attack),
            defence: Field::new(defence),
        }
    }

    /// The plain form, with the attacker to move.
    fn position(&self) -> Position {
        Position {
            own: lines(&self.node.field),
            other: lines(&self.defence),
            role: Role::Attacker,
            blocking: false,
        }
    }

    /// The attacker's moves that are worth trying, and the defender's wins against the others.
    fn moves(&self, game: Game, refuted: &mut Vec<(Vcf, CellSet)>) -> CellSet {
        let position = self.position();
        let (own, other) = (Threats::of(&position.own), Threats::of(&position.other));
        let moves = moves::worth_trying(&position, game, own, other);
        if other.checks.is_empty() {
            return moves;
        }
        Finder::defences(&position, moves, own.checks, refuted)
    }
}

fn lines(field: &Field) -> Vec<CellSet> {
    let mut lines = Vec::with_capacity(field.counts.iter().map(|&n| usize::from(n)).sum());
    field.lines(!0).for_each(|(line, _)| lines.push(line));
    lines
}

/// The first move and the zone of a win by continuous fours, for the side to move. Only short lines
/// are looked at, so it is a guess.
fn quick_win(own: &Field, other: &Field) -> Option<(Cell, CellSet)> {
    fn short<'a>(field: &'a Field) -> impl Iterator<Item = CellSet> + 'a {
        let lines = field.lines(field.urgent);
        lines.filter_map(|(line, size)| (size <= 3).then_some(line))
    }
    if own.counts[2] == 0 {
        return None;
    }
    let theirs: Lines<32> = short(other).collect();
    let win = Finder::new(short(own)).find(&theirs, CellSet::EMPTY)?;
    Some((win.first_move(), win.zone(&theirs)))
}

impl<'a> Ground<'a, 2> for Duel<'a> {
    // Where a pairing is near, the search only blocks, and looks harder for one.
    const BRIEF: u32 = 1;
    const THOROUGH: u32 = 4;

    fn node(&self) -> &Node<'a> {
        &self.node
    }

    fn node_mut(&mut self) -> &mut Node<'a> {
        &mut self.node
    }

    fn key(&self) -> Key {
        self.node.field.key.against(self.defence.key)
    }

    fn key_after(&self, reply: Cell) -> Key {
        let mut defence = self.defence.clone();
        defence.take(reply);
        self.node.field.key_if_blocked(reply).against(defence.key)
    }

    fn attacked(&self, cell: Cell) -> Self {
        let (node, mut defence) = (self.node.attacked(cell), self.defence.clone());
        defence.block(cell);
        Duel { node, defence }
    }

    fn reply(&mut self, cell: Cell) -> RowSet {
        self.defence.take(cell);
        self.node.field.block(cell)
    }

    fn free(&self) -> CellSet {
        self.node.field.free | self.defence.free
    }

    fn threat(&self) -> Option<CellSet> {
        let attack = &self.node.field;
        if attack.counts[1] > 0 {
            return attack.threat();
        } else if self.defence.counts[1] > 0 {
            return None;
        }
        quick_win(attack, &self.defence).map(|(_, zone)| zone)
    }

    fn urgent_replies(&self) -> Option<CellSet> {
        let attack = &self.node.field;
        let own = (attack.counts[1] == 0).then(|| quick_win(&self.defence, attack));
        let first_move = |(cell, _)| CellSet::of(cell);
        own.flatten().map(first_move).or_else(|| self.threat())
    }

    fn needs(&mut self, game: Game, pairs: &mut Vec<Pair>) -> Need {
        // A reply that leaves the attacker a line of one cell is never tried.
        debug_assert_eq!(self.node.field.counts[1], 0);
        let wins = self.defence.wins();
        if wins.has_several() {
            return Need::Nothing;
        } else if !wins.is_empty() {
            return Need::Cases(wins);
        } else if self.threat().is_some() || self.node.matching.is_hopeless {
            return Need::Hopeless;
        }
        self.node.field.forget_dead_cells();
        self.defence.forget_dead_cells();
        if self.node.is_held(0, Self::THOROUGH, pairs) {
            return Need::Nothing;
        }
        Need::Cases(self.moves(game, &mut Vec::new()))
    }

    fn refute(&self, game: Game, log: &mut Log, cases: &mut Vec<(Cell, Link)>) {
        if self.defence.counts[1] == 0 && self.defence.counts[2] > 0 {
            let mut refuted = Vec::new();
            self.moves(game, &mut refuted);
            for (win, moves) in refuted {
                cases.extend(moves.iter().map(|cell| (cell, win.write(log))));
            }
        }
    }

    fn plain(&self) -> Option<Position> {
        (self.defence.counts[1] == 0).then(|| self.position())
    }

    fn codes(&self) -> [Codes; 2] {
        let mut defence = self.defence.heat;
        (defence.as_flattened_mut().iter_mut()).for_each(|heat| *heat = (*heat).min(FLAG - 1));
        if self.defence.counts[2] > 0 {
            for row in members(self.defence.urgent) {
                for (line, _) in self.defence.lines(1 << row).filter(|line| line.1 == 2) {
                    line.each(|cell| defence[cell.index()][direction(row)] |= FLAG);
                }
            }
        }
        [self.node.codes()[0], defence]
    }

    /// After a four, the model sees the forced answer too, and that the defender moves again.
    fn sight(&self) -> Sight<2> {
        let wins = self.defence.wins();
        let answered = wins.first().map(|cell| self.attacked(cell));
        let duel = answered.as_ref().unwrap_or(self);
        let (attack, defence) = (&duel.node.field, &duel.defence);
        let flag = |is_so: bool| 2.0 * f32::from(is_so);
        let (has_tempo, lines) = (answered.is_some(), defence.counts.map(f32::from));
        let win = quick_win(defence, attack).map(|(_, zone)| zone.len());
        let counts: [f32; COUNTS] = [
            flag(has_tempo),
            flag(has_tempo && attack.counts[1] > 0),
            flag(has_tempo && attack.threat().is_some()),
            flag(has_tempo && (win.is_some() || wins.has_several())),
            flag(!has_tempo && win.is_some()),
            win.map_or(0.0, |defences| defences as f32 / 4.0),
            lines[2].min(1.0),
            lines[2] / 2.0,
            lines[3] / 4.0 - 1.0,
            lines[4] / 8.0 - 2.0,
            lines[5] / 16.0 - 1.0,
            defence.rows.count_ones() as f32 / 8.0 - 3.0,
        ];
        Sight {
            cells: duel.free(),
            codes: duel.codes(),
            counts: [duel.node.counts(), counts],
        }
    }
}

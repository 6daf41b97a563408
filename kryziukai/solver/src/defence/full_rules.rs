//! A position by the full rules, in which the defender has lines too.
//!
//! A threat of the defender leaves the attacker few moves. After a four it has one. After the
//! threat of a VCF it has the cells of the relevance zone, and its own fours. An AND node then has
//! perhaps five children instead of sixty, while the defender's stone has blocked some lines as
//! well.

use super::attack::Attack;
use super::constants::{FULL_RULES_QUICK_REPAIR, FULL_RULES_THOROUGH_REPAIR, IterationLimit};
use super::live_lines::LiveLines;
use super::model::{COUNTS, Codes, FLAG, Features};
use super::node::{Deferred, Need, Node};
use super::rows::{RowIndex, RowSet, direction, members};
use crate::key::Key;
use crate::moves;
use crate::position::{Position, Role};
use crate::threats::Threats;
use crate::vcf::{LineList, Vcf, VcfSearch};
use kryziukai_rules::{Cell, CellSet, Game};

#[derive(Clone)]
pub struct FullRules<'a> {
    attack: Attack<'a>,
    defence: LiveLines<'a>,
}

impl<'a> FullRules<'a> {
    pub fn new(attack: &'a RowIndex, defence: &'a RowIndex) -> FullRules<'a> {
        FullRules {
            attack: Attack::new(attack),
            defence: LiveLines::new(defence),
        }
    }

    /// The position with the attacker to move.
    pub fn position(&self) -> Position {
        Position {
            own: self.attack.live.to_vec(),
            other: self.defence.to_vec(),
            role: Role::Attacker,
            blocking: false,
        }
    }

    /// The attacker's moves that are worth trying. Those that lose to a VCF go to `refuted`.
    fn moves(&self, game: Game, refuted: &mut Vec<(Vcf, CellSet)>) -> CellSet {
        let position = self.position();
        let own = Threats::of(&position.own);
        let other = Threats::of(&position.other);
        let moves = moves::worth_trying(&position, game, own, other);
        if other.fours.is_empty() {
            return moves;
        }
        VcfSearch::defences(&position, moves, own.fours, refuted)
    }
}

/// The first move and the relevance zone of a VCF of the side that has the lines `own`, if it were
/// to move. Lines that lack more than three cells are ignored, although forced replies could turn
/// one of `other` into a four. So the VCF may be false: it guides the search, and is never part of
/// a proof.
fn likely_vcf(own: &LiveLines, other: &LiveLines) -> Option<(Cell, CellSet)> {
    fn short<'a>(live: &'a LiveLines) -> impl Iterator<Item = CellSet> + 'a {
        let lines = live.lines(live.short_rows);
        lines.filter_map(|(line, size)| (size <= 3).then_some(line))
    }
    if own.counts[2] == 0 {
        return None;
    }
    let theirs: LineList<32> = short(other).collect();
    let win = VcfSearch::new(short(own)).find(&theirs, CellSet::EMPTY)?;
    Some((win.first_move(), win.zone(&theirs)))
}

impl<'a> Node<'a, 2> for FullRules<'a> {
    const QUICK_REPAIR: IterationLimit = FULL_RULES_QUICK_REPAIR;
    const THOROUGH_REPAIR: IterationLimit = FULL_RULES_THOROUGH_REPAIR;

    fn attack(&self) -> &Attack<'a> {
        &self.attack
    }

    fn attack_mut(&mut self) -> &mut Attack<'a> {
        &mut self.attack
    }

    fn key(&self) -> Key {
        self.attack.live.key.against(self.defence.key)
    }

    fn key_after(&self, reply: Cell) -> Key {
        let mut defence = self.defence.clone();
        defence.take(reply);
        self.attack.live.key_if_blocked(reply).against(defence.key)
    }

    fn after_attack(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.attack.take(cell);
        next.defence.block(cell);
        next
    }

    fn reply(&mut self, cell: Cell) -> RowSet {
        self.defence.take(cell);
        self.attack.live.block(cell)
    }

    fn free(&self) -> CellSet {
        self.attack.live.free | self.defence.free
    }

    fn threat(&self) -> Option<CellSet> {
        let attack = &self.attack.live;
        if attack.counts[1] > 0 {
            return attack.threat();
        } else if self.defence.counts[1] > 0 {
            // The attacker has to block the defender's four first.
            return None;
        }
        likely_vcf(attack, &self.defence).map(|(_, zone)| zone)
    }

    fn urgent_replies(&self) -> Option<CellSet> {
        let attack = &self.attack.live;
        let own = (attack.counts[1] == 0).then(|| likely_vcf(&self.defence, attack));
        let first_move = |(cell, _)| CellSet::of(cell);
        own.flatten().map(first_move).or_else(|| self.threat())
    }

    fn needs(&mut self, game: Game, deferred: &mut Deferred) -> Need {
        // A reply that leaves the attacker a line of one cell is never tried.
        debug_assert_eq!(self.attack.live.counts[1], 0);
        let wins = self.defence.wins();
        if wins.has_several() {
            return Need::Nothing;
        } else if !wins.is_empty() {
            return Need::Cases(wins);
        } else if self.threat().is_some() || self.attack.matching.is_hopeless {
            return Need::Hopeless;
        }
        self.attack.live.forget_dead_cells();
        self.defence.forget_dead_cells();
        let settled = Need::without_cases(&mut self.attack, 0, Self::THOROUGH_REPAIR);
        settled.unwrap_or_else(|| Need::Cases(self.moves(game, &mut deferred.refuted)))
    }

    /// The attacker's codes, and the defender's with a flag on each cell that makes a four.
    fn codes(&self) -> [Codes; 2] {
        let mut defence = self.defence.capped_weights(FLAG - 1);
        if self.defence.counts[2] > 0 {
            for row in members(self.defence.short_rows) {
                for (line, _) in self.defence.lines(1 << row).filter(|line| line.1 == 2) {
                    line.each(|cell| defence[cell.index()][direction(row)] |= FLAG);
                }
            }
        }
        [self.attack.codes(), defence]
    }

    /// If the defender has just made a four, these are the features after the attacker's forced
    /// answer, with a flag that says that the defender moves again: it has the *tempo*.
    fn features(&self) -> Features<2> {
        let wins = self.defence.wins();
        let answered = wins.first().map(|cell| self.after_attack(cell));
        let node = answered.as_ref().unwrap_or(self);
        let attack = &node.attack.live;
        let defence = &node.defence;
        let flag = |is_so: bool| 2.0 * f32::from(is_so);
        let has_tempo = answered.is_some();
        let lines = defence.counts.map(f32::from);
        let vcf_zone = likely_vcf(defence, attack).map(|(_, zone)| zone.len());
        let counts: [f32; COUNTS] = [
            flag(has_tempo),
            flag(has_tempo && attack.counts[1] > 0),
            flag(has_tempo && attack.threat().is_some()),
            flag(has_tempo && (vcf_zone.is_some() || wins.has_several())),
            flag(!has_tempo && vcf_zone.is_some()),
            vcf_zone.map_or(0.0, |cells| cells as f32 / 4.0),
            lines[2].min(1.0),
            lines[2] / 2.0,
            lines[3] / 4.0 - 1.0,
            lines[4] / 8.0 - 2.0,
            lines[5] / 16.0 - 1.0,
            defence.rows.count_ones() as f32 / 8.0 - 3.0,
        ];
        Features {
            cells: node.free(),
            codes: node.codes(),
            counts: [node.attack.counts(), counts],
        }
    }
}

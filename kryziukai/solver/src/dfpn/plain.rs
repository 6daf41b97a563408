//! The complete search for K below 5. The positions have few lines, so it is kept simple: it has no
//! VCF search and no killer moves, and tests every new position for a pairing.

use super::children::Children;
use super::plain_numbers;
use super::static_defence;
use crate::context::{Answer, NodeCounter};
use crate::key::Key;
use crate::moves;
use crate::numbers::ProofNumbers;
use crate::pairing::PairingSearch;
use crate::position::{Position, Role};
use crate::step::{Link, PASS};
use crate::table::ProofEntry;
use crate::threats::Threats;
use kryziukai_rules::CellSet;

/// The factor 1 + ε for a move of the attacker, and of the defender.
const THRESHOLD_FACTORS: [f32; 2] = [1.35, 1.25];

/// One thread's search.
struct PlainSearch<'a, 'b> {
    counter: &'a mut NodeCounter<'b>,
    pairings: PairingSearch,
}

/// A position's entry and, if a pairing holds it, the *spare* cells, which that pairing does not use.
type SearchResult = (ProofEntry, CellSet);

/// Searches a position until it is settled or the limits are reached.
pub fn prove(position: &Position, counter: &mut NodeCounter) -> Answer {
    let pairings = PairingSearch::default();
    let mut plain = PlainSearch { counter, pairings };
    let (entry, _) = plain.search(position, Key::of(position), ProofNumbers::UNLIMITED);
    entry.answer(position.role).ok_or(None)
}

impl PlainSearch<'_, '_> {
    /// Searches a position until it is settled or one of its numbers reaches its threshold. Its
    /// parent knows it by `alias`, the key from before lines that contain others were dropped.
    fn search(&mut self, position: &Position, alias: Key, threshold: ProofNumbers) -> SearchResult {
        let (table, start) = (&self.counter.shared.table, self.counter.nodes);
        self.counter.count_node();
        let key = Key::of(position);
        let result = match table.get(key) {
            Some(known) if known.numbers.reach(threshold) => (known, CellSet::EMPTY),
            known => {
                let (mut entry, spare) = self.expand(position, key, known.is_none(), threshold);
                let before = known.map_or(0, |known| known.work);
                entry.work = self.counter.work_since(start).saturating_add(before);
                table.put(key, entry);
                (entry, spare)
            }
        };
        if alias != key {
            table.put(alias, result.0);
        }
        result
    }

    fn expand(
        &mut self,
        position: &Position,
        key: Key,
        is_new: bool,
        threshold: ProofNumbers,
    ) -> SearchResult {
        let (own, other) = (Threats::of(&position.own), Threats::of(&position.other));
        let is_safe = position.role == Role::Defender && position.other.is_empty();
        if let Some(cell) = own.decisive(other).or(is_safe.then_some(PASS)) {
            return (
                ProofEntry::new(ProofNumbers::SUCCEEDS, Link::EVIDENT, cell),
                CellSet::EMPTY,
            );
        }
        if position.role == Role::Attacker
            && is_new
            && let Some((link, spare)) = static_defence::find(
                &position.own,
                f32::INFINITY,
                &mut self.pairings,
                self.counter,
            )
        {
            return (ProofEntry::new(ProofNumbers::FAILS, link, PASS), spare);
        }
        let shared = self.counter.shared;
        let moves = moves::worth_trying(position, shared.game, own, other);
        let initial = plain_numbers::initial_numbers(position, moves, own.fours);
        let mut children = Children::default();
        children.fill(position, key, moves, &shared.table, initial);
        self.search_children(position, children, threshold)
    }

    fn search_children(
        &mut self,
        position: &Position,
        mut children: Children,
        threshold: ProofNumbers,
    ) -> SearchResult {
        let (shared, role) = (self.counter.shared, position.role);
        let mut spare = CellSet::EMPTY;
        let summary = loop {
            let summary = children.summary();
            if summary.numbers.is_settled() {
                break summary;
            } else if summary.numbers.reach(threshold) || self.counter.is_done() {
                return (ProofEntry::open(summary.numbers), CellSet::EMPTY);
            }
            let free = (shared.threads > 1).then(|| children.cheapest_free(&shared.table));
            let child = &mut children.0[free.flatten().unwrap_or(summary.best)];
            let child_threshold =
                summary.child_threshold(child, threshold, THRESHOLD_FACTORS[role as usize]);
            let _busy = free.map(|_| shared.table.mark_busy(child.key));
            let (entry, unused) =
                self.search(&position.after(child.cell), child.key, child_threshold);
            (child.numbers, child.link) = (entry.numbers, entry.link);
            spare = unused - CellSet::of(child.cell);
            if role == Role::Attacker {
                children.answer_all(spare, entry, &shared.table);
            }
        };
        let (step, cell) = children.last_step(&summary);
        let entry = ProofEntry::new(summary.numbers, shared.log().push(&step), cell);
        let is_reply = role == Role::Defender && summary.numbers == ProofNumbers::SUCCEEDS;
        (entry, if is_reply { spare } else { CellSet::EMPTY })
    }
}

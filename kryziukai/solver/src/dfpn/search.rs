//! The complete search. Three things are added to the plain df-pn of `mod.rs`.
//!
//! **VCF.** A new position is first tested for a win by continuous fours. If the side that waits
//! has one, the moves that do not spoil it are not searched.
//!
//! **Forced moves.** A position with a four has one child, which is searched with the parent's own
//! thresholds, and without building a list of children.
//!
//! **Killer moves.** A move that has just won against one defence often wins against the next one
//! too. So the first numbers of the last two winning moves at each depth get factors of their own.

use super::children::{Child, Children};
use super::initial_numbers::InitialNumbers;
use super::pairing::PairingSearch;
use super::play::play;
use super::static_defence;
use crate::context::{Answer, NodeCounter, Undecided};
use crate::key::Key;
use crate::moves;
use crate::numbers::ProofNumbers;
use crate::position::{Position, Role};
use crate::step::{self, Link, PASS, Step};
use crate::table::ProofEntry;
use crate::threats::Threats;
use crate::vcf::{Vcf, VcfSearch};
use kryziukai_rules::{Cell, CellSet};

/// One thread's search.
struct DfpnSearch<'a, 'b> {
    counter: &'a mut NodeCounter<'b>,
    pairings: PairingSearch,
    /// The frames of calls that have returned, kept so that their memory is used again.
    frames: Vec<Frame>,
}

/// What the search of one position keeps while it works on a move.
struct Frame {
    next: Position,
    children: Children,
    /// Wins of the opponent, each with the moves that lose to it. They are written down only if all
    /// other moves lose too.
    refuted: Vec<(Vcf, CellSet)>,
    /// The killer moves: the last two that succeeded at this depth, the later first.
    killers: [Cell; 2],
}

/// A position's entry and, if a pairing holds it, the *spare* cells, which that pairing does not use.
type SearchResult = (ProofEntry, CellSet);

/// Searches a position until it is settled, or the limits are reached.
pub fn prove(position: &Position, counter: &mut NodeCounter) -> Answer {
    let mut dfpn = DfpnSearch {
        pairings: PairingSearch::new(counter.shared.parameters.pairing),
        counter,
        frames: Vec::new(),
    };
    let (entry, _) = dfpn.search(position, None, ProofNumbers::UNLIMITED);
    let proof_number = entry.numbers.proof;
    entry
        .answer(position.role)
        .ok_or(Undecided::Stopped { proof_number })
}

fn succeeds(link: Link, cell: Cell) -> SearchResult {
    let entry = ProofEntry::new(ProofNumbers::SUCCEEDS, link, cell);
    (entry, CellSet::EMPTY)
}

fn fails(link: Link) -> SearchResult {
    let entry = ProofEntry::new(ProofNumbers::FAILS, link, PASS);
    (entry, CellSet::EMPTY)
}

fn open(numbers: ProofNumbers) -> SearchResult {
    (ProofEntry::open(numbers), CellSet::EMPTY)
}

impl DfpnSearch<'_, '_> {
    /// Searches a position until it is settled or one of its numbers reaches its threshold. Its parent
    /// may know it by an `alias`, the key from before lines that contain others were dropped.
    fn search(
        &mut self,
        position: &Position,
        alias: Option<Key>,
        threshold: ProofNumbers,
    ) -> SearchResult {
        let table = &self.counter.shared.table;
        let start = self.counter.nodes;
        self.counter.count_node();
        let key = Key::of(position);
        let result = match table.get(key) {
            Some(known) if known.numbers.reach(threshold) => (known, CellSet::EMPTY),
            known => {
                let mut frame = self.frames.pop().unwrap_or_else(|| Frame {
                    next: position.clone(),
                    children: Children::default(),
                    refuted: Vec::new(),
                    killers: [PASS; 2],
                });
                let (mut entry, spare) = self.expand(position, key, known, threshold, &mut frame);
                self.frames.push(frame);
                let before = known.map_or(0, |known| known.work);
                entry.work = self.counter.work_since(start).saturating_add(before);
                table.put(key, entry);
                (entry, spare)
            }
        };
        if let Some(alias) = alias.filter(|&alias| alias != key) {
            table.put(alias, result.0);
        }
        result
    }

    fn expand(
        &mut self,
        position: &Position,
        key: Key,
        known: Option<ProofEntry>,
        threshold: ProofNumbers,
        frame: &mut Frame,
    ) -> SearchResult {
        let own = Threats::of(&position.own);
        let other = Threats::of(&position.other);
        let is_safe = position.role == Role::Defender && position.other.is_empty();
        if let Some(cell) = own.decisive(other).or(is_safe.then_some(PASS)) {
            return succeeds(Link::EVIDENT, cell);
        } else if other.wins.has_several() {
            return fails(Link::EVIDENT);
        } else if let Some(forced) = other.wins.first() {
            return self.search_forced_move(position, forced, threshold, &mut frame.next);
        }
        if known.is_none()
            && let Some(result) = self.evaluate(position, own)
        {
            return result;
        }
        let shared = self.counter.shared;
        let mut moves = moves::worth_trying(position, shared.game, own, other);
        frame.refuted.clear();
        if !other.fours.is_empty() {
            moves = VcfSearch::defences(position, moves, own.fours, &mut frame.refuted);
        }
        let initial = InitialNumbers::new(position, moves, &shared.parameters);
        let with_killers = |cell| {
            let mut numbers = initial.after(cell);
            let age = frame.killers.iter().position(|&killer| killer == cell);
            if let (Some(age), Role::Attacker) = (age, position.role) {
                numbers.disproof *= shared.parameters.killer_factors[age];
            }
            numbers
        };
        (frame.children).fill(position, key, moves, &shared.table, with_killers);
        self.search_children(position, threshold, frame)
    }

    /// The tests of a new position: a quick win of the mover, or a defence that needs no search.
    fn evaluate(&mut self, position: &Position, own: Threats) -> Option<SearchResult> {
        if !own.fours.is_empty() {
            let mut vcf_search = VcfSearch::new(position.own.iter().copied());
            if let Some(win) = vcf_search.find(&position.other, CellSet::EMPTY) {
                let link = win.write(&mut self.counter.shared.log());
                return Some(succeeds(link, win.first_move()));
            }
        }
        if position.role == Role::Defender {
            return None;
        }
        let (link, spare) = static_defence::find(&position.own, &mut self.pairings, self.counter)?;
        Some((fails(link).0, spare))
    }

    /// Searches a position whose one move is forced.
    fn search_forced_move(
        &mut self,
        position: &Position,
        cell: Cell,
        threshold: ProofNumbers,
        next: &mut Position,
    ) -> SearchResult {
        play(position, cell, next);
        let (ProofEntry { numbers, link, .. }, _) = self.search(next, None, threshold.swapped());
        if !numbers.is_settled() {
            return open(numbers.swapped());
        }
        let mut log = self.counter.shared.log();
        if numbers == ProofNumbers::FAILS {
            succeeds(log.push(&Step::Move(cell, link)), cell)
        } else {
            fails(log.append(|to| step::write_cases(to, &[(cell, link)])))
        }
    }

    fn search_children(
        &mut self,
        position: &Position,
        threshold: ProofNumbers,
        frame: &mut Frame,
    ) -> SearchResult {
        let shared = self.counter.shared;
        let role = position.role;
        let children = &mut frame.children;
        let mut spare = CellSet::EMPTY;
        loop {
            let summary = children.summary();
            if summary.numbers == ProofNumbers::SUCCEEDS {
                let Child { cell, link, .. } = children.0[summary.best];
                if frame.killers[0] != cell {
                    frame.killers = [cell, frame.killers[0]];
                }
                let (entry, _) = succeeds(shared.log().push(&Step::Move(cell, link)), cell);
                return (entry, spare);
            } else if summary.numbers.is_settled() {
                return fails(self.write_cases(frame));
            } else if summary.numbers.reach(threshold) || self.counter.is_done() {
                return open(summary.numbers);
            }
            let free = (shared.threads > 1).then(|| children.cheapest_free(&shared.table));
            let child = &mut children.0[free.flatten().unwrap_or(summary.best)];
            let factor = shared.parameters.sides[role as usize].threshold_factor;
            let child_threshold = summary.child_threshold(child, threshold, factor);
            let _busy = free.map(|_| shared.table.mark_busy(child.key));
            play(position, child.cell, &mut frame.next);
            let (entry, unused) = self.search(&frame.next, Some(child.key), child_threshold);
            child.numbers = entry.numbers;
            child.link = entry.link;
            let unused = unused - CellSet::of(child.cell);
            if role == Role::Defender {
                spare = unused;
            } else if !unused.is_empty() {
                children.answer_all(unused, entry, &shared.table);
            }
        }
    }

    /// The proof that every move fails.
    fn write_cases(&self, frame: &Frame) -> Link {
        let mut log = self.counter.shared.log();
        let searched = frame.children.0.iter();
        let mut cases: Vec<_> = searched.map(|child| (child.cell, child.link)).collect();
        for (win, moves) in &frame.refuted {
            cases.extend(moves.iter().map(|cell| (cell, win.write(&mut log))));
        }
        if cases.is_empty() {
            return Link::EVIDENT;
        }
        log.push(&Step::Cases(cases))
    }
}

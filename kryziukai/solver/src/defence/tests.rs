//! The incremental position against the plain one, and the pairings and threats against their meaning.

use super::attack::Attack;
use super::constants::{FIRST_REPAIR, MOST_CYCLES};
use super::full_rules::FullRules;
use super::maker_breaker::MakerBreaker;
use super::node::Node;
use super::rows::RowIndex;
use crate::dfpn::pairing::PairingSearch;
use crate::key::Key;
use crate::limits::Limits;
use crate::parameters::Parameters;
use crate::position::{Position, Role};
use crate::threats::Threats;
use crate::{Cycle, Log, Solver};
use kryziukai_rules::{Board, Cell, CellSet, Game};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Visits the positions of seeded random games, with the attacker to move, in both forms.
fn for_positions(mut visit: impl FnMut(&Attack, &Position)) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let games = [
        (9, 8, 5),
        (7, 10, 5),
        (10, 10, 6),
        (8, 4, 4),
        (4, 4, 3),
        (10, 10, 9),
    ];
    for (width, height, k) in games.into_iter().cycle().take(180) {
        let game = Game::new(width, height, k).unwrap();
        let mut position = Position::new(&Board::new(game), Role::Attacker).blocked();
        let row_index = RowIndex::new(game, position.attacker_lines()).unwrap();
        let mut node = Attack::new(&row_index);
        while node.live.counts[1] == 0 && position.line_count() > 0 {
            visit(&node, &position);
            let cell = position.cells().iter().choose(&mut rng).unwrap();
            node.take(cell);
            position = position.after(cell);
            let forced = Threats::of(position.attacker_lines()).wins.first();
            let reply = forced.or(position.cells().iter().choose(&mut rng)).unwrap();
            let key = node.live.key_if_blocked(reply);
            let changed = node.live.block(reply);
            assert!(key == node.live.key);
            node.repair(changed, FIRST_REPAIR);
            position = position.after(reply);
        }
    }
}

fn assert_same(node: &Attack, position: &Position) {
    let mut lines: Vec<_> = node.live.lines(!0).map(|(line, _)| line).collect();
    lines.sort();
    assert_eq!(lines, position.sorted().attacker_lines());
    let key = lines
        .iter()
        .fold(Key::BLOCKED, |key, &line| key.with_line(line, 1));
    assert!(key == node.live.key);
    assert!(node.live.lines(!0).all(|(line, size)| line.len() == size));
    let has_weight = |cell: &Cell| node.live.weight_at(*cell) > 0;
    assert_eq!(
        CellSet(!0).iter().filter(has_weight).collect::<CellSet>(),
        position.cells()
    );
}

#[test]
fn moves_and_pairs_do_what_they_do_to_a_plain_position() {
    let mut paired = 0;
    for_positions(|node, position| {
        assert_same(node, position);
        let mut node = node.clone();
        let mut position = position.clone();
        let mut pairs = Vec::new();
        let (moves, _) = node.live.simplify(&mut pairs);
        if node.live.counts[1] == 0 {
            position.pair_off(&pairs);
            assert_same(&node, &position);
            let dominators = position.dominators(position.cells());
            assert!((position.cells().iter()).all(|cell| dominators[cell.index()].meets(moves)));
            paired += pairs.len();
        }
    });
    assert!(paired > 1000, "{paired}");
}

#[test]
fn covers_stop_every_line_and_few_pairings_are_missed() {
    let mut by_cycles = [0; MOST_CYCLES + 1];
    let mut missed = 0;
    let parameters = Parameters::TUNED;
    for_positions(|node, position| {
        let lines = position.attacker_lines();
        let Some(cover) = node.clone().repair(0, MakerBreaker::THOROUGH_REPAIR) else {
            missed += usize::from(PairingSearch::new(parameters.pairing).find(lines).is_some());
            return;
        };
        let pairs = cover.pairs();
        let cycles: Vec<Cycle> = cover.cycles(&node.live).collect();
        let in_cycles = cycles
            .iter()
            .flat_map(|c| c.pairs.iter().flatten().chain([&c.start]));
        let cells: Vec<Cell> = pairs.iter().flatten().chain(in_cycles).copied().collect();
        assert_eq!(CellSet::from_iter(cells.iter().copied()).len(), cells.len());
        let sets = pairs.into_iter().map(CellSet::from_iter);
        let sets: Vec<_> = sets.chain(cycles.iter().flat_map(Cycle::sets)).collect();
        assert!(
            lines
                .iter()
                .all(|line| sets.iter().any(|&set| line.covers(set)))
        );
        by_cycles[cycles.len()] += 1;
    });
    let [plain, one, two, ..] = by_cycles;
    assert!(plain > 500 && one > 20 && two > 5, "{by_cycles:?}");
    assert!(missed * 100 < plain, "{missed} of {plain}");
}

/// Whether the attacker, to move, wins by moves that each leave a line one cell short.
fn wins_by_fours(position: &Position) -> bool {
    let threats = Threats::of(position.attacker_lines());
    !threats.wins.is_empty()
        || threats.fours.iter().any(|cell| {
            let after = position.after(cell);
            let forced = Threats::of(after.attacker_lines()).wins.first().unwrap();
            wins_by_fours(&after.after(forced))
        })
}

#[test]
fn a_threat_wins_against_every_reply_outside_its_zone() {
    let mut threats = 0;
    for_positions(|node, position| {
        let Some(zone) = node.live.threat() else {
            return;
        };
        threats += 1;
        let passed = position.after(crate::PASS);
        for reply in (position.cells() - zone).iter() {
            assert!(wins_by_fours(&passed.after(reply)));
        }
    });
    assert!(threats > 50, "{threats}");
}

#[test]
fn a_full_rules_node_follows_the_plain_position_and_has_a_key_of_its_own() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let game = Game::new(7, 6, 5).unwrap();
    let mut seen = std::collections::HashMap::new();
    let mut fours = 0;
    for _ in 0..300 {
        let mut position = Position::new(&Board::new(game), Role::Attacker);
        let row_index = RowIndex::new(game, &position.own).unwrap();
        let mut full = FullRules::new(&row_index, &row_index);
        let mut choose = |position: &Position| {
            let [wins, threats] = [&position.own, &position.other].map(|l| Threats::of(l).wins);
            let any = || position.cells().iter().choose(&mut rng);
            threats.first().or_else(any).filter(|_| wins.is_empty())
        };
        while let Some(cell) = choose(&position) {
            position = position.after(cell);
            let Some(reply) = choose(&position) else {
                break;
            };
            let key = full.after_attack(cell).key_after(reply);
            full = full.after_attack(cell).after_reply(reply);
            position = position.after(reply);
            assert!(key == full.key() && key != full.attack().live.key);
            let plain = position.sorted();
            assert_eq!(*seen.entry(key).or_insert(plain.clone()), plain);
            if position.is_forced() {
                fours += 1;
            } else {
                assert_eq!(full.position().sorted(), plain);
            }
        }
    }
    assert!(fours > 100, "{fours}");
}

#[test]
fn the_progress_by_the_full_rules_counts_the_answered_moves() {
    let game = Game::new(9, 8, 5).unwrap();
    let board =
        kryziukai_rules::notation::parse_moves(game, "2,3 5,6 4,5 7,5 8,6 3,4 5,2 4,2").unwrap();
    let solver = Solver::new(game, 16 << 20, 1, Log::new(None));
    let (before, tries) = solver.progress(&board);
    let decision = solver.decide(&Position::new(&board, Role::Attacker), &Limits::default());
    assert_eq!(decision.unwrap().winner, Role::Defender);
    let (after, _) = solver.progress(&board);
    assert!(
        before < tries / 4 && after > tries * 3 / 4,
        "{before}, {after} of {tries}"
    );
}

//! An exhaustive search for a false claim that parts can prove.
//!
//! Every position of noughts and crosses, up to symmetry, is given every value by every top that goes
//! one move deep. Each open part may then be any proof from a pool: those of all true claims of this
//! game, some of another game, and parts that rest on themselves. Minimax tells the truth.

use kryziukai_checker::{Certificate, Claim, Flaw, Goal, Value};
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_rules::{Board, Cell, CellSet, Mark, Outcome, Symmetry};
use std::collections::{BTreeSet, HashMap};

type Values = HashMap<[CellSet; 2], (Board, Value)>;

fn minimax(board: &Board, values: &mut Values) -> Value {
    let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
    if let Some((_, value)) = values.get(&stones) {
        return *value;
    }
    let mut replies = Vec::new();
    for cell in board.free().iter() {
        let mut after = board.clone();
        replies.extend(after.play(cell).map(|()| minimax(&after, values)));
    }
    let value = match board.outcome() {
        Some(Outcome::Won(_)) => Value::Loss,
        _ if replies.contains(&Value::Loss) => Value::Win,
        _ if replies.is_empty() || replies.contains(&Value::Draw) => Value::Draw,
        _ => Value::Loss,
    };
    values.insert(stones, (board.clone(), value));
    value
}

fn positions(game: &str, moves: &str) -> Vec<(Board, Value)> {
    let mut values = Values::new();
    minimax(
        &parse_moves(parse_game(game).unwrap(), moves).unwrap(),
        &mut values,
    );
    values.into_values().collect()
}

/// Appends a step with these cells and links.
fn write(steps: &mut Vec<u8>, start: &[u8], entries: &[(Cell, u64)]) -> u64 {
    let offset = steps.len() as u64;
    steps.extend(start);
    for &(cell, link) in entries {
        assert!(link < 1 << 21);
        let digit = |place: u32| (link >> (7 * place)) as u8 & 0x7f;
        steps.extend([
            cell.index() as u8,
            digit(0) | 0x80,
            digit(1) | 0x80,
            digit(2),
        ]);
    }
    offset
}

fn write_cases(steps: &mut Vec<u8>, cases: &[(Cell, u64)]) -> u64 {
    write(steps, &[b'C', cases.len() as u8], cases)
}

/// A proof by trying everything, if the claim is true.
fn prove(claim: &Claim, steps: &mut Vec<u8>) -> Option<u64> {
    let cells = claim.cells();
    let length = steps.len();
    let mut case = |cell| Some((cell, prove(&claim.after(cell), steps)?));
    let root = if claim.is_lost() {
        None
    } else if claim.is_won() || claim.goal == Goal::AvoidLoss && claim.theirs().count() == 0 {
        Some(0)
    } else if claim.goal == Goal::Win && claim.mine().count() == 0 {
        None
    } else if claim.my_turn {
        let found = cells.iter().find_map(&mut case);
        found.map(|found| write(steps, b"M", &[found]))
    } else {
        let cases: Option<Vec<_>> = cells.iter().map(&mut case).collect();
        cases.map(|cases| write_cases(steps, &cases))
    };
    if root.is_none() {
        steps.truncate(length);
    }
    root
}

fn pool(boards: &[(Board, Value)]) -> BTreeSet<(Vec<u8>, u64)> {
    let mut claims = HashMap::new();
    for (board, _) in boards {
        for prover in [Mark::X, Mark::O] {
            let both = [Goal::Win, Goal::AvoidLoss].map(|goal| Claim::new(board, prover, goal));
            claims.extend(both.map(|claim| (claim.packed(), claim)));
        }
    }
    let proof = |claim| {
        let mut steps = vec![0];
        prove(claim, &mut steps).map(|root| (steps, root))
    };
    claims.values().filter_map(proof).collect()
}

/// The mover plays `first`. Each side's cases go to parts, with `numbers` different numbers in all.
fn top(board: &Board, value: Value, first: Cell, numbers: u8) -> Certificate {
    let mut steps = vec![0];
    let mut count = 0;
    let mut branch = |steps: &mut Vec<u8>, claim: Claim| {
        let mut case = |cell| {
            count += 1;
            (cell, write(steps, &[b'R', count % numbers], &[]))
        };
        let cases: Vec<_> = claim.cells().iter().map(&mut case).collect();
        write_cases(steps, &cases)
    };
    let claim = |prover| Claim::new(board, prover, Goal::Win);
    let after_first = branch(&mut steps, claim(board.to_move()).after(first));
    let own = write(&mut steps, b"M", &[(first, after_first)]);
    let other = branch(&mut steps, claim(!board.to_move()));
    Certificate {
        board: board.clone(),
        value,
        roots: [own, other],
        steps,
    }
}

#[test]
fn parts_prove_every_true_claim_and_no_false_one() {
    let mut boards = positions("3 3 3", "");
    let mut proofs = pool(&boards);
    boards.retain(|(board, _)| {
        let stones = [Mark::X, Mark::O].map(|mark| board.stones(mark));
        Symmetry::all(board.game()).all(|s| stones <= stones.map(|cells| s.cells(cells)))
    });
    assert_eq!(boards.len(), 765);
    proofs.extend(pool(&positions("4 3 3", "1,1 4,1 1,3 4,3 4,2 1,2")));
    proofs.extend((0..20).map(|number| (vec![0, b'R', number], 1)));

    let mut can_be_met: HashMap<Box<[u8]>, bool> = HashMap::new();
    let mut meet = |_, claim: Claim| {
        let try_all = || proofs.iter().any(|p| claim.verify(&p.0, p.1).is_ok());
        let is_met = *can_be_met.entry(claim.packed()).or_insert_with(try_all);
        is_met.then_some(()).ok_or(Flaw::Unfinished)
    };
    for (board, truth) in &boards {
        for value in [Value::Win, Value::Draw, Value::Loss] {
            let mut is_proved = false;
            // The last of these is a pass.
            for first in board.free().iter().chain([Cell::from_index(127)]) {
                for numbers in [2, 100] {
                    let top = top(board, value, first, numbers);
                    is_proved |= top.verify_top(&mut meet).is_ok();

                    let mut has_parts = false;
                    let _ = top.verify_top(|_, _| {
                        has_parts = true;
                        Err(Flaw::Unfinished)
                    });
                    assert!(!has_parts || top.verify().is_err(), "{board}");
                }
            }
            assert_eq!(is_proved, value == *truth, "{value} for\n{board}");
        }
    }
}

#[test]
fn a_part_is_opened_once_and_serves_one_claim() {
    let draw = |moves| Certificate {
        board: parse_moves(parse_game("4 3 3").unwrap(), moves).unwrap(),
        value: Value::Draw,
        roots: [4, 1],
        // Part 300, and a pass that leads to it.
        steps: vec![0, b'R', 0xac, 0x02, b'M', 127, 1],
    };
    let mut opened = Vec::new();
    let mut open = |number, _| {
        opened.push(number);
        Ok(())
    };
    assert_eq!(draw("").verify_top(&mut open), Ok(()));
    assert_eq!(draw("1,1 2,2").verify_top(&mut open), Err(Flaw::Misplaced));
    assert_eq!(opened, [300, 300]);
}

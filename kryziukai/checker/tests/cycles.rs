//! An exhaustive search for a false claim by the rule for cycles.
//!
//! The checker applies every possible Cycle step to every position of a small game. If the claim
//! that remains is true, by plain minimax, the claim before the step has to be true too.

use kryziukai_checker::{Claim, Flaw, Goal};
use kryziukai_rules::{Board, Cell, CellSet, Game, Mark};
use std::collections::{HashMap, HashSet};

/// The cells that the lines of the prover and of the opponent lack.
type Lines = [Vec<CellSet>; 2];

/// Whether the prover avoids a loss.
fn holds([mine, theirs]: &Lines, my_turn: bool, known: &mut HashMap<(Lines, bool), bool>) -> bool {
    if theirs.contains(&CellSet::EMPTY) {
        return false;
    } else if theirs.is_empty() || mine.contains(&CellSet::EMPTY) {
        return true;
    }
    let key = ([mine.clone(), theirs.clone()], my_turn);
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let cells = mine.iter().chain(theirs).flat_map(|line| line.iter());
    let mut values = CellSet::from_iter(cells).iter().map(|cell| {
        let mut lines = key.0.clone();
        lines[usize::from(my_turn)].retain(|line| !line.contains(cell));
        for line in &mut lines[usize::from(!my_turn)] {
            *line -= CellSet::of(cell);
        }
        holds(&lines, !my_turn, known)
    });
    // The mover needs one move that goes its way.
    let value = values.any(|value| value == my_turn) == my_turn;
    known.insert(key, value);
    value
}

/// The lines of a packed claim, and whether the prover is to move.
fn unpack(claim: &[u8]) -> (Lines, bool) {
    let mut sides = claim[2..].split(|&byte| byte == 255).map(|side| {
        let lines = side.split_inclusive(|&byte| byte == 254);
        let cell = |&byte: &u8| Cell::from_index(byte.into());
        (lines.map(|line| line[..line.len() - 1].iter().map(cell).collect())).collect()
    });
    ([(); 2].map(|()| sides.next().unwrap()), claim[1] == 1)
}

/// Each claim of either side in the positions that follow from this one, with its free cells.
fn claims(board: &mut Board, found: &mut HashMap<Box<[u8]>, (Claim, CellSet)>) {
    let mut is_new = false;
    for prover in [Mark::X, Mark::O] {
        let claim = Claim::new(board, prover, Goal::AvoidLoss);
        is_new |= found
            .insert(claim.packed(), (claim, board.free()))
            .is_none();
    }
    for cell in board.free().iter().filter(|_| is_new) {
        board.play(cell).unwrap();
        if board.outcome().is_none() {
            claims(board, found);
        }
        board.undo();
    }
}

/// Visits every sequence of up to `most` different cells that begins with `begun`.
fn sequences(begun: &mut Vec<u8>, free: CellSet, most: usize, visit: &mut impl FnMut(&[u8])) {
    visit(begun);
    for cell in free.iter().filter(|_| most > 0) {
        begun.push(cell.index() as u8);
        sequences(begun, free - CellSet::of(cell), most - 1, visit);
        begun.pop();
    }
}

/// Checks all cycles of up to two pairs, or three where few cells are free. Returns the number of
/// claims that some cycle has proved.
fn check_all_cycles(game: Game, opening: &[(usize, usize)]) -> usize {
    let mut board = Board::new(game);
    let mut found = HashMap::new();
    for &(column, row) in opening {
        board.play(game.cell(column, row).unwrap()).unwrap();
    }
    claims(&mut board, &mut found);
    let known = &mut HashMap::new();
    let mut proved = 0;
    for (packed, (claim, free)) in found {
        let mut remaining = HashSet::new();
        // The start may be any free cell, even one of the pairs.
        let most = if free.len() > 7 { 4 } else { 6 };
        sequences(&mut Vec::new(), free, most, &mut |pairs| {
            for start in free.iter().filter(|_| pairs.len() % 2 == 0) {
                // Padding, a part at offset 1 that yields the remaining claim, and the cycle.
                let head = [0, b'R', 1, b'Y', start.index() as u8, pairs.len() as u8 / 2];
                _ = claim.verify_top(&[&head, pairs, &[1]].concat(), 3, |_, rest| {
                    remaining.insert(rest.packed());
                    Ok::<(), Flaw>(())
                });
            }
        });
        let mut is_true = |packed: &[u8]| {
            let (lines, my_turn) = unpack(packed);
            holds(&lines, my_turn, known)
        };
        if remaining.iter().any(|rest| is_true(rest)) {
            assert!(is_true(&packed), "{:?}", unpack(&packed));
            proved += 1;
        }
    }
    proved
}

#[test]
fn no_cycle_proves_a_false_claim() {
    let game = |width, height, k| Game::new(width, height, k).unwrap();
    let proved = [
        check_all_cycles(game(3, 3, 3), &[]),
        check_all_cycles(game(4, 3, 3), &[(1, 1), (2, 1), (3, 0)]),
        check_all_cycles(game(4, 3, 3), &[(0, 0), (1, 1), (3, 2)]),
    ];
    assert!(proved.iter().all(|&claims| claims > 300), "{proved:?}");
}

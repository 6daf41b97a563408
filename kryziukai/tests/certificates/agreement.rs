//! The checker gives the same verdict as the oracle, flaw for flaw, on proofs that are nearly right.

use crate::{board, certificate, oracle};
use kryziukai::check::{Certificate, Flaw, Value};
use kryziukai_rules::{Board, Cell};
use kryziukai_solver::{Cycle, Link, PASS, Step};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;
use std::mem::discriminant;

/// The same proof without the steps that no link reaches, so that all damage counts.
fn pruned(proof: Certificate) -> Certificate {
    type Moved = std::collections::HashMap<Link, Link>;
    fn copy(from: &[u8], link: Link, to: &mut Vec<u8>, moved: &mut Moved) -> Link {
        if let Some(&link) = moved.get(&link) {
            return link;
        }
        let mut step = Step::read(from, link).unwrap();
        for next in step.links() {
            *next = copy(from, *next, to, moved);
        }
        *moved.entry(link).or_insert(step.write(to, 0))
    }
    let (mut steps, mut moved) = (vec![0; Link::RESERVED], Moved::new());
    let roots = (proof.roots).map(|root| copy(&proof.steps, Link(root), &mut steps, &mut moved).0);
    Certificate {
        roots,
        steps,
        ..proof
    }
}

#[test]
fn on_damaged_proofs() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut flaws, mut accepted) = (HashSet::new(), 0);
    let positions = [
        ("3 3 3", ""),
        ("4 3 3", ""),
        ("4 4 4", ""),
        ("5 4 4", ""),
        ("5 4 4", "3,2 2,2 3,3"),
        ("5 5 4", "3,2 2,1"),
        ("6 6 5", ""),
        ("7 5 5", "4,3 1,1"),
    ];
    for (game, moves) in positions {
        let whole = pruned(certificate(&board(game, moves)));
        assert_eq!((whole.verify(), oracle::verdict(&whole)), (Ok(()), Ok(())));
        for _ in 0..300 {
            let mut damaged = whole.clone();
            for _ in 0..random.random_range(1..3) {
                let place = random.random_range(0..whole.steps.len());
                let near = (place + random.random_range(1..9)) % whole.steps.len();
                damaged.steps[place] = match random.random_range(0..5) {
                    0 => random.random(),
                    1 => whole.steps[place] ^ 1 << random.random_range(0..8),
                    2 => whole.steps[near],
                    3 => *b"MCPYBR\0".choose(&mut random).unwrap(),
                    _ => any_cell(&whole.board, &mut random).index() as u8,
                };
            }
            let verdict = damaged.verify();
            assert_eq!(verdict, oracle::verdict(&damaged), "{damaged:?}");
            accepted += usize::from(verdict.is_ok());
            flaws.extend(verdict.as_ref().err().map(discriminant::<Flaw>));
        }
    }
    assert_eq!(flaws.len(), 6, "every kind of flaw was met");
    assert!(accepted > 20, "only {accepted} were still valid");
}

fn any_cell(board: &Board, random: &mut ChaCha8Rng) -> Cell {
    let cells: Vec<_> = board.game().cells().iter().collect();
    *cells.choose(random).unwrap()
}

/// Late positions, in which a random reply and random pairs often stop every line. Each move gets
/// one of a few such answers, whether or not that needs the cell of the move.
#[test]
fn on_answers_that_several_moves_share() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut accepted = 0;
    for _ in 0..40_000 {
        let mut board = board("4 4 4", "");
        while board.moves().len() < 9 && board.outcome().is_none() {
            _ = board.play(any_cell(&board, &mut random));
        }
        let (free, mover) = (Vec::from_iter(board.free().iter()), board.to_move());
        let mut steps = vec![0; Link::RESERVED];
        let answers = [(); 2].map(|()| {
            let cells: Vec<_> = free.sample(&mut random, 5).copied().collect();
            let mut pairs = vec![[cells[0], cells[1]], [cells[2], cells[3]]];
            let mut rest = Link::EVIDENT;
            // Half of the answers have a cycle, whose start may be any cell.
            if random.random() {
                let start = *free.choose(&mut random).unwrap();
                let pairs = pairs.split_off(random.random_range(0..2));
                rest = Step::Cycle(Cycle { start, pairs }, rest).write(&mut steps, 0);
            }
            let pairs = Step::Pairs(pairs, rest).write(&mut steps, 0);
            Step::Move(cells[4], pairs).write(&mut steps, 0)
        });
        let live = (board.game().lines()).filter(|line| !line.meets(board.stones(!mover)));
        let tries = live.flat_map(|line| (line & board.free()).iter());
        let cases = tries.map(|cell| (cell, *answers.choose(&mut random).unwrap()));
        let cases = Step::Cases(cases.collect()).write(&mut steps, 0);
        let block = Step::Block(cases).write(&mut steps, 0);
        let pass = Step::Move(*[free[0], PASS].choose(&mut random).unwrap(), Link::EVIDENT);
        let proof = Certificate {
            value: *[Value::Draw, Value::Loss].choose(&mut random).unwrap(),
            roots: [
                pass.write(&mut steps, 0),
                [cases, block][random.random_range(0..2)],
            ]
            .map(|link| link.0),
            board,
            steps,
        };
        assert_eq!(proof.verify(), oracle::verdict(&proof), "{proof:?}");
        accepted += usize::from(proof.verify().is_ok());
    }
    assert!(accepted > 100, "only {accepted} were valid");
}

//! Proofs with one flaw each.

use crate::{board, certificate};
use kryziukai::check::{Certificate, Flaw, Value};
use kryziukai_rules::Cell;
use kryziukai_solver::{Cycle, Link, PASS, Step};

/// A certificate of the empty board in which o's proof is the given step, and x passes to steal it.
fn draw_by(game: &str, mut steps: Vec<u8>, step: &Step) -> Certificate {
    let for_o = step.write(&mut steps, 0);
    let for_x = Step::Move(PASS, for_o).write(&mut steps, 0);
    Certificate {
        board: board(game, ""),
        value: Value::Draw,
        roots: [for_x.0, for_o.0],
        steps,
    }
}

fn no_steps() -> Vec<u8> {
    vec![0; Link::RESERVED]
}

#[test]
fn a_reply_left_out_is_named() {
    let whole = certificate(&board("5 5 4", ""));
    let Some(Step::Cases(cases)) = Step::read(&whole.steps, Link(whole.roots[1])) else {
        panic!("x's first moves are the first step");
    };
    let with = |cases| draw_by("5 5 4", whole.steps.clone(), &Step::Cases(cases)).verify();
    assert_eq!(with(cases.clone()), Ok(()));
    for left_out in 0..cases.len() {
        let mut fewer = cases.clone();
        let (cell, _) = fewer.remove(left_out);
        assert_eq!(with(fewer), Err(Flaw::Unanswered(cell)));
    }
}

#[test]
fn pairs_may_not_overlap() {
    // Each line gets a pair of its own, which would make a draw of a won game.
    let lines = board("4 3 3", "").game().lines();
    let cells = lines.map(|line| line.iter().collect::<Vec<Cell>>());
    let pairs = Step::Pairs(
        cells.map(|line| [line[0], line[1]]).collect(),
        Link::EVIDENT,
    );
    let flaw = draw_by("4 3 3", no_steps(), &pairs).verify();
    assert!(matches!(flaw, Err(Flaw::Overlap(_))), "{flaw:?}");
}

#[test]
fn a_pair_that_misses_a_line_is_given_to_the_opponent() {
    let game = board("3 3 3", "").game();
    let pair = |column| [0, 1].map(|row| game.cell(column, row).unwrap());
    let pairs = Step::Pairs(vec![pair(0), pair(1), pair(2)], Link::EVIDENT);
    assert_eq!(
        draw_by("3 3 3", no_steps(), &pairs).verify(),
        Err(Flaw::Lost)
    );
}

#[test]
fn a_cycle_needs_a_pair_and_a_start_of_its_own() {
    let game = board("4 3 3", "").game();
    let [a, b] = [0, 1].map(|column| game.cell(column, 0).unwrap());
    let with = |pairs| {
        let cycle = Step::Cycle(Cycle { start: a, pairs }, Link::EVIDENT);
        draw_by("4 3 3", no_steps(), &cycle).verify()
    };
    assert_eq!(with(vec![]), Err(Flaw::Malformed));
    assert_eq!(with(vec![[b, a]]), Err(Flaw::Overlap(a)));
}

#[test]
fn the_potential_must_be_below_a_half() {
    // Sixteen lines of five weigh exactly ½, and twelve weigh less.
    let evident = |game| draw_by(game, no_steps(), &Step::Block(Link::EVIDENT)).verify();
    assert_eq!(evident("5 5 5"), Ok(()));
    assert!(matches!(evident("8 4 5"), Err(Flaw::Unanswered(_))));
}

#[test]
fn a_wrong_claim_fails_with_either_proof() {
    for (game, moves) in [("4 3 3", ""), ("5 5 4", ""), ("6 5 4", "3,3")] {
        let right = certificate(&board(game, moves));
        let [a, b] = right.roots;
        for value in [Value::Win, Value::Draw, Value::Loss] {
            for roots in [[a, b], [b, a], [a, a], [b, b]] {
                let claimed = Certificate {
                    value,
                    roots,
                    ..right.clone()
                };
                assert!(value == right.value || claimed.verify().is_err());
            }
        }
    }
}

#[test]
fn a_step_cannot_rest_on_itself() {
    let circle = Step::Block(Link(Link::RESERVED as u64));
    assert_eq!(
        draw_by("4 3 3", no_steps(), &circle).verify(),
        Err(Flaw::Malformed)
    );
}

#[test]
fn a_part_that_a_book_would_omit_is_missing() {
    let omitted = Step::Block(Link::LEAF);
    assert_eq!(
        draw_by("5 5 5", no_steps(), &omitted).verify(),
        Err(Flaw::Malformed)
    );
}

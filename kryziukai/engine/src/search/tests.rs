//! Incremental updates, vector instructions and proofs agree with plain recomputation.

use super::network::Network;
use super::network::evaluator::Evaluator;
use super::patterns::PatternBoard;
use super::score::{Score, Window};
use super::simd::{Simd, up_to};
use super::tree::depth::PLY;
use super::tree::prover::Prover;
use crate::limits::Limits;
use crate::rules::{Board, Cell, CellSet, Game, Outcome};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashSet;

/// Every unfinished board of one random game.
fn random_game(rng: &mut ChaCha8Rng) -> Vec<Board> {
    let [width, height] = [(); 2].map(|()| rng.random_range(Game::SIDES));
    let mut board = Board::new(Game::new(width, height, rng.random_range(1..=7)).unwrap());
    let mut boards = Vec::new();
    while board.outcome().is_none() {
        boards.push(board.clone());
        board
            .play(board.free().iter().choose(rng).unwrap())
            .unwrap();
    }
    boards
}

fn ask(
    simd: Simd,
    evaluator: &mut Evaluator,
    position: &PatternBoard,
) -> (Score, Vec<(Cell, i32)>) {
    let network = Network::shipped();
    let value = evaluator.value(simd, &network, position);
    let mut policy = Vec::new();
    evaluator.policy(simd, &network, position.live, |cell, rating| {
        policy.push((cell, rating))
    });
    (value, policy)
}

#[test]
fn all_instructions_agree_with_a_fresh_start() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for width in [8, 32, 64].repeat(40) {
        let boards = random_game(&mut rng);
        let (mut kept, mut evaluator) = (PatternBoard::new(&boards[0]), Evaluator::EMPTY);
        for board in &boards[1..] {
            let opinion = up_to(width, |simd| {
                kept.play_with(simd, *board.moves().last().unwrap());
                ask(simd, &mut evaluator, &kept)
            });
            let (fresh, mut blank) = (PatternBoard::new(board), Evaluator::EMPTY);
            assert_eq!(opinion, ask(Simd::PORTABLE, &mut blank, &fresh));
            assert_eq!((kept.key, kept.classes), (fresh.key, fresh.classes));
            assert_eq!((kept.ours(), kept.theirs()), (fresh.ours(), fresh.theirs()));
            assert_eq!(kept.potentials(), fresh.potentials());
            let marks = [board.to_move(), !board.to_move()];
            assert_eq!(kept.marks(), marks.map(|mark| board.stones(mark)));
        }
    }
}

#[test]
fn the_threats_are_those_of_the_lines() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for board in (0..150).flat_map(|_| random_game(&mut rng)) {
        let (position, mover) = (PatternBoard::new(&board), board.to_move());
        let mut live = CellSet::EMPTY;
        for (threats, mark) in [(position.ours(), mover), (position.theirs(), !mover)] {
            let alive = board
                .game()
                .lines()
                .filter(|line| !line.meets(board.stones(!mark)));
            let gaps: Vec<_> = alive.map(|line| line & board.free()).collect();
            let lacking = |stones| gaps.iter().filter(move |gap| gap.len() == stones);
            let fives: CellSet = lacking(1).flat_map(|gap| gap.iter()).collect();
            assert_eq!(threats.fives, fives);
            live |= gaps.iter().flat_map(|gap| gap.iter()).collect();
            for cell in board.free().iter().filter(|_| fives.is_empty()) {
                let fours = lacking(2).filter(|gap| gap.contains(cell));
                let ends: CellSet = fours
                    .flat_map(|&gap| (gap - CellSet::of(cell)).iter())
                    .collect();
                assert_eq!(threats.fours.contains(cell), !ends.is_empty());
                assert_eq!(threats.forks.contains(cell), ends.len() > 1);
            }
        }
        assert_eq!(position.live, live);
    }
}

/// The result of perfect play for the mover: 1, 0 or -1.
fn result(board: &mut Board) -> i32 {
    if let Some(outcome) = board.outcome() {
        return -i32::from(outcome != Outcome::Drawn);
    }
    let moves = board.free().iter();
    let after = |cell| {
        board.play(cell).unwrap();
        let value = -result(board);
        board.undo();
        value
    };
    moves.map(after).max().unwrap()
}

#[test]
fn what_the_prover_says_is_true_and_settles_the_window() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut seen = HashSet::new();
    let boards = (0..400).flat_map(|_| random_game(&mut rng));
    for mut board in boards.filter(|board| board.free().len() <= 6) {
        let (position, result) = (PatternBoard::new(&board), result(&mut board));
        let prover = Prover::new(board.game(), 1 << 16);
        for ends in [[-1, 0], [0, 1], [-1, 1]] {
            let [alpha, beta] = ends.map(Score);
            let (window, limits) = (Window { alpha, beta }, Limits::default());
            let bound = prover.bound(&position, 20 * PLY, window, Score::DRAW, &limits, 0);
            let Some(entry) = bound else {
                continue;
            };
            let said = i32::from(entry.score.is_win()) - i32::from(entry.score.is_loss());
            assert!(!entry.is_lower_bound || result >= said, "{board:?}");
            assert!(!entry.is_upper_bound || result <= said, "{board:?}");
            assert!(entry.is_lower_bound || entry.score <= alpha, "{board:?}");
            assert!(entry.is_upper_bound || entry.score >= beta, "{board:?}");
            seen.insert((ends, said));
        }
    }
    assert_eq!(seen.len(), 2 + 2 + 3);
}

//! What is kept up to date, in any instructions, equals what plain code computes from nothing.

use super::evaluator::Evaluator;
use super::network::Network;
use super::position::Position;
use super::score::Score;
use super::vector::{up_to, Simd};
use crate::rules::{Board, Cell, CellSet, Game};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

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

fn ask(simd: Simd, evaluator: &mut Evaluator, position: &Position) -> (Score, Vec<(Cell, i32)>) {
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
        let (mut kept, mut evaluator) = (Position::new(&boards[0]), Evaluator::BLANK);
        for board in &boards[1..] {
            let opinion = up_to(width, |simd| {
                kept.play_with(simd, *board.moves().last().unwrap());
                ask(simd, &mut evaluator, &kept)
            });
            let (fresh, mut blank) = (Position::new(board), Evaluator::BLANK);
            assert_eq!(opinion, ask(Simd::PORTABLE, &mut blank, &fresh));
            assert_eq!((kept.key, kept.classes), (fresh.key, fresh.classes));
            assert_eq!((kept.ours(), kept.theirs()), (fresh.ours(), fresh.theirs()));
            assert_eq!(kept.potentials(), fresh.potentials());
        }
    }
}

#[test]
fn the_threats_are_those_of_the_lines() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for board in (0..150).flat_map(|_| random_game(&mut rng)) {
        let (position, mover) = (Position::new(&board), board.to_move());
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

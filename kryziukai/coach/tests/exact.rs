//! The analysis and the review against plain minimax, on boards small enough for it.

use kryziukai_coach::{Analysis, Coach, Length, Review, Worth, game_value};
use kryziukai_engine::limits::Limits;
use kryziukai_rules::notation::{parse_game, parse_moves};
use kryziukai_rules::{Board, Cell, CellSet, Mark, Outcome};
use kryziukai_solver::Value;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

/// The games, and how many moves are made before minimax is asked.
const GAMES: [(&str, usize); 7] = [
    ("3 3 3", 0),
    ("3 3 2", 0),
    ("3 3 4", 0),
    ("4 3 3", 1),
    ("4 4 3", 4),
    ("4 4 4", 5),
    ("5 4 4", 9),
];

/// Scores for the side to move: 100 less the plies to a win, the negative for a loss, 0 for a draw.
#[derive(Default)]
struct Minimax(HashMap<[CellSet; 2], i32>);

impl Minimax {
    fn position(&mut self, board: &Board) -> i32 {
        let key = [Mark::X, Mark::O].map(|mark| board.stones(mark));
        match (board.outcome(), self.0.get(&key)) {
            (Some(Outcome::Won(_)), _) => -100,
            (Some(Outcome::Drawn), _) => 0,
            (None, Some(&score)) => score,
            (None, None) => {
                let scores = board.free().iter().map(|cell| self.cell(board, cell));
                let score = scores.max().unwrap();
                self.0.insert(key, score);
                score
            }
        }
    }

    fn cell(&mut self, board: &Board, cell: Cell) -> i32 {
        let mut next = board.clone();
        next.play(cell).unwrap();
        let score = -self.position(&next);
        score - score.signum()
    }
}

fn worth(score: i32) -> Worth {
    let moves = (100 - score.unsigned_abs()).div_ceil(2) as u8;
    let length = Length { moves, exact: true };
    [Worth::Loss(length), Worth::Draw, Worth::Win(length)][(score.signum() + 1) as usize]
}

fn random_game(game: &str, seed: u64) -> Board {
    let mut board = Board::new(parse_game(game).unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    while board.outcome().is_none() {
        board
            .play(board.free().iter().choose(&mut rng).unwrap())
            .unwrap();
    }
    board
}

fn start_of(game: &Board, moves: usize) -> Board {
    Board::after(game.game(), game.moves().iter().copied().take(moves)).unwrap()
}

#[test]
fn every_step_tells_the_truth_and_the_last_is_exact() {
    let mut coach = Coach::new(16 << 20);
    for (game, first) in GAMES {
        let mut minimax = Minimax::default();
        for seed in 0..12 {
            let board = start_of(&random_game(game, seed), first + seed as usize % 4);
            let mut analysis = Analysis::new(&board);
            while !analysis.is_done() {
                analysis.step(&mut coach, &Limits::default());
                for (cell, claim) in analysis.cells().filter(|(_, w)| w.value().is_some()) {
                    let truth = worth(minimax.cell(&board, cell));
                    let [claimed, needed] = [claim, truth].map(|w| w.length().map(|l| l.moves));
                    assert!(
                        claim.value() == truth.value() && claimed >= needed,
                        "{cell}\n{board}"
                    );
                }
            }
            let score = minimax.position(&board);
            assert_eq!(analysis.worth(), worth(score), "\n{board}");
            for (cell, claim) in analysis.cells() {
                assert_eq!(claim, worth(minimax.cell(&board, cell)), "{cell}\n{board}");
            }
            let mut played = board.clone();
            for cell in analysis.line() {
                assert_eq!(
                    minimax.cell(&played, cell),
                    minimax.position(&played),
                    "\n{played}"
                );
                played.play(cell).unwrap();
            }
            assert_eq!(played.winning_cells().is_empty(), score == 0, "\n{played}");
        }
    }
}

#[test]
fn a_review_finds_just_the_moves_that_lower_the_value() {
    let mut coach = Coach::new(16 << 20);
    let value = |score| worth(score).value().unwrap();
    for (game, opening) in GAMES {
        let mut minimax = Minimax::default();
        for seed in 0..8 {
            let game = random_game(game, seed);
            let mut review = Review::new(&game, opening);
            while !review.is_done() {
                review.step(&mut coach, &Limits::default());
            }
            let mut mistakes = review.mistakes().into_iter();
            for (made, &cell) in game.moves().iter().enumerate().skip(opening) {
                let board = start_of(&game, made);
                let (from, to) = (
                    value(minimax.position(&board)),
                    value(minimax.cell(&board, cell)),
                );
                if to < from {
                    let keeps = |&other: &Cell| value(minimax.cell(&board, other)) == from;
                    let better: Vec<_> = board.free().iter().filter(keeps).collect();
                    let found = mistakes.next().unwrap();
                    assert_eq!((found.number, found.from, found.to), (made + 1, from, to));
                    assert_eq!((found.proved, found.better), (true, better));
                    let line = [&game.moves()[..=made], &found.refutation].concat();
                    let end = Board::after(game.game(), line).unwrap().outcome();
                    assert_eq!(end == Some(Outcome::Won(!found.mark)), to == Value::Loss);
                }
            }
            assert_eq!(mistakes.next(), None);
        }
    }
}

fn analyse(game: &str, moves: &str, nodes: u64) -> Analysis {
    let board = parse_moves(parse_game(game).unwrap(), moves).unwrap();
    let (mut analysis, mut coach) = (Analysis::new(&board), Coach::new(16 << 20));
    while !analysis.is_done() && coach.nodes() < nodes {
        analysis.step(&mut coach, &Limits::default());
    }
    analysis
}

#[test]
fn the_book_settles_the_first_move_of_a_hard_draw() {
    let analysis = analyse("8 8 5", "", 100_000);
    assert!(analysis.cells().all(|(_, worth)| worth == Worth::Draw));
    assert_eq!(game_value(analysis.board().game()), Some(Value::Draw));
}

#[test]
fn an_open_position_gets_estimates_only() {
    let analysis = analyse("10 10 5", "5,5 6,6", 300_000);
    let estimates = analysis.cells().filter_map(|(_, worth)| worth.estimate());
    assert_eq!(estimates.count(), 98);
    assert!(analysis.worth().estimate().is_some() && !analysis.is_done());
}

//! Samples of what the models guess, what the engine expects, and what a proof really takes.
//!
//! A walk goes down a proof of five in a row, from an empty board until the models' guess is small
//! enough to be solved. It draws each move of the attacker in proportion to its guessed size. It
//! draws each reply among the models' best, since the planner has to judge poor replies too. The
//! walk does not use the calibration, so the old values have no effect on the new ones.

use kryziukai_prove::plan::Evaluator;
use kryziukai_rules::{Board, Game};
use kryziukai_solver::limits::Limits;
use kryziukai_solver::{Log, Position, Role, SizedMove, Solver};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use std::ops::Range;

/// The boards whose proofs are large enough for the planner's choices to matter.
const BOARDS: [(usize, usize); 4] = [(9, 9), (10, 8), (10, 9), (10, 10)];
/// The replies among which one is drawn.
const REPLIES: usize = 3;
/// The guesses that are solved. Smaller proofs are left to the solver, and larger ones take too long.
const GUESSES: Range<f32> = 2_000.0..20_000.0;
/// The engine is told of no larger size than this, or it would take most of a walk's time.
const MOST_ESTIMATED_SIZE: f32 = 400_000.0;
/// A proof that has failed, or has taken this many times its guess, counts as that many times.
const MOST_ERROR: f32 = 100.0;
/// A walk ends below this expected result. Half of all samples would otherwise be wins for the
/// defender, and too few would show what the attacker's advantage costs.
const LEAST_EXPECTATION: i16 = -200;

/// The position after one reply of the defender.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The attacker's expected result, by the engine.
    pub expectation: i16,
    /// The solver's nodes, divided by the models' guess.
    pub error: f32,
}

impl Sample {
    pub fn random(seed: u64) -> Sample {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        loop {
            if let Some(sample) = walk(rng) {
                return sample;
            }
        }
    }
}

/// The sample at the end of one walk, unless a side is winning or the guess has passed `GUESSES` by.
fn walk(rng: &mut ChaCha8Rng) -> Option<Sample> {
    let &(width, height) = BOARDS.choose(rng)?;
    let mut board = Board::new(Game::new(width, height, 5).ok()?);
    let solver = Solver::new(board.game(), 64 << 20, 1, Log::discarding());
    let mut outline = solver.outline(&Position::new(&board, Role::Attacker))?;
    loop {
        let weight = |case: &SizedMove| 1.0 + case.size;
        let attack = outline.cases.choose_weighted(rng, weight).ok()?;
        board.play(attack.cell).ok()?;
        let position = Position::new(&board, Role::Defender);
        let mut replies = solver.likely_replies(&position);
        replies.truncate(REPLIES);
        let reply = replies.choose(rng)?.cell;
        let position = position.after(reply);
        outline = solver.outline(&position)?;
        let guess = outline.size();
        if guess < GUESSES.start {
            return None;
        }
        let size = guess.min(MOST_ESTIMATED_SIZE);
        let expectation = Evaluator::new(board.clone(), size).expectation(reply)?;
        if expectation < LEAST_EXPECTATION {
            return None;
        } else if GUESSES.contains(&guess) {
            let decision = solver.decide(&position, &Limits::nodes((guess * MOST_ERROR) as u64));
            let proof = decision.filter(|decision| decision.winner == Role::Defender);
            let error = proof.map_or(MOST_ERROR, |_| solver.nodes() as f32 / guess);
            return Some(Sample { expectation, error });
        }
        board.play(reply).ok()?;
    }
}

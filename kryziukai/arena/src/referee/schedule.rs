//! The games of a match, handed out in order.
//!
//! All that is random is drawn here, so a seed gives the same games at any concurrency.

use super::openings::Supply;
use super::plan::MatchPlan;
use kryziukai_engine::rules::Board;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::ops::Range;
use std::sync::Mutex;

/// One game that is to be played.
#[derive(Debug)]
pub struct Fixture {
    /// From 0. Games 2n and 2n + 1 are a pair.
    pub number: u64,
    pub opening: Board,
    /// For x and for o.
    pub seeds: [u64; 2],
}

/// The fixtures that are left. Threads share it.
#[derive(Debug)]
pub struct Schedule(Mutex<State>);

#[derive(Debug)]
struct State {
    numbers: Range<u64>,
    rng: ChaCha8Rng,
    openings: Supply,
    opening: Board,
}

impl Schedule {
    pub fn new(plan: &MatchPlan) -> anyhow::Result<Schedule> {
        Ok(Schedule(Mutex::new(State {
            numbers: 0..plan.games,
            rng: ChaCha8Rng::seed_from_u64(plan.seed),
            openings: plan.openings.open(plan.game)?,
            opening: Board::new(plan.game),
        })))
    }

    /// The next game, if any is left.
    pub fn next(&self) -> Option<anyhow::Result<Fixture>> {
        let mut state = self.0.lock().ok()?;
        let number = state.numbers.next()?;
        Some(state.fixture(number))
    }
}

impl State {
    fn fixture(&mut self, number: u64) -> anyhow::Result<Fixture> {
        if number.is_multiple_of(2) {
            self.opening = self.openings.next(number / 2, &mut self.rng)?;
        }
        Ok(Fixture {
            number,
            opening: self.opening.clone(),
            seeds: self.rng.random(),
        })
    }
}

//! Statistics over many deals, played by the same [`Game`] as the one on the screen.
//!
//! Deal number *i* has a seed of its own, which depends only on *i* and the simulation's seed.
//! Threads take batches of deals in order and count in whole numbers. So the results do not depend
//! on how the work was shared, and an interrupted simulation equals a shorter one.

mod json;
mod lengths;
mod proportion;
mod tally;
mod text;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{io, iter, panic, thread};

use rand::Rng;

use self::tally::{GameSummary, Tally};
use crate::cards::{Heap, Rank};
use crate::rules::{Game, Pickup, Player, Seed};

/// How many deals a thread takes at a time. They last a few milliseconds, so threads seldom touch
/// the shared counter, and Ctrl-C still acts at once.
const BATCH: u64 = 2048;

/// Which deals to play.
#[derive(Clone, Copy)]
pub struct Simulation {
    /// The number of deals.
    pub games: u64,
    /// The order of picking up in all of them.
    pub pickup: Pickup,
    /// The seed of the generator that gives each deal its own seed.
    pub seed: Seed,
}

/// The results of a simulation. `Display` prints them as tables.
pub struct Statistics {
    simulation: Simulation,
    tally: Tally,
}

impl Statistics {
    /// Whether the simulation was stopped before its last deal.
    pub fn was_interrupted(&self) -> bool {
        self.tally.games() < self.simulation.games
    }

    /// The command that shows a game of this simulation step by step.
    fn replay(&self, game: GameSummary) -> String {
        format!(
            "war --seed {} --pickup {} --auto",
            game.seed, self.simulation.pickup
        )
    }
}

impl Simulation {
    /// Plays the deals until they are done or `stop` is set.
    /// After each batch, `progress` is called with the number of deals in it.
    ///
    /// # Errors
    ///
    /// If the system refuses a thread.
    pub fn run(
        self,
        threads: NonZeroUsize,
        stop: &AtomicBool,
        progress: impl Fn(u64) + Sync,
    ) -> io::Result<Statistics> {
        let threads = self.games.div_ceil(BATCH).min(threads.get() as u64);
        let next_deal = AtomicU64::new(0);
        let work = || self.work(&next_deal, stop, &progress);
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
            let others: io::Result<Vec<_>> = (1..threads).map(spawn).collect();
            let others = others.inspect_err(|_| stop.store(true, Relaxed))?;
            let mut tally = work();
            for other in others {
                tally.merge(
                    &other
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause)),
                );
            }
            Ok(Statistics {
                simulation: self,
                tally,
            })
        })
    }

    /// What one thread does: it plays batches of deals on a heap of its own.
    fn work(self, next_deal: &AtomicU64, stop: &AtomicBool, progress: impl Fn(u64)) -> Tally {
        let heap = Heap::new();
        let at_start = heap.memory();
        let mut tally = Tally::default();
        loop {
            let first = next_deal.fetch_add(BATCH, Relaxed);
            let deals = first..self.games.min(first + BATCH);
            for (deal, seed) in deals.clone().zip(self.seeds_from(first)) {
                tally.add(self.play(&heap, deal, seed));
            }
            progress(deals.end.saturating_sub(first));
            if deals.end == self.games || stop.load(Relaxed) {
                tally.leaked = heap.memory() != at_start;
                return tally;
            }
        }
    }

    /// The seeds of this deal and of all later ones. A seed takes two 32-bit words of the
    /// generator's output, and ChaCha can jump straight to any word.
    fn seeds_from(self, deal: u64) -> impl Iterator<Item = Seed> {
        let mut rng = self.seed.rng();
        rng.set_word_pos(2 * u128::from(deal));
        iter::repeat_with(move || Seed(rng.next_u64()))
    }

    fn play<'heap>(self, heap: &'heap Heap<'heap>, deal: u64, seed: Seed) -> GameSummary {
        let mut game = Game::shuffled(heap, self.pickup, seed);
        let aces = game.hands()[Player::One]
            .cards()
            .filter(|card| card.rank == Rank::ACE)
            .count();
        let outcome = game.play_out();
        GameSummary {
            deal,
            seed,
            aces,
            outcome,
            steps: game.steps(),
        }
    }
}

//! The seed: one number that fixes a game's shuffle and its random pick-ups.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The number that replays a game, or a whole simulation of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed from the operating system. It has 32 bits, so it is short to type and exact in JSON.
    pub(crate) fn fresh() -> Self {
        // The standard library asks the kernel itself. In a static program `rand::random` opens
        // `/dev/urandom` instead, and panics where there is none.
        Self(RandomState::new().hash_one(()) >> u32::BITS)
    }

    /// The random number generator that starts from this seed.
    pub fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

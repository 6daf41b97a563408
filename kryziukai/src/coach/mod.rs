//! What `analyse` and `review` print. The thinking is done by [`kryziukai_coach`].

pub mod analyse;
pub mod review;

use kryziukai_coach::Coach;
use kryziukai_engine::memory::Overhead;

/// The coach's tables take up to this much, and far less on small boards.
const MEMORY_BYTES: usize = 128 << 20;

/// A coach with as much of [`MEMORY_BYTES`] as the system grants.
pub fn new_coach() -> Coach {
    Coach::new(Overhead::SOLVER.fit(MEMORY_BYTES, 1).0)
}

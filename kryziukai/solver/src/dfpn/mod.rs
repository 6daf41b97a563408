//! The complete search: depth-first proof-number search by the full rules. It proves wins as well as
//! defences (Nagai, "Df-pn Algorithm for Searching AND/OR Trees and Its Applications", 2002).
//!
//! A position has a proof number and a disproof number, both for the side to move. The search
//! descends to the child that is cheapest to disprove, and stays there until that child's numbers
//! reach their thresholds:
//!
//! ```text
//! search(position, threshold):
//!     loop:
//!         proof    = the least disproof number of the children
//!         disproof = the sum of the children's proof numbers
//!         if either is 0, or has reached its threshold: store them in the table and return
//!         best = the child with the least disproof number
//!         search(best, proof:    threshold.disproof - the proof numbers of its siblings,
//!                      disproof: min(threshold.proof, (1 + ε) × the second least disproof number))
//! ```
//!
//! With children whose disproof numbers are 10 and 20, and ε = 0.5, the first is searched until it
//! is settled or its number reaches 30. Each call keeps its children's numbers itself, so a full
//! table slows the search but cannot stall it.
//!
//! | File | What it does |
//! |---|---|
//! | `search` | The search for K of 5 or more, which uses wins by continuous fours |
//! | `initial_numbers` | Its first proof numbers for a new position |
//! | `static_defence` | Its tests for a pairing and a low potential |
//! | `play` | Makes a move without allocating |
//! | `plain`, `plain_numbers` | The search for K below 5, and its first proof numbers |
//! | `children` | The sum and the minimum over a position's moves, for both searches |

mod children;
mod initial_numbers;
mod plain;
mod plain_numbers;
mod play;
mod search;
mod static_defence;
#[cfg(test)]
mod tests;

pub use search::prove_within;

use crate::context::{Answer, NodeCounter};
use crate::position::Position;

/// With shorter lines than this, wins by continuous fours gain nothing over the plain search.
const LEAST_K_FOR_VCF: usize = 5;

/// One thread's search of a position, until it is settled or the limits are reached.
pub fn prove(position: &Position, counter: &mut NodeCounter) -> Answer {
    if counter.shared.game.k() >= LEAST_K_FOR_VCF {
        prove_within(position, u64::MAX, counter)
    } else {
        plain::prove(position, counter)
    }
}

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
//! | `search` | The search, with wins by continuous fours and killer moves |
//! | `children` | The sum and the minimum over a position's moves, and a child's thresholds |
//! | `initial_numbers` | The first numbers of a new position |
//! | `static_defence` | The tests for a pairing and a low potential |
//! | `pairing` | The local search for a pairing |
//! | `constants` | The numbers that are not tuned, each with its purpose |
//! | `play` | Makes a move without allocating |

mod children;
mod constants;
mod initial_numbers;
pub mod pairing;
mod play;
mod search;
mod static_defence;

pub use search::prove;

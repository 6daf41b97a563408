//! The search for a defence: a proof that the attacker cannot win.
//!
//! Nearly every draw is proved here. A proof ends where the defender has a pairing, and how far a
//! position is from one is the best guide to the size of its proof. So each position carries the
//! best partial pairing known, which a move only has to repair.
//!
//! In the Maker–Breaker game the defender only blocks. In a *duel* it has lines too, and their
//! threats gain time. A duel turns into blocking wherever that looks cheaper.
//!
//! | Module | Its job |
//! |---|---|
//! | `grid`, `field` | A side's lines, row by row, and what moves do to them |
//! | `vcf` | The attacker's quick wins against blocking, which rule replies out |
//! | `matching`, `regroup` | The pairing: a bipartite matching, and a local search over its shape |
//! | `ground` | What the search asks of a position |
//! | `node`, `duel` | The attacker's field with its matching, and the same with the defender's field |
//! | `guide` | The learned guesses: the size of a proof, and the replies worth a look |
//! | `root`, `case`, `search`, `tools` | The start, the replies to one move, and the search over all of them |
//! | `short_cut` | Where a duel is left to blocking, or to the complete search |
//! | `outline`, `lesson` | One level of that search, for the book, for estimates and for the trainer |

mod case;
mod duel;
mod field;
mod grid;
mod ground;
pub mod guide;
pub mod lesson;
mod matching;
mod node;
pub mod outline;
mod regroup;
mod root;
mod search;
mod short_cut;
#[cfg(test)]
mod tests;
mod tools;
mod vcf;

pub use root::prove;

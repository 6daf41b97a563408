//! The heuristic search: alpha-beta over threats, guided by a small neural network.
//!
//! A [`Searcher`] answers with a [`Report`]. Each part uses only those below it:
//!
//! | Part | Its job |
//! |---|---|
//! | `searcher` | One search from start to end, with the opening book of [`openings`] |
//! | `mate`, `traps` | The best move when the value is known: mate search, expectimax |
//! | `tree` | Which moves to search, and how deep: principal variation search, Lazy SMP |
//! | [`network`] | A value for a position, and a rating for each move, for K = 5 |
//! | `potential` | The same for any other K, from the weights of the live lines |
//! | `patterns` | The threats on the board, and the moves that they force |
//! | `simd` | Vector instructions, chosen at run time |
//!
//! The terms are those of five in a row, and serve every K:
//!
//! | Term | Meaning |
//! |---|---|
//! | Line | K cells in a row. It is *live* for a side while it holds no stone of the other side |
//! | Five | A completed line: a win |
//! | Four, three | A live line that lacks one stone, or two |
//! | Fork | A move that makes fours with two different last cells. Only one can be blocked |
//! | Ply | One move of one side |
//! | Potential | The sum over a side's live lines of 2⁻ⁿ, where n is the stones that a line lacks |

mod auxiliary;
mod mate;
pub mod network;
pub mod openings;
mod options;
mod patterns;
mod potential;
mod report;
mod score;
mod searcher;
mod simd;
#[cfg(test)]
mod tests;
mod traps;
mod tree;

pub use auxiliary::AuxiliarySearch;
pub use options::SearchOptions;
pub use report::{Report, Verdict};
pub use searcher::Searcher;
pub(crate) use searcher::expected_nodes;
pub use tree::prover::SOLVER_NODE_COST;

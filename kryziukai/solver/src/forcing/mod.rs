//! The complete search, by the full rules: it proves wins as well as defences.
//!
//! It is a df-pn like that of `worker`, which knows more: a win by continuous fours ends a branch,
//! the threat of one rules most moves out, and its guesses favour threats and killer moves.
//!
//! | Module | Its job |
//! |---|---|
//! | `vcf` | Wins by continuous fours, and the moves that lose to one |
//! | `lines` | A list of lines on the stack |
//! | `play` | The position after a move |
//! | `guess` | The first guess at each move's costs |
//! | `leaf` | The potential and the pairing, where they have a chance |
//! | `search` | The search |

mod guess;
mod leaf;
pub(super) mod lines;
mod play;
mod search;
#[cfg(test)]
mod tests;
pub(super) mod vcf;

pub use search::prove;

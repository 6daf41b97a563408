//! The search for a defence: a proof that the attacker cannot win.
//!
//! The crate's front page has the algorithm in pseudocode. It differs from textbook df-pn in
//! three ways.
//!
//! - **There are no disproof numbers.** An OR node keeps at most ten replies, and drops one that
//!   looks costly without refuting it. So "failed" only means that no defence was found.
//! - **A new node's proof number comes from a learned model**, and is the number of nodes that its
//!   proof should take. The usual first value, 1, would make the search expand many poor replies.
//! - **Each node carries the best partial pairing known.** A proof ends where the pairing is whole,
//!   so the number of cells that it lacks is the best sign of a proof's size. A move changes at most
//!   four rows, so a child repairs its parent's pairing, which is far quicker than a new one.
//!
//! The search runs on two kinds of [`node::Node`]. In a `MakerBreaker` node the defender only
//! blocks, which makes a node cheap and lets many move orders meet in the table. In a `FullRules`
//! node the defender has lines too, and its threats leave the attacker few moves. A `FullRules` node
//! is turned into a `MakerBreaker` node wherever that looks cheaper.
//!
//! Read the files in this order:
//!
//! | File | What it does |
//! |---|---|
//! | `root` | Plays out forced moves, and builds the first node |
//! | `search` | The AND node and the OR node |
//! | `or_node` | Chooses the replies to one move, and gives each its first proof number |
//! | `probes` | Tries blocking alone, and the complete search, before a `FullRules` node is expanded |
//! | `node` | The trait: what the search asks of a position |
//! | `maker_breaker`, `full_rules` | Its two implementations |
//! | `attack` | What both have: the attacker's lines with their partial pairing |
//! | `rows`, `live_lines` | Store one side's lines row by row, and update them after a move |
//! | `matching`, `regroup` | Find the pairing, as a bipartite matching with a local search around it |
//! | `model` | The learned models, which estimate a proof's size and rank replies |
//! | `context` | What one search works with |
//! | `outline` | Expands one level without searching it, for estimates, split proofs and the book |
//! | `samples` | Collects the samples on which the models are trained |

mod attack;
mod context;
mod full_rules;
mod live_lines;
mod maker_breaker;
mod matching;
pub mod model;
mod node;
mod or_node;
pub mod outline;
mod probes;
mod regroup;
mod root;
mod rows;
pub mod samples;
mod search;
#[cfg(test)]
mod tests;

pub use root::{prove, uses_full_rules};

//! The search for a defence: a proof that the attacker cannot win.
//!
//! The crate's front page has the algorithm in pseudocode. It differs from textbook df-pn in
//! three ways.
//!
//! - **There are no disproof numbers.** An OR node keeps at most ten replies, and ignores the
//!   others without refuting them. So "failed" only means that no defence was found.
//! - **A new node's proof number comes from a learned model**, and is the number of nodes that its
//!   proof should take. The usual first value, 1, would make the search expand many poor replies.
//! - **Each node carries the best partial pairing known.** Its *deficit* is the number of cells
//!   that it lacks. The branch ends once that is 0, or so small that cycles make up for it. So the
//!   deficit is the best sign of a proof's size. A move changes at most four *rows* (horizontal,
//!   vertical and two diagonal), so a child repairs its parent's pairing, which is far quicker than
//!   finding a new one.
//!
//! Sizes and budgets are measured in nodes. This search counts one node for each OR node that it
//! builds.
//!
//! The trait [`node::Node`] is a position, and serves AND nodes and OR nodes alike. It has two
//! implementations. In a `MakerBreaker` node the defender only blocks, which makes a node cheap and
//! gives many transpositions. In a `FullRules` node the defender has lines too, and its threats
//! leave the attacker few moves. The generic parameter `SIDES` is 1 for the first and 2 for the
//! second.
//!
//! The solver uses `FullRules` nodes where [`uses_full_rules`] says so, which needs K = 5. One search
//! has only one kind of node.
//!
//! Read the files in this order:
//!
//! | File | What it does |
//! |---|---|
//! | `root` | Plays out forced moves, and builds the first node |
//! | `search` | The AND node and the OR node |
//! | `or_node` | Chooses the replies to one move, and gives each its first proof number |
//! | `node` | The trait: what the search asks of a position |
//! | `maker_breaker`, `full_rules` | Its two implementations |
//! | `attack` | What both have: the attacker's lines with their partial pairing |
//! | `rows`, `live_lines` | Store one side's lines row by row, and update them after a move |
//! | `matching`, `regroup`, `grouping`, `grouping_cache` | Find the pairing, by bipartite matching and a local search |
//! | `cover` | Completes the pairing with cycles |
//! | `model` | The learned models, which estimate a proof's size and rank replies |
//! | `constants` | The numbers that steer the search, each with its purpose |
//! | `context` | The node counter, the model and the training observer of one search |
//! | `outline` | Expands one level without searching it, for estimates, split proofs and the book |
//! | `samples` | Collects the samples on which the models are trained |

mod attack;
mod constants;
mod context;
mod cover;
mod full_rules;
mod grouping;
mod grouping_cache;
mod live_lines;
mod maker_breaker;
mod matching;
pub mod model;
mod node;
mod or_node;
pub mod outline;
mod regroup;
mod root;
mod rows;
pub mod samples;
mod search;
#[cfg(test)]
mod tests;

pub use root::{prove, uses_full_rules};

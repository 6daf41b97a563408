//! Exact answers for k in a row, with proofs that can be checked and played.
//!
//! # The question
//!
//! Every question has one form: can one side, the *attacker*, force a win? If it cannot, the
//! *defender* holds. A position's [`Value`] follows from asking this once for each side.
//!
//! A proof that the defender holds is an AND/OR tree. Where the attacker moves (an AND node), every
//! move needs an answer. Where the defender moves (an OR node), one good reply is enough. A branch
//! ends where the defender has a *pairing*: disjoint pairs of cells, one in each line that the
//! attacker can still complete. The defender then answers a cell with its partner, and no line is
//! ever completed. A branch also ends where the attacker's lines have a low Erdős–Selfridge
//! potential, or where the defender wins at once.
//!
//! # The algorithm
//!
//! The searches are forms of depth-first proof-number search (df-pn). A node's *proof number*
//! estimates the work that its proof still needs. It is 0 once the node is proved, and infinite once
//! the node has failed. It is the sum over the children at an AND node, and the minimum at an OR
//! node. A *threshold* tells a call when to return, because another branch has become cheaper.
//! The search for a defence, which proves nearly every draw, is this:
//!
//! ```text
//! and_node(position, threshold):                  # the attacker is to move
//!     if the table has a proof number that is 0, or at least the threshold: return it
//!     if the attacker wins by continuous fours: return infinity
//!     if a pairing or the potential holds: return 0
//!     for each move that is not dominated, a mirror image, or lost at once:
//!         give the few best replies a first proof number: 0 if there is a pairing
//!         after the reply, and else the guess of a learned model
//!     loop:
//!         total = the sum, over the moves, of the cheapest reply's proof number
//!         if total is 0, or at least the threshold: store it in the table and return it
//!         take the move whose cheapest reply has the largest proof number
//!         or_node(move, threshold - the share of the other moves in total)
//!
//! or_node(move, threshold):                       # the defender is to move
//!     best, second = the two replies with the smallest proof numbers
//!     best's proof number = and_node(position after best, min(threshold, 1.2 × second + 8))
//! ```
//!
//! That search tries only a few replies, so its failure proves nothing. A win of the attacker needs
//! the *complete search*, a textbook df-pn with both proof and disproof numbers.
//! [`Solver::decide`] gives the two searches turns until one has the answer.
//!
//! # An example
//!
//! x attacks and is to move, with K = 3. The letters name the free cells.
//!
//! ```text
//!   o a b      x can still complete five lines. They lack
//!   c x d      {c, d}, {a, f}, {b, e}, {b, d, g} and {e, f, g}.
//!   e f g
//! ```
//!
//! Five lines would need five pairs, and there are only seven cells. So this AND node needs its
//! children. The position is symmetric in the diagonal through o, which leaves the moves a, b, d
//! and g. After x plays b, o has to reply e. That leaves x the lines {c, d}, {a, f} and {d, g}, and
//! x would win with d, the cell that two of them share. But o's reply threatens o, c, e, so x has to
//! play c, and o replies d. Only {a, f} is left, which is a pair: the proof number of this branch
//! falls to 0. When the other three moves are answered too, the sum at the root is 0, and x cannot
//! win. The example also shows why the defender's own threats matter. A defender that only blocks
//! loses here:
//!
//! ```
//! use kryziukai_rules::notation::{parse_game, parse_moves};
//! use kryziukai_solver::{Log, Position, Role, Solver, limits::Limits};
//!
//! let board = parse_moves(parse_game("3 3 3")?, "2,2 1,1")?;
//! let solver = Solver::new(board.game(), 1 << 20, 1, Log::new(None));
//! let winner = |position| solver.decide(&position, &Limits::default()).unwrap().winner;
//! let position = Position::new(&board, Role::Attacker);
//! assert_eq!(winner(position.clone()), Role::Defender);
//! assert_eq!(winner(position.blocked()), Role::Attacker);
//! # Ok::<(), kryziukai_rules::BadInput>(())
//! ```
//!
//! # Terms
//!
//! | Term | Meaning |
//! |---|---|
//! | Live line | K cells in a row with no stone of the other side. It is stored as the cells that it still lacks, and its *size* is their number |
//! | Four | A move that leaves a line one cell short, whatever K is. It forces the reply |
//! | Fork | A move that makes two fours at once |
//! | VCF | Victory by continuous fours: a win in which every reply is forced |
//! | Blocking | The Maker–Breaker game, in which the defender's lines do not count. A defence there is a defence by the full rules too (Beck, *Combinatorial Games: Tic-Tac-Toe Theory*, 2008) |
//! | Case | One move of the opponent in a proof, with its answer |
//!
//! # The files
//!
//! | File | What it does |
//! |---|---|
//! | `solver`, `value` | Share the time between the searches, and turn their answers into a value |
//! | `defence/` | The search for a defence. Start with its `mod.rs` |
//! | `dfpn/` | The complete search |
//! | `vcf/` | Finds wins by continuous fours |
//! | `position` | A position, reduced to the live lines of both sides |
//! | `threats`, `moves` | Find fours and forks, and the moves that need no search |
//! | `pairing`, `potential` | The two tests that end a branch |
//! | `numbers`, `key`, `table` | Proof numbers, a position's hash, and the transposition table |
//! | `context`, `limits` | What the threads share, and when they stop |
//! | `step`, `log` | The steps of a proof, which are written as they are found. On file they are a certificate |
//! | `strategy` | Plays by a proof, move by move |
//! | `book/`, `leaf` | The top of each solved game's proof, and proving the rest again in play |

pub mod book;
mod context;
mod defence;
mod dfpn;
mod key;
mod leaf;
pub mod limits;
mod log;
mod moves;
mod numbers;
mod pairing;
mod position;
mod potential;
mod solver;
mod step;
mod strategy;
mod table;
mod threats;
mod value;
mod vcf;

pub use defence::outline::{Case, Outline, estimate, outline};
pub use log::Log;
pub use position::{Pair, Position, Role};
pub use solver::Solver;
pub use step::{Decision, Link, PASS, Step};
pub use strategy::{Advice, Strategy};
pub use value::{Solution, Value};

/// What the trainer of the solver's models needs: their shape, and samples to learn from.
pub mod training {
    pub use crate::defence::model::{CODES, COUNTS, Model, SCALE, SUM_SCALE, WIDTH};
    pub use crate::defence::samples::{CellCodes, ReplySample, Samples, SizeSample};
}

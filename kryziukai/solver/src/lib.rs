//! Exact answers for K in a row, with proofs that can be checked and played.
//!
//! # What it decides
//!
//! The players x and o take turns, x first, and the first with K stones in a row wins. The solver
//! decides one thing about a position: can one side, the *attacker*, force a win? If it cannot, the
//! other side, the *defender*, *holds*. A position's [`Value`] follows from deciding this once for
//! each side.
//! Other terms are listed under [Terms](#terms).
//!
//! A proof that the defender holds is an AND/OR tree. Where the attacker moves (an AND node), every
//! move needs an answer. Where the defender moves (an OR node), one good reply is enough. A branch
//! ends where the defender has a *pairing*: disjoint pairs of cells, such that each line that the
//! attacker can still complete contains a pair. The defender then answers a cell with its partner,
//! and no line is ever completed. Where a pairing lacks a few cells, a [`Cycle`] for each may still
//! stop all lines. Pairs and cycles that do so are a *cover*. A branch also ends where the defender
//! wins at once, or where the Erdős–Selfridge *potential* is below ½. That is the sum of 2⁻ⁿ over
//! the attacker's lines, where n is the number of cells that a line lacks.
//!
//! # The algorithm
//!
//! There are two searches, both forms of depth-first proof-number search (df-pn). The *search for a
//! defence* proves nearly every draw. In it, a node's *proof number* estimates the work that the
//! defender's proof still needs. It is 0 once the node is proved, and infinite once the node has
//! *failed*: the search has given up on it. It is the sum over the children at an AND node, and the
//! minimum at an OR node. A *threshold* tells a call when to return, because another branch has
//! become cheaper. A transposition table keeps the numbers between calls. In pseudocode:
//!
//! ```text
//! and_node(position, threshold):                  # the attacker is to move
//!     if the table has a proof number that is 0, or at least the threshold: return it
//!     if the attacker wins by continuous fours: return infinity
//!     if a cover or the potential holds: return 0
//!     for each move that is not dominated, a mirror image, or lost at once:
//!         give the few best replies a first proof number: 0 if there is a cover
//!         after the reply, and else the guess of a learned model
//!     loop:
//!         total = the sum, over the moves, of the cheapest reply's proof number
//!         if total is 0, or at least the threshold: store it in the table and return it
//!         take the move whose cheapest reply has the largest proof number
//!         or_node(move, threshold - the share of the other moves in total)
//!
//! or_node(move, threshold):                       # the defender is to move
//!     best, second = the two replies with the smallest proof numbers
//!     limit = max(min(threshold, 1.2 × second + 8), 1.3 × best)
//!     best's proof number = and_node(position after best, limit)
//! ```
//!
//! That search leaves replies untried, gives up on positions that only look lost, and may ignore
//! the defender's own lines. So its failure proves nothing. A win of the attacker needs the
//! *complete search*, a textbook df-pn with both proof and disproof numbers. [`Solver::decide`]
//! alternates between the two searches until one has the answer.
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
//! No two of these lines share two cells, so they would need five pairs, which is ten cells, or nine
//! with a cycle. There are only seven. The potential is 3/4 + 2/8 = 1. So this AND node needs its
//! children. The position is symmetric in the diagonal through o, which leaves the moves a, b, d and g.
//!
//! After x plays b, o has to reply e. That leaves x the lines {c, d}, {a, f} and {d, g}, and x
//! would win with d, the cell that two of them share. But o now threatens to complete the left
//! column, so x has to play c, and o replies d. Only {a, f} is left, which is a pair: the proof
//! number of this branch falls to 0. When the other three moves are answered too, the sum at the
//! root is 0, and x cannot win.
//!
//! The example also shows why the defender's own threats matter. A defender that only blocks loses
//! here to b and then d. With K = 3 the search for a defence only blocks, so it fails on this
//! position, and the complete search finds the proof:
//!
//! ```
//! use kryziukai_rules::notation::{parse_game, parse_moves};
//! use kryziukai_solver::{Log, Position, Role, Solver, Unproved, limits::Limits};
//!
//! let board = parse_moves(parse_game("3 3 3")?, "2,2 1,1")?;
//! let solver = Solver::new(board.game(), 1 << 20, 1, Log::new(None));
//! let holds = |position| solver.prove(&position, Role::Defender, &Limits::default());
//! let position = Position::new(&board, Role::Attacker);
//! assert!(holds(position.clone()).is_ok());
//! assert_eq!(holds(position.blocked()).err(), Some(Unproved::GaveUp));
//! # Ok::<(), kryziukai_rules::BadInput>(())
//! ```
//!
//! # Terms
//!
//! - **Live line:** K cells in a row with no stone of the other side. It is stored as the cells
//!   that it still lacks, and its *size* is their number. "A line of two cells" lacks two.
//! - **Four:** a move that leaves a line one cell short, whatever K is. It forces the reply.
//! - **Fork:** a move that leaves two lines one cell short, so that one reply cannot block both.
//! - **VCF:** victory by continuous fours, a win in which every reply is forced. Its *relevance
//!   zone* is the set of cells on which a stone of the other side might prevent it.
//! - **Dominated:** cell a is dominated by b if every live line through a also contains b. A move
//!   on b is then at least as good.
//! - **Full rules:** the real game, in which either side wins by completing a line.
//! - **Blocking:** the Maker–Breaker game, in which the defender's lines do not count. A defence
//!   there is a defence by the full rules too (Beck, *Combinatorial Games: Tic-Tac-Toe Theory*,
//!   2008).
//! - **Setting pairs aside:** the defender commits to some pairs, and the proof goes on without
//!   their cells and the lines that they stop. See [`Position::pair_off`].
//! - **Case:** one move of the opponent in a proof, with its answer.
//! - **Step, link, log:** a proof is a graph of [`Step`]s. They are appended to a [`Log`] as they
//!   are found, and a [`Link`] is a step's offset there.
//! - **Certificate:** a proof in a file. The *checker*, a separate crate, verifies it.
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
//! | `cycle`, `potential` | Two ways in which a branch ends, besides a pairing |
//! | `numbers`, `key`, `table` | Proof numbers, a position's hash, and the transposition table |
//! | `constants`, `parameters` | How the searches take turns, and the tuned constants of the complete search |
//! | `context`, `limits` | What the threads share, and when they stop |
//! | `step`, `log` | The steps of a proof, and the log to which they are written |
//! | `strategy` | Plays by a proof, move by move |
//! | `book`, `leaf` | The top of each solved game's proof, and proving the rest again in play |

pub mod book;
mod constants;
mod context;
mod cycle;
mod defence;
mod dfpn;
mod key;
mod leaf;
pub mod limits;
mod log;
mod moves;
mod numbers;
mod parameters;
mod position;
mod potential;
mod solver;
mod step;
mod strategy;
mod table;
mod threats;
mod value;
mod vcf;

pub use cycle::Cycle;
pub use defence::outline::{Outline, SizedMove};
pub use defence::uses_full_rules;
pub use log::Log;
pub use position::{Pair, Position, Role};
pub use solver::{Solver, Unproved};
pub use step::{Decision, Link, PASS, Step};
pub use strategy::{Advice, Strategy};
pub use value::{Solution, Value};

/// What the programs that train the solver's models and tune its constants need.
pub mod training {
    pub use crate::defence::model::{CODES, COUNTS, Model, SCALE, SUM_SCALE, WIDTH};
    pub use crate::defence::samples::{CellCodes, ReplySample, Samples, SizeSample};
    pub use crate::parameters::{PairingParameters, Parameters, SideParameters};
}

//! The planner: how to prove a claim, one level at a time.
//!
//! A large proof takes hours, too long for one run of the solver. So its first moves are chosen
//! here, without a search to the end, and the solver gets only the small claims that remain. The
//! estimates, the proofs in parts and the book's builder all follow these choices.
//!
//! # Terms
//!
//! - A **claim** says that one side, the *prover*, wins or holds from a position. [`Claim`] is the
//!   planner's form of it. The checker derives its own form, and shares no code for that.
//! - Its **route** is its name: the steps that lead to it from the board, as in `o holds: 4,4 3,3`.
//! - Its **position** is what the solver searches: the lines that each side can still complete.
//! - A side **holds** if it does not lose. It **blocks** if it also gives up its own lines. It *sets
//!   a pair aside* if it will answer either of two cells with the other.
//!
//! A [`Plan`] is one *level* of a claim's proof: the prover's steps, and then the *cases*, which
//! are the opponent's moves that need an answer. The claim follows from the claims after all of its
//! cases. A *size* is the number of nodes that the solver should need for a proof. Sizes are only
//! guesses: real proofs are larger, on average by [`Calibration::usual_error`]. A plan may even be
//! wrong. The caller then takes the next plan.
//!
//! # An example
//!
//! On 9×9 with K = 5, take the claim `o holds: 5,5 5,6 4,4`. x has 5,5 and 4,4, o has 5,6, and o is
//! to move. The planner does three things.
//!
//! 1. The solver's learned models name ten replies, and guess a size for each.
//! 2. The planner expands the promising ones: it lists x's moves after the reply, and adds up the
//!    models' guesses for those. This looks one move further ahead, and is the better guess.
//! 3. The engine searches the position after each reply. The better x stands there, the larger the
//!    factor by which the sum is multiplied. It is below 1 if o stands better. A reply that loses gets
//!    no plan.
//!
//! | Reply | 1. The models' guess | 2. The sum of its cases | 3. The factor | The plan's size |
//! |---|--:|--:|--:|--:|
//! | 6,6 | 960,000 | 340,000 | 1.25 | 430,000 |
//! | 4,5 | 990,000 | 1,500,000 | 1.5 | 2,300,000 |
//! | 4,6 | 2,900,000 | 16,000,000 | 4.8 | 75,000,000 |
//! | 6,5 | 3,000,000 | 1,600,000 | 2.3 | 3,700,000 |
//!
//! The models alone could hardly tell 6,6 from 4,5, and preferred 4,6 to 6,5. The best plan replies
//! 6,6, and leaves 77 claims, one for each move of x. The largest is `o holds: 5,5 5,6 4,4 6,6 4,6`,
//! with two thirds of the size. The caller gives a small claim to the solver, and brings a large one
//! back to the planner.
//!
//! ```
//! use kryziukai_checker::Route;
//! use kryziukai_prove::plan::{Claim, PROBE_NODES, Planner};
//! use kryziukai_rules::{Board, Game};
//!
//! let board = Board::new(Game::new(9, 9, 5)?);
//! let claim = Claim::at(&board, &Route::parse(board.game(), "o holds: 5,5 5,6 4,4")?);
//! let plans = Planner::new(&board, PROBE_NODES).by_model(&claim, 400_000.0);
//! let best = &plans[0];
//! assert_eq!(best.cases.len(), 77);
//! assert_eq!(best.size().map(|size| (size / 10_000.0).round()), Some(43.0));
//! let largest = best.after(best.cases[0]);
//! assert_eq!(largest.route.to_string(), "o holds: 5,5 5,6 4,4 6,6 4,6");
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! # The files
//!
//! | File | What it does |
//! |---|---|
//! | `claim` | A route with its position |
//! | `planner` | Chooses the prover's move, and lists the cases |
//! | `evaluator` | The engine's evaluation of a reply |
//! | `factor`, `calibration` | Turn that evaluation into a factor on the size |
//! | `level` | Has the checker verify one level |
//! | `constants` | The numbers that steer the planner, each with its purpose |

mod calibration;
mod claim;
mod constants;
mod evaluator;
mod factor;
mod level;
mod planner;

pub use calibration::Calibration;
pub use claim::Claim;
pub use constants::{PROBE_NODES, UNKNOWN_SIZE};
pub use evaluator::Evaluator;
pub use level::{Level, check_level};
pub use planner::{Case, Plan, Planner, Probe};

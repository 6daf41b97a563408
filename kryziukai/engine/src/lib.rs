//! An engine for k in a row on boards up to 10×10: noughts and crosses, gomoku and all between.
//!
//! It plays by proof where a game is solved and by search where it is not.
//! Start with [`player::Engine`]:
//!
//! ```
//! use kryziukai_engine::judge::parse_moves;
//! use kryziukai_engine::limits::Limits;
//! use kryziukai_engine::player::{Engine, Options};
//! use kryziukai_engine::rules::Game;
//! use kryziukai_engine::search::Verdict;
//!
//! // Noughts and crosses. x took the centre, and o answered on an edge, which loses.
//! let mut board = parse_moves(Game::new(3, 3, 3)?, "2,2 2,1")?;
//! let mut engine = Engine::new(Options::default());
//! let report = engine.choose(&board, &Limits::nodes(10_000)).expect("the game goes on");
//! assert_eq!(report.verdict, Verdict::Win(3));
//! board.play(report.cell)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module uses only those below it:
//!
//! | Module | Its job |
//! |---|---|
//! | [`judge`] | The exercise's protocol |
//! | [`player`] | Chooses a move, and shares its time between the search and the solver |
//! | [`search`] | Good guesses: alpha-beta with a small neural network |
//! | [`kryziukai_solver`] | Exact answers: proof-number search, and a book of solved games |
//! | [`rules`], [`limits`], [`memory`] | The board, when thinking has to stop, and how large tables may be |

pub mod judge;
pub mod memory;
pub mod player;
pub mod search;

pub use kryziukai_rules as rules;
pub use kryziukai_solver::limits;

//! The `kryziukai` program: all that surrounds the engine for k in a row.
//!
//! [`run`] is the whole command line. As a library, the crate proves what a position is worth and
//! writes a certificate ([`solve`]), and verifies one without trusting the solver ([`check`]). To
//! play or to search, use [`kryziukai_engine`] alone.
//!
//! ```
//! use kryziukai::check::{Certificate, Value};
//! use kryziukai::solve::{Resources, attempt};
//! use kryziukai_engine::limits::Limits;
//! use kryziukai_engine::rules::{Board, Game};
//!
//! let folder = tempfile::tempdir()?;
//! let file = folder.path().join("noughts-and-crosses.proof");
//! let resources = Resources { limits: Limits::default(), table_bytes: 1 << 20, threads: 1 };
//! attempt(&Board::new(Game::new(3, 3, 3)?), &resources, Some(&file))?;
//!
//! let certificate = Certificate::open(&file)?;
//! certificate.verify()?;
//! assert_eq!(certificate.value, Value::Draw);
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! `docs/architecture.md` maps the modules.

pub mod bench;
mod cli;
mod coach;
mod gomocup;
mod tui;

pub use cli::run;
pub use kryziukai_checker as check;
pub use kryziukai_prove::certificate as solve;

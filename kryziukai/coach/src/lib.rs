//! What each move of k in a row is worth, and where a game went wrong.
//!
//! An [`Analysis`] of a position and a [`Review`] of a game advance in short steps, and can be read
//! after any of them. A [`Worth`] keeps what is proved apart from what is estimated. The crate
//! does no input or output and starts no thread, so a command line and a web page can share it.
//!
//! ```
//! use kryziukai_coach::{Coach, Review};
//! use kryziukai_engine::judge::{parse_game, parse_moves};
//! use kryziukai_engine::limits::Limits;
//!
//! let game = parse_moves(parse_game("3 3 3")?, "1,1 2,1 2,2 3,3 1,3 1,2 3,1")?;
//! let mut coach = Coach::new(16 << 20);
//! let mut review = Review::new(&game, 0);
//! while !review.is_done() {
//!     review.step(&mut coach, &Limits::default());
//! }
//! assert_eq!(review.mistakes()[0].to_string(), "move 2 turned a draw into a loss; 2,2 held");
//! # Ok::<(), kryziukai_engine::judge::BadInput>(())
//! ```

mod analysis;
mod book;
mod coach;
pub mod diagram;
mod effort;
mod evaluate;
pub mod json;
mod knowledge;
mod line;
mod mistake;
pub mod players;
pub mod record;
mod review;
pub mod ruling;
mod worth;

pub use analysis::Analysis;
pub use book::game_value;
pub use coach::Coach;
pub use diagram::spelled;
pub use mistake::Mistake;
pub use review::Review;
pub use worth::{Length, Worth, value_name};

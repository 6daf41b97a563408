//! The assignment and nothing else. With `main.rs` in place of this file, the folder is the
//! program that is handed in.
//!
//! That program must build anywhere, so this folder uses only the standard library of Rust 1.63,
//! and only syntax that editions 2015 and 2021 share. Methods that only the full program needs
//! are added in [`crate::cards`] and [`crate::rules`].

pub mod card;
pub mod heap;
pub mod list;
mod node;
pub mod player;
pub mod print;
pub mod procedures;
pub mod table;

//! The real `kasyno`, with built-in strategies and with modules in every language.

mod advice;
mod casino;
mod compilers;
mod mistakes;
mod modules;
mod reports;
mod survival;
#[cfg(unix)]
mod terminal;

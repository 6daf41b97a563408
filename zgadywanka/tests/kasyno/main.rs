//! The real `kasyno`, with built-in strategies and with modules in every language.

mod advice;
mod casino;
mod compilers;
#[cfg(target_os = "linux")]
mod container;
mod kits;
mod mistakes;
mod modules;
mod reports;
mod rust;
mod survival;
#[cfg(unix)]
mod suspension;
#[cfg(unix)]
mod terminal;

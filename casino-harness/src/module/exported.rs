//! A shared library that gives a contestant's `zga.rs` the three calls of a module in C.
//!
//! This is no part of the crate: `build.rs` writes it to a folder with the three files below.

// Lets `zga.rs` import from `casino_harness`, as it does in the kit.
extern crate self as casino_harness;

mod export;
mod strategy;
mod zga;

use std::panic::{self, AssertUnwindSafe};
use std::process;

pub use strategy::{ILE_LICZB, Strategy};

export_module!(ExitOnPanic);

/// A panic must not unwind into the caller. It ends the process as it would end a Rust program.
struct ExitOnPanic(Box<zga::Zga>);

fn or_exit<T>(call: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|_| process::exit(101))
}

impl Default for ExitOnPanic {
    fn default() -> Self {
        Self(or_exit(Box::default))
    }
}

impl Strategy for ExitOnPanic {
    fn inicjalizuj(&mut self) {
        or_exit(|| Strategy::inicjalizuj(&mut *self.0));
    }

    fn nowa_rozgrywka(&mut self) {
        or_exit(|| Strategy::nowa_rozgrywka(&mut *self.0));
    }

    fn kolejna_liczba(&mut self, x: f64) -> i32 {
        or_exit(|| Strategy::kolejna_liczba(&mut *self.0, x))
    }
}

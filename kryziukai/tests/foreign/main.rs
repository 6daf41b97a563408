//! Matches against other people's programs, on every platform.
//!
//! Windows has no `sh` to write those in, so this executable plays them itself: see [`mock`].

#[macro_use]
mod trials;

mod commands;
mod fouls;
mod gomocup;
mod mock;
#[allow(dead_code, unused_imports)]
#[path = "../program/support.rs"]
mod support;

use libtest_mimic::Arguments;
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(status) = mock::play_if_asked() {
        return status;
    }
    let modules = [commands::trials(), fouls::trials(), gomocup::trials()];
    let trials = modules.into_iter().flatten().collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

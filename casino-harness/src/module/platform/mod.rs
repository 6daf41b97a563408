//! All that differs between Unix and Windows.

#![allow(unsafe_code)]

#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::hint::black_box;

#[cfg(unix)]
pub use terminal::TerminalGuard;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Calls `play` so that an exception from it finds no handler, as under a kit's driver.
///
/// C++ prints the type and the `what()` of an exception only if no frame would catch it. But every
/// Rust thread begins with a frame that catches all. So on Linux this function's unwind table says
/// that it has no return address, as that of `_start` does, and the search for a handler ends here.
#[inline(never)]
pub fn as_outermost_frame<T>(play: &dyn Fn() -> T) -> T {
    // SAFETY: the directive emits no instruction. Nothing unwinds past this frame: it aborts instead.
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    unsafe {
        std::arch::asm!(".cfi_undefined rip");
    }
    // SAFETY: as above.
    #[cfg(all(target_os = "linux", target_arch = "aarch64"))]
    unsafe {
        std::arch::asm!(".cfi_undefined x30");
    }
    // The inner `black_box` keeps `play` in a frame of its own, and the outer prevents a tail call.
    black_box(black_box(play)())
}

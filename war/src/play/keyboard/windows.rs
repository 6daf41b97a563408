//! Keys without Enter on Windows, where raw mode changes only the console's input.

use std::{io, process};

use crossterm::terminal;

use super::erase_prompt;
use crate::error::INTERRUPTED;

/// The console is without echo and line editing until this is dropped.
pub struct ModeGuard;

impl ModeGuard {
    pub fn new() -> io::Result<Self> {
        // Ctrl-Break comes as an event even in raw mode, and under Wine so does Ctrl-C.
        ctrlc::set_handler(|| {
            erase_prompt();
            restore();
            process::exit(INTERRUPTED.into());
        })
        .map_err(io::Error::other)?;
        terminal::enable_raw_mode().map(|()| Self)
    }
}

impl Drop for ModeGuard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    // This fails only if the console is gone.
    let _ = terminal::disable_raw_mode();
}

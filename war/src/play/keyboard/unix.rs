//! Keys without Enter on Linux, macOS and other Unix systems: the terminal's "cbreak" mode.
//!
//! The portable crates offer only raw mode. Here that also stops a new line from returning to the
//! left edge, for every program on the terminal, which would garble `war | tee game.txt`.
//!
//! Ctrl-C and Ctrl-Z still send their signals, so a thread waits for signals, restores the
//! terminal, and then does what the signal does by default. Every other exit, a panic included,
//! restores the terminal by dropping the [`ModeGuard`].

use std::io;
use std::thread::{self, JoinHandle};

use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::emulate_default_handler;

use super::{erase_prompt, show_prompt};

/// The terminal is without echo and line editing until this is dropped.
pub struct ModeGuard {
    original: Termios,
    signals: Handle,
    thread: Option<JoinHandle<()>>,
}

impl ModeGuard {
    pub fn new() -> io::Result<Self> {
        let original = termios::tcgetattr(io::stdin())?;
        let signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let mut guard = Self {
            original: original.clone(),
            signals: signals.handle(),
            thread: None,
        };
        enter_cbreak(&original)?;
        guard.thread =
            Some(thread::Builder::new().spawn(move || handle_signals(signals, &original))?);
        Ok(guard)
    }
}

impl Drop for ModeGuard {
    fn drop(&mut self) {
        self.signals.close();
        let _ = self.thread.take().map(JoinHandle::join);
        restore(&self.original);
    }
}

fn handle_signals(mut signals: Signals, original: &Termios) {
    for signal in &mut signals {
        erase_prompt();
        restore(original);
        // This returns only after Ctrl-Z, when the game is resumed.
        let _ = emulate_default_handler(signal).and_then(|()| enter_cbreak(original));
        show_prompt();
    }
}

fn enter_cbreak(original: &Termios) -> io::Result<()> {
    let mut cbreak = original.clone();
    cbreak.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
    cbreak.special_codes[SpecialCodeIndex::VMIN] = 1;
    cbreak.special_codes[SpecialCodeIndex::VTIME] = 0;
    Ok(termios::tcsetattr(
        io::stdin(),
        OptionalActions::Now,
        &cbreak,
    )?)
}

/// Also discards keys pressed past the game's end, which would otherwise reach the shell.
fn restore(original: &Termios) {
    // This fails only if the terminal is gone.
    let _ = termios::tcsetattr(io::stdin(), OptionalActions::Flush, original);
}

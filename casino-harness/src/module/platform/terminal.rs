//! Unix: the settings of the terminal that the casino shares with a module.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustix::termios::{self, LocalModes, OptionalActions, Termios};

use super::job_control;

/// Protects the terminal from a module that switches it to raw mode, as Pascal's unit `crt` does.
///
/// Raw mode turns off Ctrl-C and the translation of line ends, and a module that crashes or is
/// interrupted never switches it back. Other changes are left alone: they may be a pager's.
pub struct TerminalGuard {
    /// The settings at the start, if standard error is a terminal that was not in raw mode.
    original: Option<Termios>,
    was_raw: AtomicBool,
}

impl TerminalGuard {
    pub fn new() -> Self {
        Self {
            original: foreground_settings().filter(|settings| !is_raw(settings)),
            was_raw: AtomicBool::new(false),
        }
    }

    /// Turns Ctrl-C and the translation of line ends on again. The rest of raw mode stays.
    pub fn keep_usable(&self) {
        if let Some(original) = &self.original
            && let Some(mut settings) = foreground_settings().filter(is_raw)
        {
            self.was_raw.store(true, Relaxed);
            settings.local_modes |= LocalModes::ISIG;
            settings.output_modes = original.output_modes;
            apply(&settings);
        }
    }

    /// Gives the shell the original settings while `suspend` runs, and then the module its own again.
    pub fn restore_during(&self, suspend: impl FnOnce()) {
        let modules_settings = self.restore();
        suspend();
        if let Some(settings) = modules_settings
            && foreground_settings().is_some()
        {
            apply(&settings);
        }
    }

    /// Undoes a module's raw mode, and returns the settings that it has replaced.
    fn restore(&self) -> Option<Termios> {
        let is_changed = |settings: &Termios| self.was_raw.load(Relaxed) || is_raw(settings);
        let settings = foreground_settings().filter(is_changed)?;
        apply(self.original.as_ref()?);
        Some(settings)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        self.restore();
    }
}

/// The settings of the terminal on standard error, unless another job is in its foreground.
fn foreground_settings() -> Option<Termios> {
    termios::tcgetattr(io::stderr())
        .ok()
        .filter(|_| job_control::is_in_foreground())
}

fn is_raw(settings: &Termios) -> bool {
    !settings.local_modes.contains(LocalModes::ISIG)
}

fn apply(settings: &Termios) {
    let _ = termios::tcsetattr(io::stderr(), OptionalActions::Now, settings);
}

//! Ctrl-C and similar signals, turned into a flag so that the program can clean up before it ends.

use crate::platform;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// The program was told to end by the signal of this number.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted(pub u8);

/// The signals that have asked the program to end.
#[derive(Debug, Default)]
pub struct Signals {
    last: Arc<AtomicUsize>,
    any: Arc<AtomicBool>,
}

impl Signals {
    /// From now on, these signals end the program only through this value.
    pub fn catch() -> io::Result<Signals> {
        let signals = Signals::default();
        platform::catch_signals(signals.last.clone(), signals.any.clone())?;
        Ok(signals)
    }

    /// A flag that any of them sets, for the engine's limits.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.any.clone()
    }

    /// Fails once a signal has come.
    pub fn check(&self) -> Result<(), Interrupted> {
        match self.last.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as u8)),
        }
    }
}

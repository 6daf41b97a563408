//! Keys from a terminal, acting at once.
//!
//! Only echo and line editing are turned off. Ctrl-C and Ctrl-Z still send their signals, so a
//! thread stands by to put the terminal back before a signal takes its usual course. Every other
//! way out, a panic included, puts it back by dropping the [`Keyboard`].

use std::io::{self, Read, Write};
use std::thread::{self, JoinHandle};

use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::emulate_default_handler;

use super::keys::{Key, Keys};
use crate::error::Error;

const PROMPT: &str = "n: next step   k: stop ";
const CTRL_D: u8 = 4;

/// The terminal on standard input, taken over for as long as this value lives.
pub struct Keyboard {
    usual: Termios,
    signals: Handle,
    guard: Option<JoinHandle<()>>,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let usual = termios::tcgetattr(io::stdin())?;
        let signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let mut keyboard = Self {
            usual: usual.clone(),
            signals: signals.handle(),
            guard: None,
        };
        take_over(&usual)?;
        keyboard.guard = Some(thread::Builder::new().spawn(move || stand_by(signals, &usual))?);
        Ok(keyboard)
    }
}

impl Keys for Keyboard {
    fn wait(&mut self) -> Result<Key, Error> {
        prompt();
        let key = read_key().map_err(Error::Input);
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(PROMPT.len()));
        key
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        self.signals.close();
        let _ = self.guard.take().map(JoinHandle::join);
        put_back(&self.usual);
    }
}

fn prompt() {
    // The prompt is a courtesy: the game can go on without it.
    let _ = write!(io::stderr(), "{PROMPT}");
}

fn read_key() -> io::Result<Key> {
    for byte in io::stdin().lock().bytes() {
        let byte = byte?;
        if let Some(key) = Key::from_byte(byte).or((byte == CTRL_D).then_some(Key::Stop)) {
            return Ok(key);
        }
    }
    Ok(Key::Stop)
}

fn stand_by(mut signals: Signals, usual: &Termios) {
    for signal in &mut signals {
        put_back(usual);
        // Only Ctrl-Z comes back from this, when the game is resumed.
        let _ = emulate_default_handler(signal).and_then(|()| take_over(usual));
        prompt();
    }
}

fn take_over(usual: &Termios) -> io::Result<()> {
    let mut instant = usual.clone();
    instant.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
    instant.special_codes[SpecialCodeIndex::VMIN] = 1;
    instant.special_codes[SpecialCodeIndex::VTIME] = 0;
    Ok(termios::tcsetattr(
        io::stdin(),
        OptionalActions::Now,
        &instant,
    )?)
}

/// Also discards keys pressed past the game's end, which would otherwise reach the shell.
fn put_back(usual: &Termios) {
    // This fails only if the terminal is gone.
    let _ = termios::tcsetattr(io::stdin(), OptionalActions::Flush, usual);
}

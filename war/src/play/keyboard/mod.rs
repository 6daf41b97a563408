//! Keys from a terminal, which act without Enter. For that, the terminal's echo and line editing
//! are turned off, in one way on Unix and in another on Windows.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Read, Write};

use self::system::ModeGuard;
use super::keys::{Key, Keys};
use crate::error::Error;

const PROMPT: &str = "n: next step   k: stop ";
/// Ctrl-C arrives as this byte on Windows, and as a signal elsewhere.
const CTRL_C: u8 = 3;
/// The end of input on Unix. The standard library itself ends the input at Windows's Ctrl-Z.
const CTRL_D: u8 = 4;

/// The terminal on standard input. Dropping this value restores the terminal's mode.
pub struct Keyboard {
    _mode: ModeGuard,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        ModeGuard::new().map(|_mode| Self { _mode })
    }
}

impl Keys for Keyboard {
    fn wait(&mut self) -> Result<Key, Error> {
        show_prompt();
        let key = read_key();
        erase_prompt();
        key
    }
}

fn show_prompt() {
    // The game can go on without the prompt, so an error is ignored.
    let _ = write!(io::stderr(), "{PROMPT}");
}

fn erase_prompt() {
    let _ = write!(io::stderr(), "\r{}\r", " ".repeat(PROMPT.len()));
}

fn read_key() -> Result<Key, Error> {
    for byte in io::stdin().lock().bytes() {
        let byte = byte.map_err(Error::Input)?;
        match (Key::from_byte(byte), byte) {
            (Some(key), _) => return Ok(key),
            (None, CTRL_C) => return Err(Error::Interrupted),
            (None, CTRL_D) => break,
            (None, _) => {}
        }
    }
    Ok(Key::Stop)
}

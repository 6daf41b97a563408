//! The two keys that the game waits for.

use std::io::{self, BufRead, ErrorKind, Read};

/// Input that goes on for this long without a key is a mistake, and may have no end.
const MAX_SKIPPED_BYTES: usize = 1024 * 1024;

/// What the user wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// `n`: play the next step.
    Next,
    /// `k`: stop the game.
    Stop,
}

impl Key {
    /// The key that a byte stands for, in upper or lower case.
    pub fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            b'n' | b'N' => Some(Self::Next),
            b'k' | b'K' => Some(Self::Stop),
            _ => None,
        }
    }
}

/// Waits for `n` or `k`, and skips everything else. The end of the input counts as `k`.
pub fn read_key(input: &mut impl BufRead) -> io::Result<Key> {
    for (skipped, byte) in input.bytes().enumerate() {
        if let Some(key) = Key::from_byte(byte?) {
            return Ok(key);
        }
        if skipped == MAX_SKIPPED_BYTES {
            let message = "over 1 MB of input without a key: n is the next step, k stops";
            return Err(io::Error::new(ErrorKind::InvalidData, message));
        }
    }
    Ok(Key::Stop)
}

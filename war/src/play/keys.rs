//! The two keys, and reading them from a pipe or a file.
//!
//! Anything that is not a key is ignored, but not for ever: a long stretch without one is some
//! other file, or has no end. Input is read a byte at a time, so none of it is ever stored.

use std::io::{BufRead, Bytes};

use crate::error::Error;

const MAX_LINE: usize = 4 << 10;
const MAX_STRETCH: usize = 1 << 20;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Next,
    Stop,
}

impl Key {
    pub fn from_byte(byte: u8) -> Option<Self> {
        match byte.to_ascii_lowercase() {
            b'n' => Some(Self::Next),
            b'k' => Some(Self::Stop),
            _ => None,
        }
    }
}

/// Where keys come from.
pub trait Keys {
    /// Waits for the next key. The end of input is [`Key::Stop`].
    fn wait(&mut self) -> Result<Key, Error>;
}

/// Keys that no person is typing.
pub struct PipedKeys<R> {
    bytes: Bytes<R>,
    line: u64,
}

impl<R: BufRead> PipedKeys<R> {
    pub fn new(input: R) -> Self {
        Self {
            bytes: input.bytes(),
            line: 1,
        }
    }

    fn refusal(&self, excess: &'static str) -> Error {
        Error::NotKeys {
            line: self.line,
            excess,
        }
    }
}

impl<R: BufRead> Keys for PipedKeys<R> {
    fn wait(&mut self) -> Result<Key, Error> {
        let mut ignored_on_line = 0;
        for _ in 0..=MAX_STRETCH {
            let Some(byte) = self.bytes.next().transpose().map_err(Error::Input)? else {
                return Ok(Key::Stop);
            };
            match (Key::from_byte(byte), byte) {
                (Some(key), _) => return Ok(key),
                (None, b'\n') => (self.line, ignored_on_line) = (self.line + 1, 0),
                (None, b'\r') => {}
                (None, _) if ignored_on_line < MAX_LINE => ignored_on_line += 1,
                (None, _) => return Err(self.refusal("too long, over 4 KB")),
            }
        }
        Err(self.refusal("over 1 MB of input"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_line_may_hold_4_kb_between_keys_and_no_more() {
        let input = format!("{0}n{0}\r\n{0} n", " ".repeat(MAX_LINE));
        let mut keys = PipedKeys::new(input.as_bytes());
        assert_eq!(keys.wait().unwrap(), Key::Next);
        assert!(matches!(keys.wait(), Err(Error::NotKeys { line: 2, .. })));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_bytes_give_a_step_for_each_n_before_the_first_k(bytes: Vec<u8>) {
            let mut keys = PipedKeys::new(&bytes[..]);
            let before_k = bytes.iter().take_while(|byte| !b"kK".contains(byte));
            for _ in before_k.filter(|byte| b"nN".contains(byte)) {
                prop_assert_eq!(keys.wait().unwrap(), Key::Next);
            }
            prop_assert_eq!(keys.wait().unwrap(), Key::Stop);
        }
    }
}

//! Where a game gets its keys from, and keys from a pipe or a file.
//!
//! The input is never decoded. `n` and `k` are the same bytes in ASCII, UTF-8, UTF-16 and Windows's
//! code pages, and all other bytes are skipped.

use std::io::{BufRead, Read};

use crate::error::Error;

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

/// A source of keys.
pub trait Keys {
    /// Waits for the next key. The end of input is [`Key::Stop`].
    fn wait(&mut self) -> Result<Key, Error>;
}

/// Keys from a pipe or a file.
pub struct PipedKeys<R>(pub R);

impl<R: BufRead> Keys for PipedKeys<R> {
    fn wait(&mut self) -> Result<Key, Error> {
        for (skipped, byte) in (&mut self.0).bytes().enumerate() {
            if let Some(key) = Key::from_byte(byte.map_err(Error::Input)?) {
                return Ok(key);
            }
            if skipped == MAX_SKIPPED_BYTES {
                return Err(Error::NoKeys);
            }
        }
        Ok(Key::Stop)
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use proptest::prelude::*;

    use super::*;

    #[test]
    fn there_may_be_1_mb_between_two_keys_and_no_more() {
        let input = format!("{0}n{0}n{0} n", " ".repeat(1 << 20));
        let mut keys = PipedKeys(input.as_bytes());
        assert_eq!(keys.wait().unwrap(), Key::Next);
        assert_eq!(keys.wait().unwrap(), Key::Next);
        assert!(matches!(keys.wait(), Err(Error::NoKeys)));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_text_in_any_blocks_gives_a_step_for_each_n_before_the_first_k(
            text in "([nN\n]|.){0,40}",
            block in 1..9_usize,
        ) {
            let mut keys = PipedKeys(BufReader::with_capacity(block, text.as_bytes()));
            let before_k = text.chars().take_while(|&letter| !"kK".contains(letter));
            for _ in before_k.filter(|&letter| "nN".contains(letter)) {
                prop_assert_eq!(keys.wait().unwrap(), Key::Next);
            }
            prop_assert_eq!(keys.wait().unwrap(), Key::Stop);
        }
    }
}

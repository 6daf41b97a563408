//! Input word by word, wherever its lines are broken, as `scanf` reads it.

use super::{Error, Lines};
use crate::rules::notation::words;
use std::io::BufRead;

/// The words of a stream. It reads a line only when a word of it is wanted.
#[derive(Debug)]
pub struct Words<R> {
    lines: Lines<R>,
    /// What is left of the current line, last word first.
    pending: Vec<String>,
}

impl<R: BufRead> Words<R> {
    pub fn new(reader: R) -> Words<R> {
        Words {
            lines: Lines::new(reader),
            pending: Vec::new(),
        }
    }

    /// The next word and the number of its line, or `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<(String, u64)>, Error> {
        if self.is_at_line_end() {
            let Some(line) = self.lines.next().transpose()? else {
                return Ok(None);
            };
            self.pending = words(&line).rev().map(String::from).collect();
        }
        // A line of nothing but commas counts as a word, so that no stream of them is endless.
        let word = self.pending.pop().unwrap_or(",".into());
        Ok(Some((word, self.lines.number())))
    }

    pub fn is_at_line_end(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn skip_line(&mut self) {
        self.pending.clear();
    }
}

//! The last lines of the programs' standard error, with control characters escaped.

use safe_output::escape;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_LINES: usize = 100;
const MAX_CHARACTERS: usize = 300;

/// A bounded list of lines of plain text. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct MessageLog(Arc<Mutex<VecDeque<String>>>);

impl MessageLog {
    /// Adds a line, and forgets the oldest if there are too many.
    pub fn push(&self, text: &str) {
        let start: String = text.chars().take(MAX_CHARACTERS).collect();
        let line = escape(start.replace('\t', " "));
        let mut lines = self.lines();
        if lines.len() == MAX_LINES {
            lines.pop_front();
        }
        lines.push_back(line);
    }

    /// The newest line.
    pub fn last(&self) -> Option<String> {
        self.lines().back().cloned()
    }

    /// The lines, oldest first.
    pub fn lines(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_visible() {
        let log = MessageLog::default();
        log.push("\x1b[2J\x07a\tb\u{9b}ž");
        assert_eq!(log.lines()[0], r"\u{1b}[2J\u{7}a b\u{9b}ž");
    }

    #[test]
    fn only_the_last_lines_are_kept() {
        let log = MessageLog::default();
        (0..1000).for_each(|number| log.push(&format!("{number:<1000}")));
        let lines = log.lines();
        assert_eq!((lines.len(), lines[0].len()), (MAX_LINES, MAX_CHARACTERS));
        assert_eq!(lines[MAX_LINES - 1].trim(), "999");
    }
}

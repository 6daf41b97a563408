//! The last lines of the programs' standard error, with control characters escaped.

use safe_output::escape;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_LINES: usize = 100;
const MAX_CHARACTERS: usize = 300;
/// How the lines of a stack trace begin in Java and in Pascal, and Rust's offer of one.
const TRAILERS: [&str; 4] = ["at ", "... ", "$0", "note: run with `RUST_BACKTRACE"];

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

    /// The newest line, apart from those that a language prints below an error's message.
    pub fn last(&self) -> Option<String> {
        let is_message = |line: &&String| {
            let line = line.trim_start();
            !TRAILERS.iter().any(|start| line.starts_with(start))
        };
        let lines = self.lines();
        lines.iter().rfind(is_message).or(lines.back()).cloned()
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
    fn the_last_error_line_is_the_message_and_not_its_stack_trace() {
        for trailer in ["\tat Main.main(Main.java:12)", "  $00000000004010A6"] {
            let log = MessageLog::default();
            log.push("index 10 is out of bounds");
            log.push(trailer);
            assert_eq!(log.last().unwrap(), "index 10 is out of bounds");
        }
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

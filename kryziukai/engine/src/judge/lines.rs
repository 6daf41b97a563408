//! Lines of text in bounded memory, however they were typed or saved.

use super::{BadInput, Error};
use std::io::{self, BufRead, Bytes};

/// More blank lines in a row than this are taken for an endless stream of them.
const MAX_BLANK_LINES: u64 = 10_000;

/// The lines of a stream that are not blank, without the white space around them.
///
/// A line ends with LF, CRLF, CR or the stream. Byte-order marks and Ctrl-Z count as white space,
/// and what is not UTF-8 becomes U+FFFD. A line that is too long is an error as soon as that shows,
/// and the next line follows it. More than 10,000 blank lines in a row are an [`Error::Io`].
///
/// ```
/// # use kryziukai_engine::judge::Lines;
/// let mut lines = Lines::new("\u{feff}3 3 3\r\n\r\n\to".as_bytes());
/// assert_eq!(lines.next().unwrap()?, "3 3 3");
/// assert_eq!(lines.next().unwrap()?, "o");
/// assert_eq!(lines.number(), 3);
/// # Ok::<(), kryziukai_engine::judge::Error>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    bytes: Bytes<R>,
    /// The most bytes that a line may have.
    longest: usize,
    /// The most bytes of a line that are returned.
    kept: usize,
    /// The bytes of the current line that have been read.
    length: usize,
    number: u64,
    /// The last byte read, which tells whether a new line starts with the next.
    last: u8,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`, of up to 4 KB each.
    pub fn new(reader: R) -> Lines<R> {
        Lines::up_to(4096, reader)
    }

    /// The lines of `reader`, of up to `longest` bytes each, not counting their ends.
    pub fn up_to(longest: usize, reader: R) -> Lines<R> {
        Lines {
            bytes: reader.bytes(),
            longest,
            kept: longest,
            length: 0,
            number: 0,
            last: b'\n',
            ended: false,
        }
    }

    /// The first 4 KB of each line of `reader`, for protocols in which a long line is no fault.
    /// They are returned without waiting for the rest. A line over `longest` bytes is then an error.
    ///
    /// ```
    /// # use kryziukai_engine::judge::Lines;
    /// let text = format!("{}\r\nb\r{}", "a".repeat(5000), "c".repeat(5001));
    /// let mut lines = Lines::truncating(5000, text.as_bytes());
    /// for length in [4096, 1, 4096] {
    ///     assert_eq!(lines.next().unwrap()?.len(), length);
    /// }
    /// let error = lines.next().unwrap().unwrap_err();
    /// assert_eq!(error.to_string(), "line 3: the line is longer than 5000 bytes");
    /// # Ok::<(), kryziukai_engine::judge::Error>(())
    /// ```
    pub fn truncating(longest: usize, reader: R) -> Lines<R> {
        Lines {
            longest,
            ..Lines::new(reader)
        }
    }

    /// The number of the line read last, from 1. Blank lines count.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next byte. The end of the stream reads as the end of a line.
    fn byte(&mut self) -> Result<u8, Error> {
        let byte = self.bytes.next().transpose()?;
        self.ended = byte.is_none();
        let byte = byte.unwrap_or(b'\n');
        self.number += u64::from(self.last == b'\n' || self.last == b'\r' && byte != b'\n');
        self.last = byte;
        self.length = if self.in_line() { self.length + 1 } else { 0 };
        if self.length.checked_sub(1) == Some(self.longest) {
            return Err(Error::Line(self.number, BadInput::TooLong(self.longest)));
        }
        Ok(byte)
    }

    fn in_line(&self) -> bool {
        !matches!(self.last, b'\n' | b'\r')
    }

    fn read(&mut self) -> Result<Option<String>, Error> {
        while self.in_line() {
            self.byte()?;
        }
        let mut line = Vec::new();
        let last_allowed = self.number + MAX_BLANK_LINES;
        while !self.ended {
            let byte = self.byte()?;
            if self.in_line() && line.len() < self.kept {
                line.push(byte);
                continue;
            }
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\x1a".contains(c));
            if !text.is_empty() {
                return Ok(Some(text.into()));
            } else if self.number > last_allowed && !self.ended {
                let number = self.number;
                let cause = format!("line {number}: over {MAX_BLANK_LINES} blank lines in a row");
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause).into());
            }
            line.clear();
        }
        Ok(None)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

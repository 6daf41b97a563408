//! Reads numbers word by word, as `scanf` does, however they were typed or saved.

use std::fmt;
use std::io::{self, BufReader, Read, Write};

/// The most bytes of a number and the spaces before it. Endless input must not fill the memory.
const MAX_WORD_BYTES: usize = 4096;

/// An input with more blank lines in a row than this is taken to be endless.
const MAX_BLANK_LINES: u64 = 10_000;

/// Why the answers stopped before the end of the input.
#[derive(Debug)]
pub enum Error {
    /// A line was refused.
    BadLine {
        /// Its number, from 1.
        line: u64,
        /// What is wrong with it, in words.
        cause: String,
    },
    /// Reading or writing failed.
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::BadLine { line, cause } => write!(f, "line {line}: {cause}"),
            Error::Io(cause) => write!(f, "cannot read or write: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

/// The numbers of an input whose lines end in LF, CR LF or CR.
pub struct Numbers<R> {
    input: BufReader<R>,
    /// The line that is being read, from 1.
    line: u64,
    previous_byte: u8,
    /// The line of the last word, or 0.
    word_line: u64,
    /// The line that was last refused, or 0. The rest of it is skipped.
    bad_line: u64,
}

impl<R: Read> Numbers<R> {
    pub fn new(input: R) -> Self {
        Numbers {
            input: BufReader::new(input),
            line: 1,
            previous_byte: 0,
            word_line: 0,
            bad_line: 0,
        }
    }

    /// The next number, or `None` at the end. `output` is flushed before any wait for input.
    pub fn next(&mut self, output: &mut impl Write) -> Result<Option<f64>, Error> {
        while let Some(word) = self.next_word(output)? {
            if self.word_line != self.bad_line {
                return match parse(&word) {
                    Ok(x) => Ok(Some(x)),
                    Err(cause) => Err(self.refuse(self.word_line, cause)),
                };
            }
        }
        Ok(None)
    }

    fn next_word(&mut self, output: &mut impl Write) -> Result<Option<String>, Error> {
        let mut word = Vec::new();
        let mut bytes_in_line = 0;
        loop {
            let line = self.line;
            let byte = match self.next_byte(output)? {
                Some(byte) => byte,
                None if word.is_empty() => return Ok(None),
                None => b' ', // The end of the input ends the last word.
            };
            word.push(byte);

            // A separator may have several bytes, so the word is decoded to see if it ends in one.
            if !byte.is_ascii_graphic() {
                match String::from_utf8_lossy(&word).strip_suffix(is_separator) {
                    Some("") => word.clear(),
                    Some(text) => {
                        self.word_line = line;
                        return Ok(Some(text.to_owned()));
                    }
                    None => {}
                }
            }

            let ends_line = byte == b'\r' || byte == b'\n';
            bytes_in_line = if ends_line { 0 } else { bytes_in_line + 1 };
            if bytes_in_line > MAX_WORD_BYTES {
                return Err(self.refuse(line, format!("too long: over {MAX_WORD_BYTES} bytes")));
            }
            if self.line - self.word_line > MAX_BLANK_LINES + 1 {
                let cause = format!("over {MAX_BLANK_LINES} blank lines in a row");
                return Err(self.refuse(line, cause));
            }
        }
    }

    /// Reads one byte, and counts the lines.
    fn next_byte(&mut self, output: &mut impl Write) -> io::Result<Option<u8>> {
        if self.input.buffer().is_empty() {
            output.flush()?;
        }
        let next = self.input.by_ref().bytes().next().transpose()?;
        if let Some(byte) = next {
            if byte == b'\r' || (byte == b'\n' && self.previous_byte != b'\r') {
                self.line += 1;
            }
            self.previous_byte = byte;
        }
        Ok(next)
    }

    fn refuse(&mut self, line: u64, cause: String) -> Error {
        self.bad_line = line;
        Error::BadLine { line, cause }
    }
}

/// White space, a byte-order mark, or the Ctrl-Z with which DOS ends a file.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}'
}

/// Reads a number between 0 and 1. It may have a decimal comma or an exponent.
fn parse(word: &str) -> Result<f64, String> {
    match word.replacen(',', ".", 1).parse::<f64>() {
        Ok(x) if 0.0 < x && x < 1.0 => Ok(x),
        Ok(x) if !x.is_nan() => Err(format!("{} is outside (0, 1)", shorten(word))),
        // These two characters come from bytes that are not UTF-8, and from UTF-16.
        _ if word.contains([char::REPLACEMENT_CHARACTER, '\0']) => {
            Err("not a number: the input is not ASCII or UTF-8 text".to_owned())
        }
        _ => Err(format!("{:?} is not a number (like 0.25)", shorten(word))),
    }
}

/// The first 32 characters, for a message.
fn shorten(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((end, _)) => format!("{}...", &word[..end]),
        None => word.to_owned(),
    }
}

//! Reads the number on one line of input, however it was typed or saved.

use std::fmt;

/// The most bytes that a line may have before its ending.
pub const LONGEST_LINE: usize = 4096;

/// Why a line was refused. The text in it is the start of that line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    /// It has more than [`LONGEST_LINE`] bytes.
    TooLong,
    /// It is binary, or in another encoding.
    NotText,
    /// It holds something other than one number.
    NotANumber(String),
    /// Its number is not strictly between 0 and 1.
    OutOfRange(String),
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "too long: over {LONGEST_LINE} bytes"),
            Self::NotText => write!(f, "not a number: the input is not ASCII or UTF-8 text"),
            Self::NotANumber(text) => write!(f, "{text:?} is not a number (one a line, like 0.25)"),
            Self::OutOfRange(text) => write!(f, "{text} is outside (0, 1)"),
        }
    }
}

impl std::error::Error for BadLine {}

/// The number on `line`, or `None` if it is blank.
///
/// White space and a byte-order mark are ignored. A decimal comma and an exponent are understood.
pub fn parse(line: &[u8]) -> Result<Option<f64>, BadLine> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > LONGEST_LINE {
        return Err(BadLine::TooLong);
    }
    let text = std::str::from_utf8(line).map_err(|_| BadLine::NotText)?;
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.is_empty() {
        return Ok(None);
    }
    match text
        .parse::<f64>()
        .or_else(|_| text.replacen(',', ".", 1).parse())
    {
        Ok(x) if 0.0 < x && x < 1.0 => Ok(Some(x)),
        Ok(x) if !x.is_nan() => Err(BadLine::OutOfRange(excerpt(text))),
        _ => Err(BadLine::NotANumber(excerpt(text))),
    }
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

//! The audit's answer in one word.

use serde::Serialize;
use std::fmt;

/// The reason for `Undecided` after Ctrl-C.
pub const INTERRUPTED: &str = "no flaw was found before the interruption";

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Flawed,
    Undecided,
    Perfect,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

//! A 64-bit hash that is stored in a file.

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use std::fmt;
use std::num::ParseIntError;
use std::ops::Add;

/// A hash, or the sum of several. It guards against accidents, not against a forger. In JSON it is
/// a string of 16 hexadecimal digits, since many readers round a number of that size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Digest(pub u64);

impl Digest {
    /// The hash of some bytes, which is the same on every machine.
    pub fn of(bytes: &[u8]) -> Digest {
        Digest(SipHasher13::new().hash(bytes))
    }
}

impl Add for Digest {
    type Output = Digest;

    fn add(self, other: Digest) -> Digest {
        Digest(self.0.wrapping_add(other.0))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> String {
        digest.to_string()
    }
}

impl TryFrom<String> for Digest {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Digest, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Digest)
    }
}

//! The decoder of packed data. This file also goes into every bundle, whose compiler runs it.

/// The printable characters of ASCII, less the quote that ends a raw string.
pub const PACKED_BASE: u128 = 94;
/// A block of this many bytes is one number of [`PACKED_DIGITS`] digits, since 256⁹ < 94¹¹.
pub const PACKED_BYTES: usize = 9;
/// See [`PACKED_BYTES`].
pub const PACKED_DIGITS: usize = 11;

/// The first `LENGTH` bytes that a text stands for.
#[allow(dead_code, reason = "only bundles and tests call it")]
pub const fn unpack<const LENGTH: usize>(text: &[u8]) -> [u8; LENGTH] {
    let (mut bytes, mut done, mut read, mut block) = ([0; LENGTH], 0, 0, 0);
    while done < LENGTH {
        while read < (done / PACKED_BYTES + 1) * PACKED_DIGITS {
            let digit = text[read] - b' ' - (text[read] > b'"') as u8;
            block = block * PACKED_BASE + digit as u128;
            read += 1;
        }
        bytes[done] = block as u8;
        block >>= 8;
        done += 1;
    }
    bytes
}

//! Binary data as printable text, at 1.22 characters a byte.
//!
//! The text is decoded while the bundle compiles, so the program starts as fast as the original.

use crate::unpack::{PACKED_BASE, PACKED_BYTES, PACKED_DIGITS};
use proc_macro2::TokenStream;

/// An expression of the same type and value as `include_bytes!` of this data.
pub fn expression(data: &[u8]) -> TokenStream {
    let (length, text) = (data.len(), text(data));
    let code = format!("(&const {{ crate::unpack::<{length}>(br\"{text}\") }})");
    code.parse().expect("the text has no quote")
}

fn text(data: &[u8]) -> String {
    let digits = |block: &[u8]| {
        let number = block
            .iter()
            .rfold(0, |number, &byte| number << 8 | u128::from(byte));
        let digit = move |place| (number / PACKED_BASE.pow(place) % PACKED_BASE) as u8;
        (0..PACKED_DIGITS as u32).rev().map(digit)
    };
    let character = |digit| char::from(b' ' + digit + u8::from(b' ' + digit >= b'"'));
    data.chunks(PACKED_BYTES)
        .flat_map(digits)
        .map(character)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::unpack::unpack;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn data_survives_as_printable_text(data in prop_oneof![any::<[u8; 31]>(), Just([255; 31])]) {
            let text = text(&data);
            prop_assert!(text.chars().all(|c| (' '..='~').contains(&c) && c != '"'));
            prop_assert_eq!(unpack::<31>(text.as_bytes()), data);
        }
    }
}

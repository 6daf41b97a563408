//! Whole numbers as people write them: `2500000`, `2,500,000`, `2 500 000`, `2.5e6` or `2,5e6`.
//!
//! They are read exactly, never through a float, which would round a long seed.

/// There is none if the text has a fraction left over, or is too large.
pub fn whole_number(text: &str) -> Option<u64> {
    let text = text.trim().replace('_', "");
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return in_thousands(&text);
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let places = u32::try_from(fraction.len()).ok()?;
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(places)?;
    let digits: u64 = [whole, fraction].concat().parse().ok()?;
    digits.checked_mul(10_u64.checked_pow(zeros)?)
}

/// A comma or a space must have three digits after it, so that `1,5` is not taken for 15.
fn in_thousands(text: &str) -> Option<u64> {
    let separators = [',', ' '];
    let mut later_groups = text.split(separators).skip(1);
    if later_groups.any(|group| group.len() != 3) {
        return None;
    }
    text.replace(separators, "").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_is_the_same_number() {
        let grouped = ["2_500_000", "2,500,000", "2 500 000", " 2500000\r"];
        let with_exponent = ["2.5e6", "2,5e6", "25E5", "2.50000000E+06"];
        for text in grouped.into_iter().chain(with_exponent) {
            assert_eq!(whole_number(text), Some(2_500_000), "{text}");
        }
    }

    #[test]
    fn the_last_digit_of_a_long_number_is_kept() {
        assert_eq!(whole_number("18446744073709551615"), Some(u64::MAX));
        assert_eq!(whole_number("1.8446744073709551615e19"), Some(u64::MAX));
    }

    #[test]
    fn what_is_not_a_whole_number_is_refused() {
        let fractions = ["1.5", "1,5", "1.25e1", "1e-3"];
        for text in fractions
            .into_iter()
            .chain(["", "-1", "e6", "1e20", "many"])
        {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }
}

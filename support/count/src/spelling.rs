//! From a spelling to its value: digits, perhaps in thousands, then a fraction, then an exponent.

/// What may stand between thousands, besides a point: also the no-break spaces and the apostrophes
/// that spreadsheets write.
const SEPARATORS: [char; 6] = [',', ' ', '\u{a0}', '\u{202f}', '\'', '’'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumber,
    /// A lone point before three digits. This is the text without the point.
    Ambiguous(String),
    Fraction,
    TooSmall,
    TooLarge,
}

pub fn read(text: &str) -> Result<u128, Fault> {
    let text = text.trim().replace('_', "");
    match text.strip_prefix('-') {
        Some(magnitude) => unsigned(magnitude).and(Err(Fault::TooSmall)),
        None => unsigned(text.strip_prefix('+').unwrap_or(&text)),
    }
}

fn unsigned(text: &str) -> Result<u128, Fault> {
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        return decimal(mantissa, exponent.parse().or(Err(Fault::NotANumber))?);
    }
    match in_thousands(text) {
        Some(digits) if text.matches('.').count() == 1 => Err(Fault::Ambiguous(digits)),
        Some(digits) => scaled(&digits, 0),
        None => decimal(text, 0),
    }
}

/// A number whose last point or comma, if it has any, begins its fraction.
fn decimal(text: &str, exponent: i32) -> Result<u128, Fault> {
    let (whole, fraction) = match text.rfind(['.', ',']) {
        // The mark of the fraction cannot mark the thousands too: `1,000,00` is a typing error.
        Some(mark) if text[..mark].contains(&text[mark..=mark]) => return Err(Fault::NotANumber),
        Some(mark) => (&text[..mark], &text[mark + 1..]),
        None => (text, ""),
    };
    let digits = in_thousands(whole).ok_or(Fault::NotANumber)? + fraction;
    scaled(&digits, i64::from(exponent) - fraction.len() as i64)
}

/// The bare digits, if each separator has three after it, so that `1,5` is not taken for 15.
fn in_thousands(text: &str) -> Option<String> {
    let separators: &[char] = if text.contains('.') {
        &['.']
    } else {
        &SEPARATORS
    };
    let mut groups = text.split(separators);
    let mut digits = groups.next()?.to_owned();
    // `0,500` means 0.5, so a number that starts with a zero group has no thousands.
    let has_thousands = digits.contains(|digit| digit != '0');
    for group in groups {
        if group.len() != 3 || !has_thousands {
            return None;
        }
        digits += group;
    }
    all_digits(&digits).then_some(digits)
}

/// `digits` times ten to the `power`.
fn scaled(digits: &str, power: i64) -> Result<u128, Fault> {
    if digits.is_empty() || !all_digits(digits) {
        return Err(Fault::NotANumber);
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros = power + (digits.len() - significant.len()) as i64;
    if zeros < 0 {
        return Err(Fault::Fraction);
    }
    let value = || {
        let scale = 10_u128.checked_pow(zeros.try_into().ok()?)?;
        significant.parse::<u128>().ok()?.checked_mul(scale)
    };
    value().ok_or(Fault::TooLarge)
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

//! Counts as people write them: `2500000`, `2,500,000`, `2 500 000`, `2.500.000` or `2.5e6`.
//!
//! They are read exactly, never through a float, which would round a long seed. `1.000` is refused:
//! it is one in England and a thousand in Poland.
//!
//! ```
//! assert_eq!(count::parse::<u64>("2.5e6"), Ok(2_500_000));
//! assert!(count::parse::<u64>("1.000").is_err());
//!
//! let threads = count::within(1..=256_usize);
//! assert_eq!(threads("1e2"), Ok(100));
//! assert_eq!(
//!     threads("0").unwrap_err().to_string(),
//!     "too small: expected a whole number from 1 to 256"
//! );
//! ```
//!
//! Both can be used directly with clap: `value_parser = count::parse::<NonZeroU64>`, or
//! `value_parser = count::within(1..=u32::MAX)`.

mod spelling;

use std::fmt;
use std::num::NonZero;
use std::ops::RangeInclusive;

use self::spelling::Fault;

/// Reads any count that the type can hold.
///
/// # Errors
///
/// If the text is no whole number, is ambiguous, or does not fit.
pub fn parse<T: Unsigned>(text: &str) -> Result<T, Error> {
    within(T::ALL)(text)
}

/// Makes a reader like [`parse`] that also refuses a count outside `range`.
pub fn within<T: Unsigned>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Error> + Clone + Send + Sync + 'static {
    let (min, max) = (range.start().widen(), range.end().widen());
    move |text| {
        let count = spelling::read(text).and_then(|count| match T::narrow(count) {
            _ if count < min => Err(Fault::TooSmall),
            Some(fitting) if count <= max => Ok(fitting),
            _ => Err(Fault::TooLarge),
        });
        count.map_err(|fault| Error { fault, min, max })
    }
}

/// Why a text is not a count. It displays as one line, with the cause and what to write instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    fault: Fault,
    min: u128,
    max: u128,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, min, max } = self;
        let cause = match fault {
            Fault::Ambiguous(digits) => {
                return write!(
                    f,
                    "ambiguous, as a point may mark thousands or a fraction: \
                     write a whole number without it, such as {digits}"
                );
            }
            Fault::NotANumber => "not written like 2500, 2,500 or 2.5e3",
            Fault::Fraction => "a fraction",
            Fault::TooSmall => "too small",
            Fault::TooLarge => "too large",
        };
        write!(f, "{cause}: expected a whole number from {min} to {max}")
    }
}

impl std::error::Error for Error {}

/// A type that holds a count: an unsigned integer, or its [`NonZero`] form.
pub trait Unsigned: Copy + 'static {
    /// Every value of the type.
    const ALL: RangeInclusive<Self>;

    /// The same count in the widest type.
    fn widen(self) -> u128;

    /// The same count in this type, if it fits.
    fn narrow(count: u128) -> Option<Self>;
}

macro_rules! unsigned {
    ($($integer:ty),*) => {$(
        impl Unsigned for $integer {
            const ALL: RangeInclusive<Self> = Self::MIN..=Self::MAX;

            fn widen(self) -> u128 {
                self as u128
            }

            fn narrow(count: u128) -> Option<Self> {
                count.try_into().ok()
            }
        }

        impl Unsigned for NonZero<$integer> {
            const ALL: RangeInclusive<Self> = Self::MIN..=Self::MAX;

            fn widen(self) -> u128 {
                self.get().widen()
            }

            fn narrow(count: u128) -> Option<Self> {
                Self::new(Unsigned::narrow(count)?)
            }
        }
    )*};
}

unsigned!(u8, u16, u32, u64, u128, usize);

//! Conversions from integers, and from and to text.

use std::fmt;
use std::str::FromStr;

use fastio::{Input, Readable, Writable};

use super::{ModInt, Modulus};

macro_rules! from_integers {
    ($($unsigned:ty, $signed:ty);+) => {$(
        impl<M: Modulus> From<$unsigned> for ModInt<M> {
            #[inline]
            fn from(value: $unsigned) -> Self {
                Self::from_unsigned(value as u128)
            }
        }

        impl<M: Modulus> From<$signed> for ModInt<M> {
            #[inline]
            fn from(value: $signed) -> Self {
                let magnitude = Self::from(value.unsigned_abs());
                if value < 0 { -magnitude } else { magnitude }
            }
        }
    )+};
}

from_integers!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize);

impl<M: Modulus> ModInt<M> {
    #[inline]
    fn from_unsigned(value: u128) -> Self {
        Self::from_reduced(match u64::try_from(value) {
            Ok(reduced) if reduced < u64::from(M::get()) => reduced as u32,
            Ok(value) => M::reduce(value),
            Err(_) => (value % u128::from(M::get())) as u32,
        })
    }
}

impl<M: Modulus, T: Copy + Into<Self>> From<&T> for ModInt<M> {
    #[inline]
    fn from(value: &T) -> Self {
        (*value).into()
    }
}

/// The error of parsing text that is not a decimal integer.
///
/// ```
/// assert_eq!("1.5".parse::<modint::Mod<7>>(), Err(modint::ParseError));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError;

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("not a decimal integer")
    }
}

impl std::error::Error for ParseError {}

/// Parses a decimal integer of any length, with an optional sign.
impl<M: Modulus> FromStr for ModInt<M> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseError);
        }
        let magnitude = digits.bytes().fold(Self::default(), |sum, byte| sum * 10 + (byte - b'0'));
        Ok(if text.starts_with('-') { -magnitude } else { magnitude })
    }
}

impl<M> fmt::Display for ModInt<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.value, formatter)
    }
}

impl<M> fmt::Debug for ModInt<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.value, formatter)
    }
}

/// Reads an `i64` or a `u64`, and reduces it. For a longer number, read a `String` and parse it.
impl<M: Modulus> Readable for ModInt<M> {
    #[inline]
    fn read_from(input: &mut Input) -> Self {
        // A sign is rare here, and this branch is quicker than reading every number as signed.
        match input.peek() {
            Some(b'-') => Self::new(input.read::<i64>()),
            _ => Self::new(input.read::<u64>()),
        }
    }
}

impl<M> Writable for ModInt<M> {
    #[inline]
    fn write_to(&self, text: &mut Vec<u8>) {
        self.value.write_to(text);
    }
}

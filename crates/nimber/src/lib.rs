//! Nim multiplication, which with XOR as addition makes `u64` a field. Reach for it when coins are
//! turned in a grid ([`Tartan`]), or for a field of characteristic 2.
//!
//! The numbers below 2, 4, 16, 256, 2^16 and 2^32 are subfields. The first call fills 32 KiB of
//! tables. Products use the processor's carry-less multiplication on x86-64, where it is there.
//!
//! ```
//! assert_eq!(nimber::product(6, 9), 1);
//! assert_eq!(nimber::inverse(6), Some(9));
//! ```

mod field;
mod polynomial;
mod tartan;
#[cfg(test)]
mod tests;

pub use nim::coins;

use self::field::Field;
pub use self::tartan::Tartan;

/// The nim product, in O(1) time.
///
/// ```
/// assert_eq!(nimber::product(2, 2), 3);
/// ```
#[inline(always)]
pub fn product(a: u64, b: u64) -> u64 {
    Field::shared().product(a, b)
}

/// The nim product of `exponent` copies of `base`, in O(log exponent) time. That of none is 1.
///
/// ```
/// assert_eq!(nimber::pow(2, 3), 1);
/// ```
pub fn pow(base: u64, exponent: u64) -> u64 {
    Field::shared().pow(base, exponent)
}

/// The number whose nim product with `a` is 1, or `None` for 0. It costs one [`pow`].
///
/// ```
/// assert_eq!([0, 1, 2].map(nimber::inverse), [None, Some(1), Some(3)]);
/// ```
pub fn inverse(a: u64) -> Option<u64> {
    (a != 0).then(|| pow(a, u64::MAX - 1))
}

/// The one number whose nim product with itself is `a`. It costs one [`pow`].
///
/// ```
/// assert_eq!(nimber::sqrt(3), 2);
/// ```
pub fn sqrt(a: u64) -> u64 {
    pow(a, 1 << 63)
}

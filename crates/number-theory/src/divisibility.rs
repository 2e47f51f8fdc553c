//! Common divisors and multiples.

use std::ops::Neg;

use super::{narrow, widen, Integer};

/// The greatest common divisor, which is never negative, in O(log). `gcd(0, 0)` is 0.
///
/// ```
/// assert_eq!([12, 18, 27].into_iter().fold(0, number_theory::gcd), 3);
/// ```
#[inline]
#[track_caller]
pub fn gcd<T: Integer>(a: T, b: T) -> T {
    let (mut a, mut b) = (widen(a).unsigned_abs(), widen(b).unsigned_abs());
    while b != 0 {
        if let (Ok(a), Ok(b)) = (a.try_into(), b.try_into()) {
            return narrow(i128::from(by_shifts(a, b)));
        }
        (a, b) = (b, a % b);
    }
    narrow(i128::try_from(a).ok())
}

/// The least common multiple, which is never negative, in O(log). Panics if it overflows.
///
/// ```
/// assert_eq!(number_theory::lcm(4, 6), 12);
/// ```
#[track_caller]
pub fn lcm<T: Integer>(a: T, b: T) -> T {
    narrow(checked_lcm(a, b).map(widen))
}

/// Like [`lcm`], and `None` if it overflows.
///
/// ```
/// assert_eq!(number_theory::checked_lcm(16_u8, 17), None);
/// ```
#[track_caller]
pub fn checked_lcm<T: Integer>(a: T, b: T) -> Option<T> {
    let (a, b) = (widen(a).checked_abs()?, widen(b).checked_abs()?);
    T::try_from((a / gcd(a, b).max(1)).checked_mul(b)?).ok()
}

/// `(g, x, y)` with `a * x + b * y == g`, the [`gcd`], in O(log). `x` and `y` are as small as they can
/// be, and one is mostly negative, so the type must be signed.
///
/// ```
/// assert_eq!(number_theory::extended_gcd(240, 46), (2, -9, 47));
/// ```
#[track_caller]
pub fn extended_gcd<T: Integer + Neg>(a: T, b: T) -> (T, T, T) {
    // Each row is a remainder, and the `x` and `y` that give it.
    let row = |n: i128, x, y| [narrow(n.checked_abs()), x * n.signum(), y * n.signum()];
    let (mut upper, mut lower): ([i128; 3], _) = (row(widen(a), 1, 0), row(widen(b), 0, 1));
    while lower[0] != 0 {
        let quotient = upper[0] / lower[0];
        (upper, lower) = (lower, [0, 1, 2].map(|i| upper[i] - quotient * lower[i]));
    }
    (narrow(upper[0]), narrow(upper[1]), narrow(upper[2]))
}

/// Stein's algorithm. `b` is not 0.
#[inline]
fn by_shifts(mut a: u64, mut b: u64) -> u64 {
    let twos = (a | b).trailing_zeros();
    b >>= b.trailing_zeros();
    while a != 0 {
        a >>= a.trailing_zeros();
        (a, b) = (a.abs_diff(b), a.min(b));
    }
    b << twos
}

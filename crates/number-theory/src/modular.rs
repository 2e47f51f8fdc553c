//! Remainders, for a modulus from 1 to 2⁶⁴ − 1.

use super::{extended_gcd, narrow, widen, Integer};

/// `base` to the power `exponent`, in `0..modulus`, in O(log exponent). Panics on a negative
/// exponent, and on a modulus outside `1..2^64`.
///
/// ```
/// assert_eq!(number_theory::pow_mod(-2, 3, 10), 2);
/// assert_eq!(number_theory::pow_mod(3, u64::MAX - 59, u64::MAX - 58), 1);
/// ```
#[track_caller]
pub fn pow_mod<T: Integer>(base: T, exponent: impl Integer, modulus: T) -> T {
    let (modulus, mut exponent) = (checked(modulus), widen(exponent));
    assert!(exponent >= 0, "number-theory: the exponent {exponent} is negative");
    let (mut base, mut power) = (widen(base).rem_euclid(modulus), 1 % modulus);
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = mul_mod(power, base, modulus);
        }
        (base, exponent) = (mul_mod(base, base, modulus), exponent / 2);
    }
    narrow(power)
}

/// The `x` in `0..modulus` with `a * x ≡ 1`, if `a` is coprime to the modulus, in O(log modulus).
/// Panics on a modulus outside `1..2^64`.
///
/// ```
/// assert_eq!([3, 4].map(|a| number_theory::inverse_mod(a, 10)), [Some(7), None]);
/// ```
#[track_caller]
pub fn inverse_mod<T: Integer>(a: T, modulus: T) -> Option<T> {
    let modulus = checked(modulus);
    let (gcd, x, _) = extended_gcd(widen(a).rem_euclid(modulus), modulus);
    (gcd == 1).then(|| narrow(x.rem_euclid(modulus)))
}

/// Solves `x ≡ remainder` for each pair `(remainder, modulus)`, where the moduli need not be coprime.
/// Gives the least such `x` that is not negative, and the lcm of the moduli, or `None` if there is
/// none. O(log) for each pair. Panics on a modulus outside `1..2^64`, and if that lcm overflows.
///
/// ```
/// assert_eq!(number_theory::crt([(3, 4), (-1, 6)]), Some((11, 12)));
/// assert_eq!(number_theory::crt([(0, 4), (1, 6)]), None);
/// ```
#[track_caller]
pub fn crt<T: Integer>(congruences: impl IntoIterator<Item = (T, T)>) -> Option<(T, T)> {
    let (mut x, mut lcm) = (0, 1);
    for (remainder, modulus) in congruences {
        let modulus = checked(modulus);
        let gap = (widen(remainder).rem_euclid(modulus) - x).rem_euclid(modulus);
        let (gcd, inverse, _) = extended_gcd(lcm % modulus, modulus);
        if gap % gcd != 0 {
            return None;
        }
        let (period, rest) = (lcm, modulus / gcd);
        lcm = narrow(period.checked_mul(rest));
        x += period * mul_mod(gap / gcd, inverse.rem_euclid(rest), rest);
    }
    Some((narrow(x), narrow(lcm)))
}

/// All three are in `0..2^64`.
#[inline]
fn mul_mod(a: i128, b: i128, modulus: i128) -> i128 {
    (a as u128 * b as u128 % modulus as u128) as i128
}

#[track_caller]
fn checked<T: Integer>(modulus: T) -> i128 {
    let modulus = widen(modulus);
    assert!(
        (1..1 << 64).contains(&modulus),
        "number-theory: the modulus {modulus} is outside 1..2^64"
    );
    modulus
}

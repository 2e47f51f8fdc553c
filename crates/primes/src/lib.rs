//! Primes, factors and divisors.
//!
//! | For | Use |
//! |---|---|
//! | A few numbers of any size | [`is_prime`], [`factorize`], [`divisors`], [`totient`] |
//! | Many numbers up to about 10⁸ | The same methods of a [`Sieve`] |
//! | The primes of a range, in little memory | [`within`] |
//!
//! ```
//! assert_eq!(primes::factorize(600_851_475_143), [(71, 1), (839, 1), (1471, 1), (6857, 1)]);
//! assert_eq!(primes::Sieve::new(100).divisors(12), [1, 2, 3, 4, 6, 12]);
//! assert!(primes::within(10..20).eq([11, 13, 17, 19]));
//! ```

mod large;
mod montgomery;
mod segments;
mod sieve;

use std::ops::Mul;

pub use self::large::{divisors, factorize, is_prime, totient};
pub use self::segments::within;
pub use self::sieve::Sieve;

/// Each distinct one of the sorted `primes`, with its count.
fn with_exponents<T: PartialEq>(primes: impl IntoIterator<Item = T>) -> Vec<(T, u32)> {
    let mut factors: Vec<(T, u32)> = Vec::new();
    for prime in primes {
        match factors.last_mut() {
            Some((last, exponent)) if *last == prime => *exponent += 1,
            _ => factors.push((prime, 1)),
        }
    }
    factors
}

/// The divisors of the number with these `factors`, in increasing order.
fn products<T: Copy + Ord + From<u8> + Mul<Output = T>>(factors: &[(T, u32)]) -> Vec<T> {
    let mut found = vec![T::from(1)];
    for &(prime, exponent) in factors {
        for index in 0..found.len() * exponent as usize {
            found.push(found[index] * prime);
        }
    }
    found.sort_unstable();
    found
}

//! The types to count in.

use modint::{ModInt, Modulus};

/// A type to count in: a plain integer, which reports overflow, or a modular one, which has none.
/// The default is zero.
///
/// ```
/// use combinatorics::Count;
///
/// assert_eq!(u8::from_count(256), None);
/// assert_eq!(modint::Mod::<7>::from_count(256), Some(4.into()));
/// ```
pub trait Count: Copy + Default {
    /// The number 1.
    fn one() -> Self;

    /// The number `count`, if it fits.
    fn from_count(count: u128) -> Option<Self>;

    /// The sum, if it fits.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The product, if it fits.
    fn checked_mul(self, other: Self) -> Option<Self>;

    /// The product of the positive `factors` over `k!`, which must be whole and at least 2ᵏ⁻¹.
    #[doc(hidden)]
    fn quotient(factors: impl Iterator<Item = u128> + Clone, k: usize) -> Option<Self>;
}

macro_rules! plain {
    ($($integer:ty),+) => {$(
        impl Count for $integer {
            #[inline]
            fn one() -> Self {
                1
            }

            #[inline]
            fn from_count(count: u128) -> Option<Self> {
                Self::try_from(count).ok()
            }

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                <$integer>::checked_add(self, other)
            }

            #[inline]
            fn checked_mul(self, other: Self) -> Option<Self> {
                <$integer>::checked_mul(self, other)
            }

            fn quotient(factors: impl Iterator<Item = u128> + Clone, k: usize) -> Option<Self> {
                Self::from_count(exact_quotient(factors, k)?)
            }
        }
    )+};
}

plain!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// Cancels before it multiplies, so that no partial product exceeds the answer.
fn exact_quotient(mut factors: impl Iterator<Item = u128>, k: usize) -> Option<u128> {
    if k > u128::BITS as usize {
        return None;
    }
    let mut divisors: Vec<u128> = (2..=k as u128).collect();
    factors.try_fold(1_u128, |product, mut factor| {
        divisors.retain_mut(|divisor| {
            let common = gcd(factor, *divisor);
            factor /= common;
            *divisor /= common;
            *divisor > 1
        });
        product.checked_mul(factor)
    })
}

fn gcd(mut a: u128, mut b: u128) -> u128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl<M: Modulus> Count for ModInt<M> {
    #[inline]
    fn one() -> Self {
        Self::new(1)
    }

    #[inline]
    fn from_count(count: u128) -> Option<Self> {
        Some(Self::new(count))
    }

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Some(self + other)
    }

    #[inline]
    fn checked_mul(self, other: Self) -> Option<Self> {
        Some(self * other)
    }

    fn quotient(factors: impl Iterator<Item = u128> + Clone, k: usize) -> Option<Self> {
        if let Some(inverse) = (1..=k).product::<Self>().inverse() {
            return Some(factors.product::<Self>() * inverse);
        }
        let primes = prime_factors_up_to(M::get(), k);
        let (above, gained) = split_product::<M>(factors, &primes);
        let (below, lost) = split_product::<M>(1..=k as u128, &primes);
        let powers = (0..primes.len()).map(|i| Self::new(primes[i]).pow(gained[i] - lost[i]));
        Some(above / below * powers.product::<Self>())
    }
}

fn prime_factors_up_to(mut number: u32, limit: usize) -> Vec<u128> {
    let mut primes = Vec::new();
    for candidate in (2..=number).take(limit.saturating_sub(1)) {
        if number % candidate == 0 {
            primes.push(candidate.into());
        }
        while number % candidate == 0 {
            number /= candidate;
        }
    }
    primes
}

/// The product with the `primes` taken out, and the exponent that each of them had.
fn split_product<M: Modulus>(
    factors: impl Iterator<Item = u128>,
    primes: &[u128],
) -> (ModInt<M>, Vec<u64>) {
    let (mut product, mut exponents) = (ModInt::new(1), vec![0; primes.len()]);
    for mut factor in factors {
        for (prime, exponent) in primes.iter().zip(&mut exponents) {
            while factor % prime == 0 {
                factor /= prime;
                *exponent += 1;
            }
        }
        product *= factor;
    }
    (product, exponents)
}

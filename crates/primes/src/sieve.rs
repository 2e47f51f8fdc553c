//! A table of least prime factors.

use std::iter::successors;

use super::{products, with_exponents};

/// Answers for every number in `1..=max`, from a table of one byte a number. A method panics on a
/// number above `max`, and all but `is_prime` on 0.
///
/// ```
/// let sieve = primes::Sieve::new(1_000_000);
/// assert_eq!(sieve.factorize(999_999), [(3, 3), (7, 1), (11, 1), (13, 1), (37, 1)]);
/// ```
#[derive(Clone, Debug)]
pub struct Sieve {
    max: usize,
    /// For the odd number `2i + 1`, its least prime factor, or 0 if it has no smaller one.
    least: Vec<u16>,
}

impl Sieve {
    /// Takes O(max log log max) time. Panics if `max` is 2^32 or more.
    ///
    /// ```
    /// assert!(primes::Sieve::new(7).is_prime(7));
    /// ```
    #[track_caller]
    pub fn new(max: usize) -> Self {
        assert!(u32::try_from(max).is_ok(), "primes: {max} is too large for a sieve");
        let mut least = vec![0; max / 2 + 1];
        for odd in (3..).step_by(2).take_while(|&odd| odd <= max / odd) {
            if least[odd / 2] == 0 {
                for entry in least[odd * odd / 2..].iter_mut().step_by(odd) {
                    *entry = if *entry == 0 { odd as u16 } else { *entry };
                }
            }
        }
        Self { max, least }
    }

    /// Whether `n` is prime, in O(1).
    ///
    /// ```
    /// assert!(!primes::Sieve::new(9).is_prime(9));
    /// ```
    #[inline]
    #[track_caller]
    pub fn is_prime(&self, n: usize) -> bool {
        n > 0 && self.least_factor(n) == Some(n)
    }

    /// The primes up to `max`, in increasing order, in O(max).
    ///
    /// ```
    /// assert!(primes::Sieve::new(11).primes().eq([2, 3, 5, 7, 11]));
    /// ```
    pub fn primes(&self) -> impl DoubleEndedIterator<Item = usize> + Clone + '_ {
        (2..=self.max).filter(|&n| self.is_prime(n))
    }

    /// The least prime that divides `n`, in O(1). `None` for 1.
    ///
    /// ```
    /// assert_eq!(primes::Sieve::new(99).least_factor(91), Some(7));
    /// ```
    #[inline]
    #[track_caller]
    pub fn least_factor(&self, n: usize) -> Option<usize> {
        assert!((1..=self.max).contains(&n), "primes: {n} is outside the sieve's 1..={}", self.max);
        match if n % 2 == 0 { 2 } else { self.least[n / 2] } {
            0 => (n > 1).then_some(n),
            prime => Some(prime.into()),
        }
    }

    /// The primes that divide `n` and their exponents, in increasing order, in O(log n).
    ///
    /// ```
    /// assert_eq!(primes::Sieve::new(99).factorize(98), [(2, 1), (7, 2)]);
    /// ```
    #[track_caller]
    pub fn factorize(&self, n: usize) -> Vec<(usize, u32)> {
        let first = self.least_factor(n).map(|prime| (n / prime, prime));
        let next = |&(rest, _): &(usize, usize)| {
            self.least_factor(rest).map(|prime| (rest / prime, prime))
        };
        with_exponents(successors(first, next).map(|(_, prime)| prime))
    }

    /// The d divisors of `n`, in increasing order, in O(d log d).
    ///
    /// ```
    /// assert_eq!(primes::Sieve::new(99).divisors(49), [1, 7, 49]);
    /// ```
    #[track_caller]
    pub fn divisors(&self, n: usize) -> Vec<usize> {
        products(&self.factorize(n))
    }

    /// Euler's function, in O(log n): how many of `1..=n` are coprime to `n`.
    ///
    /// ```
    /// assert_eq!(primes::Sieve::new(99).totient(9), 6);
    /// ```
    #[track_caller]
    pub fn totient(&self, n: usize) -> usize {
        self.factorize(n).into_iter().fold(n, |count, (prime, _)| count - count / prime)
    }

    /// Möbius's function, in O(log n): 0 if a square divides `n`, or else −1 for each prime.
    ///
    /// ```
    /// let sieve = primes::Sieve::new(99);
    /// assert_eq!([1, 6, 12, 30].map(|n| sieve.mobius(n)), [1, 1, 0, -1]);
    /// ```
    #[track_caller]
    pub fn mobius(&self, n: usize) -> i64 {
        self.factorize(n).into_iter().map(|(_, exponent)| -i64::from(exponent == 1)).product()
    }
}

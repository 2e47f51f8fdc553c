//! Single numbers of up to 64 bits.

use std::iter::successors;

use super::montgomery::Montgomery;
use super::{products, with_exponents};

const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
/// Jim Sinclair's bases, of which no composite below 2^64 passes all.
const BASES: [u64; 7] = [2, 325, 9375, 28_178, 450_775, 9_780_504, 1_795_265_022];

/// Whether `n` is prime, by Miller and Rabin's test in O(log n). It is never wrong.
///
/// ```
/// assert!(primes::is_prime(998_244_353) && !primes::is_prime(1));
/// ```
pub fn is_prime(n: u64) -> bool {
    if n < 2 || SMALL_PRIMES.iter().any(|prime| n % prime == 0) {
        return SMALL_PRIMES.contains(&n);
    }
    let (ring, twos) = (Montgomery::new(n), (n - 1).trailing_zeros());
    BASES.iter().filter(|&base| base % n != 0).all(|&base| {
        let power = ring.pow(ring.convert(base), n >> twos);
        let squares = successors(Some(power), |&it| Some(ring.mul(it, it)));
        power == ring.one || squares.take(twos as usize).any(|it| it == n - ring.one)
    })
}

/// The primes that divide `n` and their exponents, in increasing order. Pollard's rho takes about
/// n^(1/4) steps, so under a millisecond. Panics if `n` is 0.
///
/// ```
/// assert_eq!(primes::factorize(360), [(2, 3), (3, 2), (5, 1)]);
/// ```
#[track_caller]
pub fn factorize(mut n: u64) -> Vec<(u64, u32)> {
    assert!(n > 0, "primes: 0 has no factorization");
    let mut primes = Vec::new();
    for prime in SMALL_PRIMES {
        while n % prime == 0 {
            primes.push(prime);
            n /= prime;
        }
    }
    let mut parts = Vec::from_iter((n > 1).then_some(n));
    while let Some(part) = parts.pop() {
        if is_prime(part) {
            primes.push(part);
        } else {
            let divisor = proper_divisor(part);
            parts.extend([divisor, part / divisor]);
        }
    }
    primes.sort_unstable();
    with_exponents(primes)
}

/// The divisors of `n`, in increasing order, from its [factors](factorize). Panics if `n` is 0.
///
/// ```
/// assert_eq!(primes::divisors(18), [1, 2, 3, 6, 9, 18]);
/// ```
#[track_caller]
pub fn divisors(n: u64) -> Vec<u64> {
    products(&factorize(n))
}

/// Euler's function, from the [factors](factorize): how many of `1..=n` are coprime to `n`. Panics if
/// `n` is 0.
///
/// ```
/// assert_eq!(primes::totient(12), 4);
/// ```
#[track_caller]
pub fn totient(n: u64) -> u64 {
    factorize(n).into_iter().fold(n, |count, (prime, _)| count - count / prime)
}

/// Of an odd composite, by Brent's form of Pollard's rho.
fn proper_divisor(n: u64) -> u64 {
    /// Walks that share the processor, as each product has to wait for the one before.
    const WALKS: usize = 2;
    /// Steps between two gcds.
    const BATCH: usize = 128;
    let root = (n as f64).sqrt().round() as u64;
    if root.wrapping_mul(root) == n {
        return root;
    }
    let (ring, mut constants) = (Montgomery::new(n), (1..n).cycle());
    loop {
        let constants = [(); WALKS].map(|()| constants.next().unwrap_or(1));
        let step = |walks: [u64; WALKS]| {
            std::array::from_fn(|i| ring.mul_sub(walks[i], walks[i], constants[i]))
        };
        let (mut walks, mut marks, mut saved) = (constants, constants, constants);
        let mut gaps = [ring.one; WALKS];
        for batch in 1_usize.. {
            if batch.is_power_of_two() {
                marks = walks;
            }
            saved = walks;
            for _ in 0..BATCH {
                walks = step(walks);
                gaps = std::array::from_fn(|i| ring.mul(gaps[i], walks[i].abs_diff(marks[i])));
            }
            if gcd(gaps.into_iter().fold(ring.one, |a, b| ring.mul(a, b)), n) > 1 {
                break;
            }
        }
        // The batch may have met every factor, so it is taken again, step by step.
        let again = successors(Some(step(saved)), |&it| Some(step(it))).take(BATCH);
        let differences =
            again.flat_map(|walks| (0..WALKS).map(move |i| walks[i].abs_diff(marks[i])));
        let mut divisors = gaps.into_iter().chain(differences).map(|it| gcd(it, n));
        if let Some(divisor) = divisors.find(|&it| 1 < it && it < n) {
            return divisor;
        }
    }
}

/// Stein's algorithm, which is short when one number is odd.
fn gcd(mut a: u64, mut odd: u64) -> u64 {
    while a != 0 {
        a >>= a.trailing_zeros();
        (a, odd) = (a.abs_diff(odd), a.min(odd));
    }
    odd
}

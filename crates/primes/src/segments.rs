//! The sieve of Eratosthenes, a piece at a time.

use std::ops::{Bound, RangeBounds};

/// The odd numbers that are sieved together while they are in the cache.
const SEGMENT: u64 = 1 << 17;
const LIMIT: u64 = 1 << 50;

/// The primes in `range`, in increasing order, in O(√end) memory. It takes O(len log log end) time, and
/// O(√end) for every 2¹⁸ numbers. Panics if the range has no end, or one above 2⁵⁰.
///
/// ```
/// assert_eq!(primes::within(..=1_000_000).count(), 78_498);
/// assert_eq!(primes::within(1_000_000_000_000..1_000_000_000_050).next(), Some(1_000_000_000_039));
/// ```
#[track_caller]
pub fn within(range: impl RangeBounds<u64>) -> impl Iterator<Item = u64> {
    let start = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => u64::MAX,
    };
    assert!(end <= LIMIT, "primes: the range must end by 2^50");
    range.contains(&2).then_some(2).into_iter().chain(odd_primes(start, end).flatten())
}

/// Those of `start..end`, by segment. It recurses on the square root.
fn odd_primes(start: u64, end: u64) -> impl Iterator<Item = Vec<u64>> {
    // From here on, `i` stands for the odd number `2i + 1`.
    let (low, high) = ((start / 2).max(1), end / 2);
    let root = (end as f64).sqrt() as u64;
    let small = if root < 3 { Vec::new() } else { odd_primes(0, root + 1).flatten().collect() };
    let first_multiple = |prime: u64| {
        let behind = (low + prime / 2 + 1) % prime;
        (prime, (prime * prime / 2).max(low + (prime - behind) % prime))
    };
    let mut multiples = Vec::from_iter(small.into_iter().map(first_multiple));
    (low..high).step_by(SEGMENT as usize).map(move |from| {
        let mut is_prime = vec![true; (high - from).min(SEGMENT) as usize];
        for (prime, next) in &mut multiples {
            while let Some(entry) = is_prime.get_mut((*next - from).min(SEGMENT) as usize) {
                (*entry, *next) = (false, *next + *prime);
            }
        }
        (from..).zip(is_prime).filter(|it| it.1).map(|it| 2 * it.0 + 1).collect()
    })
}

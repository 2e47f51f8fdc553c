//! Counts of orders, choices and bracket sequences, as plain or modular integers.
//!
//! ```
//! use modint::Mod1000000007 as Mint;
//!
//! assert_eq!(combinatorics::binomial::<u64>(52, 5), 2_598_960);
//!
//! let table = combinatorics::Factorials::<Mint>::new(200);
//! assert_eq!(table.catalan(100), combinatorics::catalan(100));
//! ```
//!
//! The functions answer one question in any [`Count`]. A plain integer is exact, and panics only
//! if the answer itself does not fit. A modular one may have any modulus, prime or not.
//! For many questions modulo a prime, [`Factorials`] answers each in O(1).

mod count;
mod factorials;

pub use self::count::Count;
pub use self::factorials::Factorials;

/// The orders of `n` items. O(n).
///
/// ```
/// assert_eq!(combinatorics::factorial::<u32>(5), 120);
/// ```
#[track_caller]
pub fn factorial<T: Count>(n: usize) -> T {
    permutations(n, n)
}

/// The ways to line up `k` of `n` items: zero if `k > n`. O(k).
///
/// ```
/// assert_eq!(combinatorics::permutations::<u32>(5, 2), 20);
/// ```
#[track_caller]
pub fn permutations<T: Count>(n: usize, k: usize) -> T {
    if k > n {
        return T::default();
    }
    fitting(T::quotient(falling(n as u128, k), 0))
}

/// The ways to choose `k` of `n` items: zero if `k > n`. It multiplies min(k, n − k) factors, so
/// `n` may be huge.
///
/// ```
/// assert_eq!(combinatorics::binomial::<u64>(1_000_000_000, 2), 499_999_999_500_000_000);
/// ```
#[track_caller]
pub fn binomial<T: Count>(n: usize, k: usize) -> T {
    n.checked_sub(k).map_or(T::default(), |rest| fitting(interleavings(k, rest)))
}

/// The ways to choose `k` items of `n` kinds, with repeats: "stars and bars". It multiplies
/// min(k, n − 1) factors.
///
/// ```
/// assert_eq!(combinatorics::multichoose::<u32>(3, 2), 6);
/// ```
#[track_caller]
pub fn multichoose<T: Count>(n: usize, k: usize) -> T {
    match n.checked_sub(1) {
        Some(bars) => fitting(interleavings(k, bars)),
        None => binomial(0, k),
    }
}

/// The distinct orders of items of which `counts[i]` are of kind `i`. Linear in their number.
///
/// ```
/// assert_eq!(combinatorics::multinomial::<u32>(&[1, 4, 4, 2]), 34_650); // MISSISSIPPI
/// ```
#[track_caller]
pub fn multinomial<T: Count>(counts: &[usize]) -> T {
    let (mut orders, mut placed) = (T::one(), 0);
    for &count in counts {
        orders = fitting(interleavings(placed, count).and_then(|ways| orders.checked_mul(ways)));
        placed = total(placed, count);
    }
    orders
}

/// The balanced sequences of `n` pairs of brackets. O(n).
///
/// ```
/// assert_eq!([0, 1, 2, 3, 4].map(combinatorics::catalan::<u32>), [1, 1, 2, 5, 14]);
/// ```
#[track_caller]
pub fn catalan<T: Count>(n: usize) -> T {
    ballot(n, n)
}

/// The orders of `ups` steps up and `downs` steps down that never go below the start. O(downs).
///
/// To stay strictly above the start, take one step up first: `ballot(ups - 1, downs)`.
///
/// ```
/// assert_eq!(combinatorics::ballot::<u32>(2, 1), 2); // UUD and UDU
/// ```
#[track_caller]
pub fn ballot<T: Count>(ups: usize, downs: usize) -> T {
    let Some(height) = ups.checked_sub(downs) else { return T::default() };
    if downs == 0 {
        return T::one();
    }
    // A difference of two binomials could overflow although the answer fits.
    let factors = falling(ups as u128 + downs as u128, downs - 1).chain([height as u128 + 1]);
    fitting(T::quotient(factors, downs))
}

/// The balanced sequences of `len` brackets that start with `prefix`. O(len).
///
/// Panics if the prefix has a byte other than `(` and `)`.
///
/// ```
/// assert_eq!(combinatorics::bracket_completions::<u32>(6, b"(()"), 2);
/// assert_eq!(combinatorics::bracket_completions::<u32>(6, b"())"), 0);
/// ```
#[track_caller]
pub fn bracket_completions<T: Count>(len: usize, prefix: &[u8]) -> T {
    // Read backwards, the rest is a walk in which `)` goes up and `(` goes down.
    match missing_brackets(len, prefix) {
        Some((opening, closing)) => ballot(closing, opening),
        None => T::default(),
    }
}

/// How many `(` and `)` must follow, unless the prefix cannot be completed.
#[track_caller]
fn missing_brackets(len: usize, prefix: &[u8]) -> Option<(usize, usize)> {
    let is_brackets = prefix.iter().all(|byte| b"()".contains(byte));
    assert!(is_brackets, "combinatorics: the prefix has a byte other than `(` and `)`");
    let depth = prefix.iter().try_fold(0_usize, |depth, &bracket| match bracket {
        b'(' => Some(depth + 1),
        _ => depth.checked_sub(1),
    })?;
    let spare = len.checked_sub(prefix.len() + depth)?;
    (spare % 2 == 0).then_some((spare / 2, spare / 2 + depth))
}

fn interleavings<T: Count>(a: usize, b: usize) -> Option<T> {
    T::quotient(falling(a as u128 + b as u128, a.min(b)), a.min(b))
}

fn falling(top: u128, len: usize) -> impl Iterator<Item = u128> + Clone {
    (0..len).map(move |below| top - below as u128)
}

#[track_caller]
fn total(a: usize, b: usize) -> usize {
    a.checked_add(b).expect("combinatorics: the number of items overflows `usize`")
}

#[track_caller]
fn fitting<T>(count: Option<T>) -> T {
    count.expect("combinatorics: the count overflows its type")
}

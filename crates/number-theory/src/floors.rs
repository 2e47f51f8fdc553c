//! Quotients and roots, rounded down.

use std::iter::successors;

use super::{narrow, widen, Integer};

/// The sum of ⌊(`a` · i + `b`) / `m`⌋ for i in `0..n`, in O(log m). `a` and `b` may be negative.
/// Panics unless `n >= 0` and `m > 0`, and if the sum overflows, or a part of it overflows `i128`.
///
/// ```
/// assert_eq!(number_theory::floor_sum(4, 10, 6, 3), 3); // 3/10 + 9/10 + 15/10 + 21/10
/// ```
#[track_caller]
pub fn floor_sum<T: Integer>(n: T, m: T, a: T, b: T) -> T {
    let [mut n, mut m, mut a, mut b] = [n, m, a, b].map(widen);
    assert!(n >= 0 && m > 0, "number-theory: a floor sum needs n >= 0 and m > 0");
    let mut count = || {
        let mut sum = 0_i128;
        // Counts the lattice points under a line: takes the whole parts away, and swaps the axes.
        while n > 0 {
            let pairs = (n / 2).checked_mul((n - 1) | 1)?;
            let slopes = pairs.checked_mul(a.div_euclid(m))?;
            sum = sum.checked_add(slopes)?.checked_add(n.checked_mul(b.div_euclid(m))?)?;
            let top = a.rem_euclid(m).checked_mul(n)?.checked_add(b.rem_euclid(m))?;
            (n, b, m, a) = (top / m, top % m, a.rem_euclid(m), m);
        }
        Some(sum)
    };
    narrow(count())
}

/// The square root, rounded down, in O(1). Panics if `n` is negative.
///
/// ```
/// assert_eq!(number_theory::isqrt(999_999_999_999_999_999_u64), 999_999_999);
/// ```
#[inline]
#[track_caller]
pub fn isqrt<T: Integer>(n: T) -> T {
    iroot(n, 2)
}

/// The `k`-th root, rounded down, in O(log k). Panics if `n` is negative or `k` is 0.
///
/// ```
/// assert_eq!([26, 27].map(|n| number_theory::iroot(n, 3)), [2, 3]);
/// ```
#[inline]
#[track_caller]
pub fn iroot<T: Integer>(n: T, k: u32) -> T {
    let n = widen(n);
    assert!(n >= 0 && k > 0, "number-theory: a root needs n >= 0 and k > 0");
    let mut root = match k {
        1 => n,
        // The float is within 1 of the root, except for square roots of over 100 bits.
        2 if n >> 100 > 0 => ((n as f64).sqrt() as i128 + n / (n as f64).sqrt() as i128) / 2,
        2 => (n as f64).sqrt() as i128,
        _ => (n as f64).powf(f64::from(k).recip()) as i128,
    };
    let exceeds = |root: i128| root.checked_pow(k).map_or(true, |power| power > n);
    while exceeds(root) {
        root -= 1;
    }
    while root < n && !exceeds(root + 1) {
        root += 1;
    }
    narrow(root)
}

/// `(quotient, first, last)` for each distinct ⌊`n` / d⌋ with d in `1..=n`, from the greatest. Just the
/// d in `first..=last` give that quotient. There are at most 2√n. Panics unless `n` is in `0..2^64`.
///
/// ```
/// assert!(number_theory::quotients(7).eq([(7, 1, 1), (3, 2, 2), (2, 3, 3), (1, 4, 7)]));
/// ```
#[track_caller]
pub fn quotients<T: Integer>(n: T) -> impl Iterator<Item = (T, T, T)> + Clone {
    let n = u64::try_from(widen(n)).expect("number-theory: quotients need n in 0..2^64");
    let after =
        move |last: u64| (last < n).then(|| n / (last + 1)).map(|it| [it, last + 1, n / it]);
    let blocks = successors(after(0), move |block| after(block[2]));
    blocks.map(|block| block.map(|it| narrow(i128::from(it)))).map(|[a, b, c]| (a, b, c))
}

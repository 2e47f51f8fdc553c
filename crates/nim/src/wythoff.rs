//! Wythoff's game: a move takes stones from one of two piles, or the same number from both.
//!
//! The lost positions are (⌊nφ⌋, ⌊nφ⌋ + n) and their mirror images, for the golden ratio φ.
//! Every function takes O(1) time and is exact for all of `u64`.

use std::cmp::Ordering;

use super::Outcome;

/// The outcome for the player to move.
///
/// ```
/// assert_eq!(nim::wythoff::outcome(5, 3), nim::Outcome::Lose);
/// ```
pub fn outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(times_phi(a.abs_diff(b)) != u128::from(a.min(b)))
}

/// How many stones a winning move takes from `a` and from `b`, or `None` if the game is lost.
///
/// ```
/// assert_eq!(nim::wythoff::winning_move(10, 12), Some((7, 7)));
/// assert_eq!(nim::wythoff::winning_move(100, 3), Some((95, 0)));
/// ```
pub fn winning_move(a: u64, b: u64) -> Option<(u64, u64)> {
    if a > b {
        return winning_move(b, a).map(|(from_b, from_a)| (from_a, from_b));
    }
    let lower = times_phi(b - a);
    match lower.cmp(&a.into()) {
        Ordering::Equal => None,
        Ordering::Less => Some((a - lower as u64, a - lower as u64)),
        Ordering::Greater => {
            // `a` is the smaller pile of the pair `n`, or else the larger pile beside `n - 1`.
            let n = over_phi(a) + 1;
            let partner = if times_phi(n) == u128::from(a) { a + n } else { n - 1 };
            Some((0, b - partner))
        }
    }
}

/// The lost position whose piles differ by `n`, with the smaller pile first.
///
/// # Panics
///
/// If a pile does not fit in `u64`, which takes an `n` above 7 × 10^18.
///
/// ```
/// assert_eq!([0, 1, 2].map(nim::wythoff::losing_pair), [(0, 0), (1, 2), (3, 5)]);
/// ```
#[track_caller]
pub fn losing_pair(n: u64) -> (u64, u64) {
    let Ok(upper) = u64::try_from(times_phi(n) + u128::from(n)) else {
        panic!("nim: Wythoff's pair {n} does not fit in 64 bits");
    };
    (upper - n, upper)
}

/// ⌊nφ⌋, as φ = 1 + 1/φ.
fn times_phi(n: u64) -> u128 {
    u128::from(n) + u128::from(over_phi(n))
}

/// ⌊n/φ⌋.
fn over_phi(n: u64) -> u64 {
    /// ⌊2^64/φ⌋, with which the quotient is right or 1 too small.
    const SCALED_INVERSE: u128 = 0x9e37_79b9_7f4a_7c15;
    let n = u128::from(n);
    let next = ((n * SCALED_INVERSE) >> 64) + 1;
    // n/φ is the positive root of q² = n(n - q).
    let is_below = next * next < n * n.saturating_sub(next);
    (if is_below { next } else { next - 1 }) as u64
}

//! Ready-made automata that read digits.

use std::ops::{Bound, RangeBounds};

use super::Automaton;

/// Accepts digits whose sum is in `range`. It has a state for each sum up to the end of the range.
///
/// ```
/// assert_eq!(automaton::numbers(0..100).count::<u32>(automaton::digit_sum(17..)), 3);
/// ```
pub fn digit_sum(range: impl RangeBounds<usize>) -> impl Automaton<Symbol = usize> {
    let up_to_end = (Bound::Unbounded, range.end_bound().cloned());
    let step = move |sum: usize, digit| {
        let sum = sum.checked_add(digit).expect("automaton: the digit sum overflows `usize`");
        up_to_end.contains(&sum).then_some(sum)
    };
    super::new(0, step, move |sum| range.contains(&sum))
}

/// Accepts digits whose sum leaves `remainder`. Panics unless `remainder < modulus`.
///
/// ```
/// assert_eq!(automaton::numbers(1..=30).count::<u32>(automaton::digit_sum_modulo(4, 0)), 6);
/// ```
#[track_caller]
pub fn digit_sum_modulo(modulus: usize, remainder: usize) -> impl Automaton<Symbol = usize> {
    value_modulo(1, modulus, remainder)
}

/// Accepts digits that, as a number in `base`, leave `remainder`. Panics unless
/// `remainder < modulus`.
///
/// ```
/// assert_eq!(automaton::numbers(0..100).count::<u32>(automaton::value_modulo(10, 7, 1)), 15);
/// ```
#[track_caller]
pub fn value_modulo(
    base: usize,
    modulus: usize,
    remainder: usize,
) -> impl Automaton<Symbol = usize> {
    assert!(remainder < modulus, "automaton: {remainder} is not a remainder modulo {modulus}");
    let step = move |rest: usize, digit: usize| {
        let value = rest as u128 * base as u128 + digit as u128;
        // A division of 128 bits is several times slower.
        Some(match usize::try_from(value) {
            Ok(value) if value < modulus => value,
            Ok(value) => value % modulus,
            Err(_) => (value % modulus as u128) as usize,
        })
    };
    super::new(0, step, move |rest| rest == remainder)
}

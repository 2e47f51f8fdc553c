//! Digit DP: the bounds and the leading zeros, handled once.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::ops::{Bound, RangeBounds};

use combinatorics::Count;

use super::words::add;
use super::{words, And, Automaton, Comparison, Words};

/// The numbers in `range`, in decimal. A bound is an integer, or text of any length.
///
/// An automaton reads a number as it is written: the highest digit first, with no leading zeros,
/// and zero as one digit. A range that runs backwards is empty.
///
/// Panics if the range has no end, or a bound is negative or not a number.
///
/// ```
/// let has_zero = automaton::contains_substring(&[0]);
/// assert_eq!(automaton::numbers(0..=100).count::<u32>(&has_zero), 11);
/// assert_eq!(automaton::numbers("1".."100").count::<u32>(&has_zero), 9);
/// ```
#[track_caller]
pub fn numbers<N: Numeral>(range: impl RangeBounds<N>) -> Numbers {
    numbers_in_base(10, range)
}

/// As [`numbers`], in a base from 2 to 36. A bound that is text is written in that base.
///
/// ```
/// let two_bits = automaton::digit_sum(2..=2);
/// assert_eq!(automaton::numbers_in_base(2, ..16).count::<u32>(&two_bits), 6);
/// assert_eq!(automaton::numbers_in_base(2, ..="101").count::<u32>(&two_bits), 2);
/// ```
#[track_caller]
pub fn numbers_in_base<N: Numeral>(base: usize, range: impl RangeBounds<N>) -> Numbers {
    assert!((2..=36).contains(&base), "automaton: the base {base} is not in 2..=36");
    let (low, least) = match range.start_bound() {
        Bound::Included(low) => (low.digits(base), Equal),
        Bound::Excluded(low) => (low.digits(base), Greater),
        Bound::Unbounded => (Vec::new(), Equal),
    };
    let (high, most) = match range.end_bound() {
        Bound::Included(high) => (high.digits(base), Equal),
        Bound::Excluded(high) => (high.digits(base), Less),
        Bound::Unbounded => panic!("automaton: the range has no end"),
    };
    let len = low.len().max(high.len());
    let compare = |digits: Vec<usize>, from: Ordering, to: Ordering| Comparison {
        bound: [vec![0; len - digits.len()], digits].concat(),
        allowed: from..=to,
    };
    Numbers { base, len, bounds: compare(low, least, Greater).and(compare(high, Less, most)) }
}

/// A range of numbers, from [`numbers`] or [`numbers_in_base`].
#[derive(Clone, Debug)]
pub struct Numbers {
    base: usize,
    len: usize,
    bounds: And<Comparison<usize>, Comparison<usize>>,
}

impl Numbers {
    /// How many are accepted, as a plain or modular integer. Panics only if the answer itself does
    /// not fit.
    ///
    /// ```
    /// assert_eq!(automaton::numbers(..=u64::MAX).count::<u8>(automaton::digit_sum(1..2)), 20);
    /// ```
    #[track_caller]
    pub fn count<T: Count>(&self, automaton: impl Automaton<Symbol = usize>) -> T {
        self.padded(0..self.base).count(self.restrict(automaton))
    }

    /// The sum of those that are accepted. Panics only if the answer itself does not fit.
    ///
    /// ```
    /// assert_eq!(automaton::numbers(..=100).sum::<u64>(automaton::digit_sum(..2)), 111);
    /// ```
    #[track_caller]
    pub fn sum<T: Count>(&self, automaton: impl Automaton<Symbol = usize>) -> T {
        let zero = Some(T::default());
        let times = |value: Option<T>, factor: usize| match factor {
            0 => zero,
            _ => value?.checked_mul(T::from_count(factor as u128)?),
        };
        let totals = self.fold(
            automaton,
            (Some(T::one()), zero),
            |&(count, sum), _, digit| (count, add(times(sum, self.base), times(count, digit))),
            |a, b| (add(a.0, b.0), add(a.1, b.1)),
        );
        totals.map_or(zero, |(_, sum)| sum).expect("automaton: the sum overflows its type")
    }

    /// The least that is accepted, written in the base. O(length × states) memory.
    ///
    /// ```
    /// assert_eq!(automaton::numbers(..1000).min(automaton::digit_sum(15..)).unwrap(), "69");
    /// ```
    pub fn min(&self, automaton: impl Automaton<Symbol = usize>) -> Option<String> {
        self.padded(0..self.base).find(self.restrict(automaton)).map(written)
    }

    /// The greatest that is accepted, written in the base. O(length × states) memory.
    ///
    /// ```
    /// assert_eq!(automaton::numbers(..1000).max(automaton::digit_sum(..=15)).unwrap(), "960");
    /// ```
    pub fn max(&self, automaton: impl Automaton<Symbol = usize>) -> Option<String> {
        self.padded((0..self.base).rev()).find(self.restrict(automaton)).map(written)
    }

    /// As [`Words::fold`], with `extend(value, place, digit)`, where the units are place 0.
    /// Unlike the automaton, `extend` also sees the zeros that pad a number to the longer bound.
    ///
    /// ```
    /// let even = automaton::value_modulo(10, 2, 0);
    /// let digit_sum = |sum: &usize, _, digit| sum + digit;
    /// assert_eq!(automaton::numbers(..=250).fold(even, 0, digit_sum, usize::max), Some(18));
    /// ```
    pub fn fold<V>(
        &self,
        automaton: impl Automaton<Symbol = usize>,
        initial: V,
        mut extend: impl FnMut(&V, usize, usize) -> V,
        merge: impl FnMut(V, V) -> V,
    ) -> Option<V> {
        let by_place = |value: &V, position, digit| extend(value, self.len - 1 - position, digit);
        self.padded(0..self.base).fold(self.restrict(automaton), initial, by_place, merge)
    }

    fn padded(&self, digits: impl Iterator<Item = usize>) -> Words<usize> {
        words(self.len, &digits.collect::<Vec<_>>())
    }

    fn restrict<A: Automaton<Symbol = usize>>(&self, automaton: A) -> InRange<'_, A> {
        InRange { numbers: self, automaton }
    }
}

fn written(digits: Vec<usize>) -> String {
    let start = digits.iter().position(|&digit| digit != 0).unwrap_or(digits.len() - 1);
    digits[start..].iter().filter_map(|&digit| char::from_digit(digit as u32, 36)).collect()
}

/// Reads padded numbers, keeps to the bounds, and hides the padding from the automaton.
struct InRange<'a, A> {
    numbers: &'a Numbers,
    automaton: A,
}

impl<A: Automaton<Symbol = usize>> Automaton for InRange<'_, A> {
    type Symbol = usize;
    /// The places left if only padding has been read (or else 0), and the two inner states.
    type State = (usize, (usize, usize), A::State);

    fn start(&self) -> Self::State {
        (self.numbers.len, self.numbers.bounds.start(), self.automaton.start())
    }

    #[inline]
    fn step(&self, state: &Self::State, digit: usize, mut next: impl FnMut(Self::State)) {
        let (places, bounds, inner) = state;
        self.numbers.bounds.step(bounds, digit, |bounds| {
            // The units digit is never padding, so zero is read as one digit.
            if digit == 0 && *places > 1 {
                next((places - 1, bounds, inner.clone()));
            } else {
                self.automaton.step(inner, digit, |inner| next((0, bounds, inner)));
            }
        });
    }

    fn accepts(&self, (_, bounds, inner): &Self::State) -> bool {
        self.numbers.bounds.accepts(bounds) && self.automaton.accepts(inner)
    }
}

/// A bound of [`numbers`]: an integer that is not negative, or its digits as text or ASCII bytes.
///
/// ```
/// use automaton::Numeral;
///
/// assert_eq!([254.digits(16), "fe".digits(16)], [[15, 14]; 2]);
/// ```
pub trait Numeral {
    /// One or more digits, the highest first, in a base from 2 to 36.
    fn digits(&self, base: usize) -> Vec<usize>;
}

macro_rules! integers {
    ($($integer:ty),+) => {$(
        impl Numeral for $integer {
            #[track_caller]
            fn digits(&self, base: usize) -> Vec<usize> {
                integer_digits(u128::try_from(*self).ok(), base as u128)
            }
        }
    )+};
}

integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

#[track_caller]
fn integer_digits(number: Option<u128>, base: u128) -> Vec<usize> {
    let number = number.expect("automaton: a bound is negative");
    let top = number.max(1).ilog(base);
    (0..=top).rev().map(|place| (number / base.pow(place) % base) as usize).collect()
}

macro_rules! texts {
    ($($text:ty),+) => {$(
        impl Numeral for $text {
            #[track_caller]
            fn digits(&self, base: usize) -> Vec<usize> {
                text_digits(self.as_ref(), base as u32)
            }
        }
    )+};
}

texts!(&str, String, &[u8], Vec<u8>);

#[track_caller]
fn text_digits(text: &[u8], base: u32) -> Vec<usize> {
    let digit = |&byte| Some(char::to_digit(char::from(byte), base)? as usize);
    match text.iter().map(digit).collect() {
        Some(digits) if !text.is_empty() => digits,
        _ => panic!("automaton: a bound is not a number in base {base}"),
    }
}

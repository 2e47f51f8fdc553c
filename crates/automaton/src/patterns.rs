//! Ready-made automata that compare a word with a given one, or look for it inside.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::Automaton;

/// Accepts words up to `bound` in dictionary order, which for digits of the same length is the
/// order of numbers. For numbers of any length, see [`numbers`](super::numbers()).
///
/// ```
/// assert_eq!(automaton::words(3, b"01").count::<u32>(automaton::at_most(b"101")), 6);
/// ```
pub fn at_most<S: Copy + Ord>(bound: &[S]) -> Comparison<S> {
    Comparison { bound: bound.to_vec(), allowed: Ordering::Less..=Ordering::Equal }
}

/// Accepts words from `bound` on, in dictionary order.
///
/// ```
/// assert_eq!(automaton::words(3, b"01").count::<u32>(automaton::at_least(b"101")), 3);
/// ```
pub fn at_least<S: Copy + Ord>(bound: &[S]) -> Comparison<S> {
    Comparison { bound: bound.to_vec(), allowed: Ordering::Equal..=Ordering::Greater }
}

/// Accepts only `word`. With [`subsequences`](Automaton::subsequences), it counts occurrences.
///
/// ```
/// assert_eq!(automaton::words(3, b"01").count::<u32>(automaton::equals(b"101")), 1);
/// ```
pub fn equals<S: Copy + Ord>(word: &[S]) -> Comparison<S> {
    Comparison { bound: word.to_vec(), allowed: Ordering::Equal..=Ordering::Equal }
}

/// The automaton that [`at_most`], [`at_least`] and [`equals`] return.
#[derive(Clone, Debug)]
pub struct Comparison<S> {
    pub(super) bound: Vec<S>,
    pub(super) allowed: RangeInclusive<Ordering>,
}

/// The state of a word that has left the bound on an allowed side.
const SETTLED: usize = usize::MAX;

impl<S: Copy + Ord> Automaton for Comparison<S> {
    type Symbol = S;
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    #[inline]
    fn step(&self, &matched: &usize, symbol: S, mut next: impl FnMut(usize)) {
        let mut state = SETTLED;
        if matched != SETTLED {
            match Some(&symbol).cmp(&self.bound.get(matched)) {
                Ordering::Equal => state = matched + 1,
                side if !self.allowed.contains(&side) => return,
                _ => {}
            }
        }
        next(state);
    }

    fn accepts(&self, &matched: &usize) -> bool {
        matched == SETTLED || self.allowed.contains(&matched.cmp(&self.bound.len()))
    }
}

/// Accepts words that have the symbols of `pattern` in order, with or without gaps. To avoid it,
/// add [`not`](Automaton::not).
///
/// ```
/// assert_eq!(automaton::words(3, b"ab").count::<u32>(automaton::contains_subsequence(b"aa")), 4);
/// ```
pub fn contains_subsequence<S: Copy + Eq>(pattern: &[S]) -> ContainsSubsequence<S> {
    ContainsSubsequence(pattern.to_vec())
}

/// The automaton that [`contains_subsequence`] returns.
#[derive(Clone, Debug)]
pub struct ContainsSubsequence<S>(Vec<S>);

impl<S: Copy + Eq> Automaton for ContainsSubsequence<S> {
    type Symbol = S;
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    #[inline]
    fn step(&self, &matched: &usize, symbol: S, mut next: impl FnMut(usize)) {
        next(matched + usize::from(self.0.get(matched) == Some(&symbol)));
    }

    fn accepts(&self, &matched: &usize) -> bool {
        matched == self.0.len()
    }
}

/// Accepts words that have `pattern` without gaps. To avoid it, add [`not`](Automaton::not).
///
/// For a pattern of length m, building takes O(m) and a step O(log m) at worst.
///
/// ```
/// assert_eq!(automaton::words(3, b"ab").count::<u32>(automaton::contains_substring(b"aa")), 3);
/// ```
pub fn contains_substring<S: Copy + Eq>(pattern: &[S]) -> ContainsSubstring<S> {
    let mut search = ContainsSubstring { pattern: pattern.to_vec(), fallbacks: vec![None] };
    let mut border = 0;
    for &symbol in pattern.iter().skip(1) {
        // A border that expects the same symbol would fail too. Skipping it bounds each step.
        let is_alike = pattern[border] == symbol;
        search.fallbacks.push(if is_alike { search.fallbacks[border] } else { Some(border) });
        border = search.extend(border, symbol);
    }
    search
}

/// The automaton that [`contains_substring`] returns.
#[derive(Clone, Debug)]
pub struct ContainsSubstring<S> {
    pattern: Vec<S>,
    fallbacks: Vec<Option<usize>>,
}

impl<S: Copy + Eq> ContainsSubstring<S> {
    fn extend(&self, mut matched: usize, symbol: S) -> usize {
        while self.pattern[matched] != symbol {
            let Some(shorter) = self.fallbacks[matched] else { return 0 };
            matched = shorter;
        }
        matched + 1
    }
}

impl<S: Copy + Eq> Automaton for ContainsSubstring<S> {
    type Symbol = S;
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    #[inline]
    fn step(&self, &matched: &usize, symbol: S, mut next: impl FnMut(usize)) {
        next(if self.accepts(&matched) { matched } else { self.extend(matched, symbol) });
    }

    fn accepts(&self, &matched: &usize) -> bool {
        matched == self.pattern.len()
    }
}
